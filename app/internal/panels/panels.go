// Package panels is what only one puzzle has on the page.
package panels

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/solver"
	"boardlab/solver/columns"
	"boardlab/solver/lines"
	"boardlab/solver/tetromino"
	"boardlab/solver/words"
)

// A Panel is a puzzle's own part of the page. Its methods are called only
// while there is a position.
type Panel interface {
	Layout() Layout

	// Card renders the puzzle's own controls.
	Card() app.UI

	// Tools renders what it adds to the editor.
	Tools() app.UI

	// Press handles a click on a cell while no brush is in hand.
	Press(solver.Cell)

	// Dress returns the frame with whatever the panel adds to it.
	Dress(solver.Frame) solver.Frame

	// Shortcut returns what a letter key does, or nil.
	Shortcut(key string) func()
}

// A Layout says how a puzzle's board is presented.
type Layout struct {
	Total       *words.Phrase // what a frame's Total counts
	FirstColumn int           // the number over the leftmost column
	OnFloor     bool          // whether contents rest on the floor; rows then need no numbers
}

// For makes the panel of a puzzle. One that is not listed gets a plain panel.
func For(puzzle solver.Puzzle, v *widget.View) Panel {
	switch puzzle.(type) {
	case columns.Puzzle:
		return &columnsPanel{View: v}
	case lines.Puzzle:
		return &linesPanel{View: v}
	case tetromino.Puzzle:
		return &tetrominoPanel{View: v}
	}
	return plain{}
}

// plain adds nothing. Panels embed it for the methods that they do not need.
type plain struct{}

func (plain) Layout() Layout                    { return Layout{Total: total, FirstColumn: 1} }
func (plain) Card() app.UI                      { return nil }
func (plain) Tools() app.UI                     { return nil }
func (plain) Press(solver.Cell)                 {}
func (plain) Dress(f solver.Frame) solver.Frame { return f }
func (plain) Shortcut(string) func()            { return nil }
