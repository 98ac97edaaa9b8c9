package search

import (
	"math/rand/v2"
	"slices"

	"boardlab/solver"
	"boardlab/solver/own"
)

// smallSide is the most that a small board has, unless a sample has more.
const smallSide = 8

// A maker makes boards under some rules.
type maker struct {
	*grid
	rules  rules
	random *rand.Rand
}

// board returns a test of an origin, or false if the rules seem to allow none.
func (m maker) board(origin Origin) (own.Board, bool) {
	const attempts = 50
	small := smallSide
	for _, b := range m.samples {
		small = max(small, b.Rows, b.Cols)
	}
	for range attempts {
		var b own.Board
		switch origin {
		case Edited:
			b = m.edited()
		case Small:
			b = m.filled(m.side(m.rules.Rows, 1, small), m.side(m.rules.Cols, 1, small))
		default:
			b = m.filled(m.side(m.rules.Rows, small+1, solver.MaxSide), m.side(m.rules.Cols, small+1, solver.MaxSide))
		}
		if b = m.lawful(b); m.rules.allow(b) {
			return b, true
		}
	}
	return own.Board{}, false
}

func (m maker) lawful(b own.Board) own.Board {
	return m.rules.impose(b, m.random.Perm(len(b.Cells)), m.background)
}

// side returns a length that is allowed, and from least to most if it can be.
func (m maker) side(allowed solver.Range, least, most int) int {
	return m.within(solver.Range{Min: clamp(least, allowed), Max: clamp(most, allowed)})
}

func (m maker) within(r solver.Range) int { return r.Min + m.random.IntN(max(r.Max-r.Min, 0)+1) }

// amount favours the ends of a range and its low values, as ties and limits show bugs.
func (m maker) amount(r solver.Range) int {
	switch m.random.IntN(8) {
	case 0:
		return r.Min
	case 1:
		return r.Max
	case 2, 3:
		return min(clamp(0, r)+m.random.IntN(4), r.Max)
	}
	return m.within(r)
}

func (m maker) value() int { return m.amount(pick(m.random, m.rules.Cells)) }

// edited makes one to four changes to a sample.
func (m maker) edited() own.Board {
	b := cloned(pick(m.random, m.samples))
	for range 1 + m.random.IntN(4) {
		i, j := m.random.IntN(len(b.Cells)), m.random.IntN(len(b.Cells))
		switch edit := m.random.IntN(8); {
		case edit < 2:
			b.Cells[i], b.Cells[j] = b.Cells[j], b.Cells[i]
		case edit == 2:
			b = m.resized(b)
		case edit == 3 && len(b.Numbers) > 0:
			k := m.random.IntN(len(b.Numbers))
			b.Numbers[k] = m.amount(m.rules.Numbers[k].On(b))
		default:
			b.Cells[i] = m.value()
		}
	}
	return b
}

// resized drops or repeats a row or a column, or both in a square.
func (m maker) resized(b own.Board) own.Board {
	grows := m.random.IntN(2) == 0
	changed := func(n int) []int {
		at := m.random.IntN(n)
		if grows || n == 1 {
			return slices.Insert(upTo(n), at, at)
		}
		return slices.Delete(upTo(n), at, at+1)
	}
	switch {
	case m.layout.Square():
		return picked(b, changed(b.Rows), changed(b.Cols))
	case m.random.IntN(2) == 0:
		return picked(b, changed(b.Rows), upTo(b.Cols))
	}
	return picked(b, upTo(b.Rows), changed(b.Cols))
}

// filled returns a random board. Boards differ in their mix of values, and in how
// much those cluster.
func (m maker) filled(rows, cols int) own.Board {
	if m.layout.Square() {
		cols = rows
	}
	b := own.Board{Rows: rows, Cols: cols, Cells: make([]int, rows*cols)}
	for _, rule := range m.rules.Numbers {
		b.Numbers = append(b.Numbers, m.amount(rule.On(b)))
	}
	value, clustering := m.mix(), pick(m.random, []float64{0, 0, 0.3, 0.6})
	for i := range b.Cells {
		neighbour := i - pick(m.random, []int{1, cols})
		if b.Cells[i] = value(); neighbour >= 0 && m.random.Float64() < clustering {
			b.Cells[i] = b.Cells[neighbour]
		}
	}
	return b
}

// mix returns a source of cells: as in a sample, from a few values, mostly the
// background, or from the whole alphabet.
func (m maker) mix() func() int {
	var pool []int
	switch m.random.IntN(4) {
	case 0:
		pool = slices.DeleteFunc(slices.Clone(pick(m.random, m.samples).Cells), func(cell int) bool { return !m.rules.Cells.Has(cell) })
	case 1:
		for range 2 + m.random.IntN(5) {
			pool = append(pool, m.value())
		}
	case 2:
		share := m.random.Float64()
		return func() int {
			if m.random.Float64() < share {
				return m.background
			}
			return m.value()
		}
	}
	if len(pool) == 0 {
		return m.value
	}
	return func() int { return pick(m.random, pool) }
}

func pick[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }
