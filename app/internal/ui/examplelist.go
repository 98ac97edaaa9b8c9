package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/solver/words"
)

// The ExampleList opens an example, the user's boards, or another test of the paste.
type ExampleList struct {
	app.Compo
	Lang        words.Lang
	Examples    []*words.Phrase // nil for a title that is hidden
	Example     int
	Tests, Test int
	BoardsOpen  bool
	Intents     interface {
		OpenExample(int)
		OpenTest(int)
	}
	Page interface{ OpenBoards() }
}

// Render implements app.Composer.
func (l *ExampleList) Render() app.UI {
	var examples, tests []string
	for i, title := range l.Examples {
		if title == nil {
			examples = append(examples, exampleNumber.With(i+1).In(l.Lang))
		} else {
			examples = append(examples, title.In(l.Lang))
		}
	}
	for i := range l.Tests {
		tests = append(tests, testOf.With(i+1, l.Tests).In(l.Lang))
	}
	return app.Div().Class("stack lists").Body(
		widget.If(l.Tests > 1, &widget.Select{ID: "tests", Label: pastedTests.In(l.Lang), Options: tests, Value: l.Test, Set: l.Intents.OpenTest}),
		app.Div().Class("sources").Body(
			&widget.Select{ID: "examples", Label: anExample.In(l.Lang), Prompt: choose.In(l.Lang), Options: examples, Value: l.Example, Set: l.Intents.OpenExample},
			widget.Choice("button", boardsTab, l.BoardsOpen, func() { l.Page.OpenBoards() }).
				Attr("id", "open-boards").Attr("data-tab", boardsTab).Aria("controls", boardsTab).
				Body(widget.Boards.Render(), app.Span().Text(myBoards.In(l.Lang))),
		),
	)
}
