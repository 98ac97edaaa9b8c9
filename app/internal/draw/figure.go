package draw

import (
	"strings"
	"time"

	"boardlab/solver"
	"boardlab/solver/words"
)

// A Figure is a frame with all that is said about it.
type Figure struct {
	Heading words.Message
	Frame   solver.Frame
	Look    solver.Look // with no Total if that is not to be shown
	Failed  bool        // whether the caption is the error that leaves the board without an answer

	// Travel is the time in which movers go their routes. With none, they are
	// drawn where they end.
	Travel time.Duration

	// Tints, unless zero, holds the symbol whose colour each cell takes.
	Tints solver.Grid
}

// Scrolls reports whether the board is so tall and narrow that it is better
// scrolled than shrunk to fit.
func (f Figure) Scrolls() bool { return f.Frame.Grid.Rows() > 30 && f.Frame.Grid.Cols() <= 16 }

// NumberedRows returns how many rows have numbers beside them. Where columns
// count from 0 their numbers are moves, and rows from 1 would only confuse.
func (f Figure) NumberedRows() int {
	if f.Look.FirstColumn == 0 {
		return 0
	}
	return f.Frame.Grid.Rows()
}

// ActiveRow returns the row where the frame's action is: at its first mark,
// where its lowest mover lands, or else at the top of what the board holds.
func (f Figure) ActiveRow() int {
	for _, mark := range f.Frame.Marks {
		if len(mark.Cells) > 0 {
			return middle(mark.Cells).Row
		}
	}
	row := -1
	for _, mover := range f.Frame.Movers {
		row = max(row, mover.Route[len(mover.Route)-1].Row)
	}
	if row >= 0 {
		return row
	}
	g := f.Frame.Grid
	if first := strings.IndexFunc(g.Symbols(), func(r rune) bool { return colourOf(byte(r)) != 0 }); first >= 0 {
		return first / g.Cols()
	}
	return g.Rows() - 1
}
