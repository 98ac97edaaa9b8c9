package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/solver"
	"boardlab/solver/words"
)

// NoBoard stands in for the board while the text has none.
type NoBoard struct {
	app.Compo
	Lang    words.Lang
	Problem solver.Problem // zero if the box is empty
	Own     bool           // whether there can be no board before a sample
	Intents interface {
		Clear()
		OpenExample(int)
	}
}

// Render implements app.Composer.
func (n *NoBoard) Render() app.UI {
	why := nothingToShow.In(n.Lang)
	if n.Problem.Severity != 0 {
		why = n.Problem.In(n.Lang)
	} else if n.Own {
		why = pasteSample.In(n.Lang)
	}
	return app.Div().Class("no-board").Body(
		app.P().Text(why),
		widget.Row(
			widget.If(!n.Own, &widget.Button{ID: "start-blank", Label: startBlank.In(n.Lang), Do: n.Intents.Clear}),
			&widget.Button{Label: showExample.In(n.Lang), Do: func() { n.Intents.OpenExample(0) }},
		),
	)
}
