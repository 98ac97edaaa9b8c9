package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/solver"
	"boardlab/solver/words"
)

// The Editor changes the board as a whole.
type Editor struct {
	app.Compo
	Lang     words.Lang
	Position solver.Position
	Intents  interface {
		Resize(rows, cols int)
		Clear()
		Mirror()
		Settle()
	}
}

// Render implements app.Composer.
func (e *Editor) Render() app.UI {
	p := e.Position
	var sizes []app.UI
	var settle app.UI
	if !p.IsZero() {
		sizes = e.sizes()
	}
	if !p.IsZero() && p.Puzzle.Spec().Look.Gravity {
		settled := p.Grid.Settled(p.Format().Empty()) == p.Grid
		settle = &widget.Button{ID: "settle", Label: settleBoard.In(e.Lang), Icon: widget.Settle, Disabled: settled, Do: e.Intents.Settle}
	}
	return widget.Group(theBoard.In(e.Lang),
		widget.Aside(paintAbout.In(e.Lang)),
		widget.Row(sizes...),
		widget.Row(
			&widget.Button{ID: "clear", Label: clearBoard.In(e.Lang), Icon: widget.Clear, Do: e.Intents.Clear},
			&widget.Button{ID: "mirror", Label: mirrorBoard.In(e.Lang), Icon: widget.Mirror, Disabled: p.IsZero(), Do: e.Intents.Mirror},
			settle,
		),
	)
}

func (e *Editor) sizes() (fields []app.UI) {
	g, format := e.Position.Grid, e.Position.Format()
	side := func(id string, label *words.Phrase, value int, set func(int)) {
		fields = append(fields, &widget.Number{ID: id, Label: label.In(e.Lang), Value: value, Min: 1, Max: solver.MaxSide, Set: set})
	}
	if !format.FixedRows() {
		side("rows", theRows, g.Rows(), func(n int) { e.Intents.Resize(n, g.Cols()) })
	}
	if !format.FixedCols() && !format.Square {
		side("cols", theColumns, g.Cols(), func(n int) { e.Intents.Resize(g.Rows(), n) })
	}
	return fields
}
