package judge

import (
	"boardlab/solver"
	"boardlab/solver/internal/cut"
)

// shrink simplifies a failing test until no simpler one fails. The function
// firstFailing returns the index of the first of some tests to fail, or -1.
func shrink(lab solver.Lab, test solver.Position, firstFailing func([]solver.Position) int) solver.Position {
	// A test that rests on no reading must not shrink to one that does.
	worst := solver.Worst(test.Problems())
	allowed := func(p solver.Position) bool { return solver.Worst(p.Problems()) <= worst }
	return cut.Shrinker[solver.Position]{Smaller: lab.Smaller, Allowed: allowed, Text: solver.Position.Text, FirstFailing: firstFailing}.Shrink(test)
}
