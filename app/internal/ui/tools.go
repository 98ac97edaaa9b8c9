package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/usercode/session"
	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
)

// tools lays out the tabs. Those that are closed stay in the document.
func (p *Page) tools(v workspace.View, code session.View) app.UI {
	w, lang, panel := p.workspace, p.lang, p.panels.For(v)
	isOwn := v.Puzzle == workspace.Own
	contents := [len(tabs)][]app.UI{
		{widget.Slot(panel.Explore(v, lang)), &Guide{Lang: lang, Intents: p}},
		{
			&SolutionCard{Lang: lang, Puzzle: v.Puzzle.Spec().Name, View: code, Intents: p.solution, Importer: p.importer},
			app.Div().Class("groups").Hidden(!isOwn).Body(p.helpers()...),
			p.versions(),
			widget.If(!isOwn, &HuntCard{Lang: lang, Hunt: v.Hunt, HasOutput: v.Verdict != nil, Intents: w, Exporter: p.exporter}),
		},
		{
			&Editor{Lang: lang, Position: v.Position, Intents: w},
			widget.Slot(panel.Edit(v, lang)),
			widget.If(!isOwn, &Generator{Lang: lang, Puzzle: v.Puzzle, Profiles: v.Profiles, Intents: w}),
		},
		{&ShareCard{Lang: lang, Title: v.Title, Hidden: v.Hidden, HasBoard: !v.Position.IsZero(), HasAnswer: !isOwn, Intents: w, Exporter: p.exporter}},
		{&Rules{Lang: lang, Puzzle: v.Puzzle}, &Keys{Lang: lang}},
	}
	open := p.openTab()
	body := []app.UI{&Tabs{Lang: lang, Open: open, Intents: w}}
	for i, content := range contents {
		body = append(body, app.Div().Class("tab-page").Attr("id", tabs[i].name).Hidden(i != open).Body(content...))
	}
	body = append(body, app.Div().Class("tab-page").Attr("id", boardsTab).Hidden(open != boardsTabIndex).Body(p.boards(v)...))
	return app.Section().Class("tools card").Aria("label", theTools.In(lang)).Body(body...)
}

func (p *Page) openTab() int { return min(max(p.workspace.Setting(tabSetting, 0), 0), boardsTabIndex) }
