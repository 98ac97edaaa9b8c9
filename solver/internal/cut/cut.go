// Package cut shrinks failing tests, and takes pieces out of lists and grids for that.
package cut

import (
	"iter"

	"boardlab/solver"
)

// Spans yields parts [from, to) of n things, the boldest first: the halves,
// the quarters, and so on down to each single thing.
func Spans(n int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for size := (n + 1) / 2; size > 0; size /= 2 {
			for from := 0; from < n; from += size {
				if !yield(from, min(from+size, n)) {
					return
				}
			}
		}
	}
}

// Rows returns a grid without the rows [from, to), which must not be all.
func Rows(g solver.Grid, from, to int) solver.Grid {
	symbols, cols := g.Symbols(), g.Cols()
	return solver.NewGrid(cols, symbols[:from*cols]+symbols[to*cols:])
}

// Cols returns a grid without the columns [from, to), which must not be all.
func Cols(g solver.Grid, from, to int) solver.Grid {
	rows := make([]string, g.Rows())
	for i := range rows {
		rows[i] = g.Row(i)[:from] + g.Row(i)[to:]
	}
	return solver.GridOf(rows...)
}
