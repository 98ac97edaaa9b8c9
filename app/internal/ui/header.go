package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/words"
)

// The Header names Boardlab, and switches puzzle and language.
type Header struct {
	app.Compo
	Lang      words.Lang
	Puzzle    solver.Puzzle
	Updatable bool
	Clipboard interface{ CopyLink() }
	Page      interface {
		Choose(solver.Puzzle)
		SetLang(words.Lang)
		Reload()
		OpenSolution()
	}
}

// Render implements app.Composer.
func (h *Header) Render() app.UI {
	var choices []app.UI
	for _, puzzle := range workspace.Puzzles() {
		spec := puzzle.Spec()
		choice := widget.Choice("puzzle", spec.Name, puzzle == h.Puzzle, func() { h.Page.Choose(puzzle) })
		if puzzle == workspace.Own {
			choice.Attr("data-short", yours.In(h.Lang))
		}
		choices = append(choices, choice.Attr("data-puzzle", spec.Name).Text(spec.Title.In(h.Lang)))
	}
	other := words.Russian
	if h.Lang == other {
		other = words.English
	}
	return app.Header().Body(
		app.H1().Body(app.Img().Attr("src", "web/icon.svg").Attr("alt", ""), app.Text("Boardlab")),
		app.P().Class("tagline").Text(tagline.In(h.Lang)),
		app.Nav().Aria("label", thePuzzles.In(h.Lang)).Body(choices...),
		widget.If(h.Updatable, &widget.Button{ID: "update", Label: updateNow.In(h.Lang), Icon: widget.Turn, Do: h.Page.Reload}).Class("update"),
		app.Button().ID("language").Class("button quiet").Attr("lang", string(other)).Text(langName.In(other)).
			OnClick(func(app.Context, app.Event) { h.Page.SetLang(other) }, string(other)),
		&widget.Button{ID: "copy-link", Label: copyLink.In(h.Lang), Icon: widget.Link, Do: h.Clipboard.CopyLink},
		app.Button().ID("open-solution").Class("button primary").Aria("label", testSolution.In(h.Lang)).
			OnClick(func(app.Context, app.Event) { h.Page.OpenSolution() }).
			Body(codeIcon.Render(), app.Span().Class("long").Text(testSolution.In(h.Lang)), app.Span().Class("short").Text(theCode.In(h.Lang))),
	)
}
