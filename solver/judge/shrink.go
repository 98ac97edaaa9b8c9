package judge

import (
	"iter"
	"slices"

	"boardlab/solver"
)

// shrink simplifies a failing test until no simpler one fails. The function
// firstFailing returns the index of the first of some tests to fail, or -1.
func shrink(lab solver.Lab, test solver.Position, firstFailing func([]solver.Position) int) solver.Position {
	// A test that rests on no reading must not shrink to one that does.
	allowed := solver.Worst(test.Problems())
	tried := map[string]bool{}
	untried := func(p solver.Position) bool { return !tried[p.Text()] && solver.Worst(p.Problems()) <= allowed }

	// After a cut, go on from the same place in the list: the bolder cuts
	// before it have just been refused, and can wait for the next pass.
	for from := 0; ; {
		cut := -1
		for batch := range batches(lab.Smaller(test), from, untried) {
			found := firstFailing(batch.tests)
			if found >= 0 {
				test, cut = batch.tests[found], batch.places[found]
				batch.tests = batch.tests[:found]
			}
			for _, p := range batch.tests {
				tried[p.Text()] = true
			}
			if found >= 0 {
				break
			}
		}
		if cut < 0 && from == 0 {
			return test
		}
		from = max(cut, 0)
	}
}

// A batch is tests to try together, with their places in the list of cuts.
type batch struct {
	tests  []solver.Position
	places []int
}

// batches groups the wanted cuts from a place onward, without repeats.
func batches(cuts iter.Seq[solver.Position], from int, wanted func(solver.Position) bool) iter.Seq[batch] {
	const size = 16
	return func(yield func(batch) bool) {
		var b batch
		place := -1
		for cut := range cuts {
			if place++; place < from || !wanted(cut) || slices.ContainsFunc(b.tests, cut.Equal) {
				continue
			}
			b.tests, b.places = append(b.tests, cut), append(b.places, place)
			if len(b.tests) == size {
				if !yield(b) {
					return
				}
				b = batch{}
			}
		}
		yield(b)
	}
}
