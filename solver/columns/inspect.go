package columns

import (
	"slices"
	"strings"

	"boardlab/solver"
	"boardlab/solver/internal/gravity"
	"boardlab/solver/words"
)

// Inspect reports what leaves a board without an answer, and each point at
// which its answer rests on our reading of the statement.
func (Puzzle) Inspect(p solver.Position) (problems []solver.Problem) {
	g := p.Grid
	if g.Rows() < headroom {
		return []solver.Problem{{Severity: solver.Error, Message: tooFewRows.With(g.Rows(), headroom)}}
	}
	report := func(severity solver.Severity, what *words.Phrase, cells []solver.Cell) {
		if len(cells) > 0 {
			problems = append(problems, solver.Problem{Severity: severity, Message: what.With(len(cells)), Cells: cells})
		}
	}
	w := newWell(g)
	if slices.Min(w.heights)+pieceLen > w.rows {
		report(solver.Error, noMove, inHeadroom(g))
	} else {
		report(solver.Breach, headroomTaken, inHeadroom(g))
	}
	report(solver.Notice, squaresFloat, gravity.Floating(g, empty))
	report(solver.Notice, readyMadeRuns, w.inRuns())
	return problems
}

func inHeadroom(g solver.Grid) (cells []solver.Cell) {
	for c, symbol := range g.All() {
		if c.Row == headroom {
			break
		}
		if symbol != empty {
			cells = append(cells, c)
		}
	}
	return cells
}

// inRuns lists, in reading order, the squares that lie in a run of a new well.
func (w *well) inRuns() []solver.Cell {
	runs := w.runs()
	if len(runs) == 0 {
		return nil
	}
	before := w.grid()
	w.remove(runs)
	return before.Diff(w.grid())
}

func (w *well) settle() {
	for col := range w.cols {
		w.lowestGap[col] = 1
	}
	w.fall()
}

func squaresIn(g solver.Grid) int {
	return len(g.Symbols()) - strings.Count(g.Symbols(), string(empty))
}
