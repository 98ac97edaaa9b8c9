package columns

import (
	"math/rand/v2"

	"boardlab/solver"
)

// A builder fills a well with squares that neither float nor lie in runs.
type builder struct {
	*well
	random  *rand.Rand
	palette []byte // all the colours, shuffled
	used    int    // how many of the first of them to prefer
}

// newBuilder makes room for stacks of a height, under the empty rows.
func newBuilder(random *rand.Rand, stack, cols, used int) builder {
	palette := []byte(spec.Format.Symbols[1:])
	random.Shuffle(len(palette), func(i, j int) { palette[i], palette[j] = palette[j], palette[i] })
	return builder{newWell(solver.FilledGrid(headroom+stack, cols, empty)), random, palette, used}
}

// stack raises an empty column, left to right. Where each preferred colour
// would make a run it takes a spare one; at most four colours are ever barred.
func (b builder) stack(col, height int) {
	b.heights[col] = height
	for at := b.floor(col) + 1; at <= b.floor(col)+height; at++ {
		first := b.random.IntN(b.used)
		for i := range b.palette {
			if i < b.used {
				i = (first + i) % b.used
			}
			if b.recolour(at, b.palette[i]) {
				break
			}
		}
	}
}

// recolour sets a cell, unless that makes a run.
func (w *well) recolour(at int, colour byte) bool {
	old := w.cells[at]
	w.cells[at], w.moved = colour, append(w.moved, at)
	if len(w.runs()) > 0 {
		w.cells[at] = old
		return false
	}
	return true
}

// ragged raises every column to at least a height, and at most the headroom.
func (b builder) ragged(lowest int) solver.Position {
	for col := range b.cols {
		b.stack(col, between(b.random, lowest, b.rows-headroom))
	}
	return b.position()
}

// position returns the well with a new piece.
func (b builder) position() solver.Position {
	tail := make([]int, pieceLen)
	for i := range tail {
		tail[i] = int(b.colour() - empty)
	}
	return solver.Position{Puzzle: Puzzle{}, Grid: b.grid(), Tail: tail}
}

func (b builder) colour() byte { return b.palette[b.random.IntN(b.used)] }

// lengthen climbs towards a long cascade: it recolours one square at a time,
// and keeps each change after which the best move sets off no less. Every
// column must have a square.
func (b builder) lengthen(p solver.Position, steps int) solver.Position {
	const stages, roundWorth = 4, 12 // the best move may change, so each stage finds it anew
	for range stages {
		t, move := newTrial(p), best(outcomesOf(p))
		worth := func() int {
			defer t.restore()
			t.drop(t.piece.shifted(move.Shifts), move.Right)
			vanished, rounds := t.cascade()
			return rounds*roundWorth + vanished
		}
		record := worth()
		for range steps / stages {
			col := b.random.IntN(t.cols)
			at, colour := t.floor(col)+between(b.random, 1, t.heights[col]), b.colour()
			if !t.recolour(at, colour) {
				continue
			}
			if got := worth(); got >= record {
				record, t.cells[at], t.savedCells[at] = got, colour, colour
			}
		}
		p.Grid = t.grid()
	}
	return p
}
