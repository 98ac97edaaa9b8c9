package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/solver"
	"boardlab/solver/words"
)

// mostNotices keeps a hopeless paste from burying the page in messages.
const mostNotices = 12

// The InputCard is the judge input, with what is wrong or notable in it.
type InputCard struct {
	app.Compo
	Lang     words.Lang
	Text     string
	Problems []solver.Problem
	Intents  interface {
		Type(string)
		Paste(string)
		RefuseOversized()
	}
	Importer interface {
		PasteClipboard()
		OpenFiles(app.Value)
	}
	Exporter interface{ SaveInput() }
}

// Render implements app.Composer.
func (c *InputCard) Render() app.UI {
	return app.Div().Class("stack source").Body(
		app.Div().Class("title-row").Body(
			app.H2().Text(judgeInput.In(c.Lang)),
			&widget.Button{ID: "paste", Label: pasteYourTest.In(c.Lang), Icon: widget.Paste, Key: "Ctrl+V", Do: c.Importer.PasteClipboard},
			&widget.Button{ID: "open", Label: openFile.In(c.Lang), Icon: widget.Open, IconOnly: true, Do: func() { chooseFile("open-file") }},
			&widget.Button{ID: "save-input", Label: saveInput.In(c.Lang), Icon: widget.Save, IconOnly: true, Do: c.Exporter.SaveInput},
			fileInput("open-file", func(files app.Value) { c.Importer.OpenFiles(files) }),
		),
		&widget.TextArea{
			ID: inputBox, Label: judgeInput.In(c.Lang), Placeholder: pasteHere.In(c.Lang), DescribedBy: "notices", Numbered: true,
			Value: c.Text, Invalid: solver.Worst(c.Problems) == solver.Error, Set: c.setText,
			Longest: solver.MaxText, Refuse: c.Intents.RefuseOversized,
		},
		app.Div().ID("notices").Attr("role", "status").Body(c.notices()...),
	)
}

func (c *InputCard) setText(text string, keystroke bool) {
	if keystroke {
		c.Intents.Type(text)
	} else {
		c.Intents.Paste(text)
	}
}

func (c *InputCard) notices() (items []app.UI) {
	for _, problem := range c.Problems[:min(len(c.Problems), mostNotices)] {
		items = append(items, notice(problem, c.Lang))
	}
	if more := len(c.Problems) - mostNotices; more > 0 {
		items = append(items, widget.Aside(moreNotices.With(more).In(c.Lang)))
	}
	return items
}

// notice is a button that selects the problem's place, if that is known.
func notice(problem solver.Problem, lang words.Lang) app.UI {
	class := "notice"
	if problem.Severity == solver.Error {
		class = "notice error"
	}
	if problem.Line == 0 {
		return app.P().Class(class).Text(problem.In(lang))
	}
	return app.Button().Class(class).Attr("title", selectPlace.In(lang)).Text(problem.In(lang)).
		OnClick(func(app.Context, app.Event) { widget.SelectPlace(inputBox, problem.Line, problem.Column) }, problem.Line, problem.Column)
}
