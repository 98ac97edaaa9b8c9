package ui

import (
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/solver/words"
)

// A Lesson shows a class link's title, and reveals its answer.
type Lesson struct {
	app.Compo
	Lang    words.Lang
	Title   string
	Hidden  bool
	Intents interface{ SetHidden(bool) }
}

// Render implements app.Composer.
func (l *Lesson) Render() app.UI {
	const long = 70 // letters
	return app.Div().Class("lesson").Attr("data-long", utf8.RuneCountInString(l.Title) > long).Body(
		widget.If(l.Title != "", app.H2().ID("lesson-title").Text(l.Title)),
		widget.If(l.Hidden, &widget.Button{ID: "reveal", Label: revealAnswer.In(l.Lang), Icon: widget.Eye, Do: func() { l.Intents.SetHidden(false) }}),
	)
}
