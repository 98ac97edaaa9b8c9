package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/solver/words"
)

// tabSetting stores an index of tabs. "My boards" comes after them, and has its
// button beside the examples.
const (
	tabSetting     = "tab"
	testTabIndex   = 1
	boardsTab      = "boards"
	boardsTabIndex = len(tabs)
)

var tabs = [...]struct {
	name  string
	label *words.Phrase
}{{"explore", exploreTab}, {"test", testTab}, {"edit", editTab}, {"share", shareTab}, {"help", rulesTab}}

// Tabs chooses which group of tools is open.
type Tabs struct {
	app.Compo
	Lang    words.Lang
	Open    int
	Intents interface{ SetSetting(name string, n int) }
}

// Render implements app.Composer.
func (t *Tabs) Render() app.UI {
	var items []app.UI
	for i, tab := range tabs {
		items = append(items, widget.Choice("tab", i, i == t.Open, func() { t.Intents.SetSetting(tabSetting, i) }).
			Attr("data-tab", tab.name).Aria("controls", tab.name).Text(tab.label.In(t.Lang)))
	}
	return app.Div().Class("tabs").Body(items...)
}
