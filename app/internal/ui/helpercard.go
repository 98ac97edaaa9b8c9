package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/widget"
	"boardlab/solver/own"
	"boardlab/solver/words"
)

// A HelperCard takes one of the own problem's programs besides the solution.
type HelperCard struct {
	app.Compo
	Lang    words.Lang
	Role    own.Role
	Source  protocol.Source
	Intents interface {
		SetHelper(own.Role, string)
		SetHelperLanguage(own.Role, protocol.Language)
		RefuseOversized()
		Search()
	}
	Importer interface {
		OpenHelper(role own.Role, files app.Value)
	}
}

// Render implements app.Composer.
func (c *HelperCard) Render() app.UI {
	id, title := string(c.Role), c.Role.Title().In(c.Lang)
	settings := codeSettings(c.Lang, c.Source.Language)
	settings.Label, settings.Placeholder = title, helperAbout[c.Role].In(c.Lang)
	return app.Section().Class("group helper").Attr("data-empty", c.Source.Text == "").OnKeyDown(c.onKey).Body(
		app.Div().Class("title-row").Body(
			app.H2().Text(title),
			languageSelect(id, c.Lang, c.Source.Language, func(l protocol.Language) { c.Intents.SetHelperLanguage(c.Role, l) }),
			&widget.Button{ID: id + "-open", Label: openSource.In(c.Lang), Icon: widget.Open, IconOnly: true, Do: func() { chooseFile(id + "-file") }},
			fileInput(id+"-file", func(files app.Value) { c.Importer.OpenHelper(c.Role, files) }),
		),
		&widget.CodeEditor{
			ID: id, Document: id, Value: c.Source.Text, Settings: settings,
			Set: func(text string) { c.Intents.SetHelper(c.Role, text) }, Refuse: c.Intents.RefuseOversized,
		},
	)
}

func (c *HelperCard) onKey(_ app.Context, e app.Event) { onRunKey(e, c.Intents.Search) }

// helpers lays out all the own problem's programs but the solution.
func (p *Page) helpers() (cards []app.UI) {
	for _, role := range own.Roles[1:] {
		cards = append(cards, &HelperCard{Lang: p.lang, Role: role, Source: p.solution.Program(role), Intents: p.solution, Importer: p.importer})
	}
	return append(cards, &HeaderFiles{Lang: p.lang, Names: p.solution.Headers(), Intents: p.solution, Importer: p.importer})
}
