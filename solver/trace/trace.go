// Package trace compares the boards that a program goes through with the true
// ones, and finds the first that leaves the rules. Follow takes them from a
// recording of the program's variables, and Printed from its debug output.
package trace

import "boardlab/solver"

// MaxLines is the most lines that a Board names.
const MaxLines = 5

// A Verdict is how a program's boards compare with the true ones.
type Verdict string

// The verdicts.
const (
	Differs Verdict = "differs"
	Agrees  Verdict = "agrees"
	None    Verdict = "none" // its board was not found
)

// A Fault is the way in which a board differs.
type Fault string

// The faults.
const (
	NotLanded Fault = "not landed" // the board never holds the piece as the move leaves it
	Stayed    Fault = "stayed"     // cells that should vanish did not
	Vanished  Fault = "vanished"   // cells vanished that should stay
	NotFallen Fault = "not fallen"
	Garbled   Fault = "garbled" // the right cells vanished, and falling lost or changed others
	Unclear   Fault = "unclear"
)

// A Result is plain data, so that a worker can send it.
type Result struct {
	Verdict Verdict
	Move    solver.Move // whose replay has the true boards
	Boards  []Board
	At      int // the board that is the first to differ, or else the last

	Fault Fault
	Round int // of the fault, from 1; with Agrees, the last that the boards show

	// WrongAnswer is set where the program is known to answer this test wrongly.
	WrongAnswer bool
}

// A Board is one of a program's own. A cell that the program has marked with a
// value of its own is empty.
type Board struct {
	Symbols string // top row first; the size is the test's
	Step    int    // the frame of the replay to show beside it
	Lines   []int  // of the source, that made it; or its first line in a log
}

// Follows reports whether a puzzle has a cascade to compare.
func Follows(puzzle solver.Puzzle) bool { return !puzzle.Lab().Probe.IsZero() }

// Grid returns the board, given the test that it is from.
func (b Board) Grid(p solver.Position) solver.Grid { return solver.NewGrid(p.Grid.Cols(), b.Symbols) }

// Cells lists the cells in which the board At differs from the true one.
func (r Result) Cells(p solver.Position) []solver.Cell {
	if r.Verdict != Differs {
		return nil
	}
	own := r.Boards[r.At]
	return own.Grid(p).Diff(p.Puzzle.Replay(p, r.Move)[own.Step].Grid)
}
