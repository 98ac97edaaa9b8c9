package columns

import (
	"context"
	"slices"

	"boardlab/solver"
)

// An Outcome is a legal move with its result.
type Outcome struct {
	Right, Shifts, Vanished int
}

// Answer returns the outcome as a solution would print it.
func (o Outcome) Answer() solver.Answer { return solver.Answer{o.Right, o.Shifts, o.Vanished} }

// Solve returns the move that removes the most squares.
func (Puzzle) Solve(ctx context.Context, p solver.Position) (solver.Answer, error) {
	outcomes, err := Outcomes(ctx, p)
	if len(outcomes) == 0 {
		return nil, err
	}
	return Best(outcomes).Answer(), nil
}

// Best picks the answer from Outcomes, of which there must be some. It takes the
// first of the best, because ties go to the smaller move.
func Best(outcomes []Outcome) Outcome {
	return slices.MaxFunc(outcomes, func(a, b Outcome) int { return a.Vanished - b.Vanished })
}

// Outcomes tries every legal move, in the order of Right and then of Shifts.
// It fails only when ctx ends.
func Outcomes(ctx context.Context, p solver.Position) ([]Outcome, error) {
	t := newTrial(p)
	outcomes := make([]Outcome, 0, t.cols*pieceLen)
	for right := range t.cols {
		for shifts := 0; shifts < pieceLen && t.hasRoom(right); shifts++ {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			outcomes = append(outcomes, Outcome{right, shifts, t.try(right, shifts)})
		}
	}
	return outcomes, nil
}

// A trial is a well that returns to its position after each move.
type trial struct {
	*well
	piece        piece
	savedCells   []byte
	savedHeights []int
	readyMade    []int // a cell of each run that is already on the board
}

func newTrial(p solver.Position) *trial {
	w := newWell(p.Grid)
	t := &trial{well: w, piece: pieceOf(p), savedCells: slices.Clone(w.cells), savedHeights: slices.Clone(w.heights)}
	for _, r := range w.runs() {
		t.readyMade = append(t.readyMade, r.start)
	}
	slices.Sort(t.readyMade)
	t.readyMade = slices.Compact(t.readyMade)
	return t
}

// try returns how many squares a legal move removes.
func (t *trial) try(right, shifts int) int {
	t.drop(t.piece.shifted(shifts), right)
	vanished, _ := t.cascade()
	t.restore()
	return vanished
}

// drop lands a piece, which sets off the ready-made runs too.
func (t *trial) drop(p piece, col int) {
	t.moved = append(t.moved, t.readyMade...)
	t.land(p, col)
}

func (t *trial) restore() {
	copy(t.cells, t.savedCells)
	copy(t.heights, t.savedHeights)
}
