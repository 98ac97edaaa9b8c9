package solver

import "boardlab/solver/words"

// A Frame is one step of a replay, as data: whatever draws it knows no rules.
type Frame struct {
	Grid      Grid
	Caption   words.Message
	Total     int // squares gone, points scored or pieces counted so far
	Marks     []Mark
	Movers    []Mover
	Spotlight []Cell // if there are any, all other cells are dimmed
}

// A Mover is a square or a ball that travels in this step. It is drawn over
// the grid at the end of its route.
type Mover struct {
	Symbol byte
	Route  []Cell
}

// A Mark points at some cells.
type Mark struct {
	Kind  MarkKind
	Cells []Cell
	Label string // a few characters that need no translation
}

// MarkKind says what a Mark means.
type MarkKind string

// The kinds of mark.
const (
	Run     MarkKind = "run"     // a straight line that is about to vanish, end to end
	Path    MarkKind = "path"    // a way across the board, in order
	Outline MarkKind = "outline" // one piece
	Chosen  MarkKind = "chosen"  // what is about to move, or has just arrived
	Reach   MarkKind = "reach"   // where it could go
	Fault   MarkKind = "fault"   // what breaks the rules
)
