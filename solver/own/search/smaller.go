package search

import (
	"iter"
	"slices"

	"boardlab/solver/internal/cut"
	"boardlab/solver/own"
)

// smaller yields boards with fewer cells, then with simpler cells, then with
// lower numbers. They need not keep the rules.
func (g *grid) smaller(b own.Board) iter.Seq[own.Board] {
	return func(yield func(own.Board) bool) {
		for cropped := range g.crops(b) {
			// A cut may take away a fixed cell or the only start, or leave a coordinate outside.
			lawful := g.rules.impose(cropped, upTo(len(cropped.Cells)), g.background)
			repaired := lawful
			repaired.Numbers = cropped.Numbers
			if !yield(cropped) || !yield(repaired) || !yield(lawful) || !yield(withNumbersInside(repaired)) {
				return
			}
		}
		for from, to := range cut.Spans(len(b.Cells)) {
			if next := g.cleared(b, from, to); !slices.Equal(next.Cells, b.Cells) && !yield(next) {
				return
			}
		}
		for i, n := range b.Numbers {
			for _, lower := range towards(0, n) {
				next := cloned(b)
				if next.Numbers[i] = lower; !yield(next) {
					return
				}
			}
		}
		for i := 0; i < len(b.Cells) && g.layout.Cells == own.Integers; i++ {
			for _, lower := range towards(g.background, b.Cells[i]) {
				next := cloned(b)
				if next.Cells[i] = lower; !yield(next) {
					return
				}
			}
		}
	}
}

// crops yields a board without some of its rows or columns.
func (g *grid) crops(b own.Board) iter.Seq[own.Board] {
	without := func(n, from, to int) []int { return slices.Delete(upTo(n), from, to) }
	return func(yield func(own.Board) bool) {
		for from, to := range cut.Spans(b.Rows) {
			rows := without(b.Rows, from, to)
			if len(rows) == 0 {
				break
			}
			if !g.layout.Square() && !yield(picked(b, rows, upTo(b.Cols))) {
				return
			}
			for left := 0; g.layout.Square() && left+to-from <= b.Cols; left += to - from {
				if !yield(picked(b, rows, without(b.Cols, left, left+to-from))) {
					return
				}
			}
		}
		for from, to := range cut.Spans(b.Cols) {
			if cols := without(b.Cols, from, to); len(cols) == 0 || g.layout.Square() || !yield(picked(b, upTo(b.Rows), cols)) {
				return
			}
		}
	}
}

// cleared puts the background into the cells [from, to). Where those are several,
// it leaves the ones that a rule is about.
func (g *grid) cleared(b own.Board, from, to int) own.Board {
	b = cloned(b)
	for i := from; i < to; i++ {
		if _, fixed := g.rules.fixed(b, i); to-from == 1 || !fixed && !g.rules.counted(b.Cells[i]) {
			b.Cells[i] = g.background
		}
	}
	return b
}

func withNumbersInside(b own.Board) own.Board {
	b = cloned(b)
	for i, n := range b.Numbers {
		b.Numbers[i] = min(n, b.Rows, b.Cols)
	}
	return b
}

// towards lists values between a goal and n, the boldest first.
func towards(goal, n int) []int {
	if n == goal {
		return nil
	}
	step := 1
	if n < goal {
		step = -1
	}
	values := []int{goal, goal + step, goal + (n-goal)/2}
	if (n-goal)*step < 10 {
		values = append(values, n-step)
	}
	return slices.DeleteFunc(values, func(value int) bool { return value == n })
}
