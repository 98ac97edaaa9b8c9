package search

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

	"boardlab/solver"
	"boardlab/solver/own"
)

// A grid is a problem whose input is a few numbers and one grid.
type grid struct {
	layout  own.Layout
	samples []own.Board
	card    own.Card
	rules   rules // of the card

	// loose has only the user's mends, and room beyond the samples. It is for use
	// with a validator, which knows better than the samples what is legal.
	loose rules

	background int // the value that a cell is simplified to
}

func newGrid(p own.Problem) (*grid, error) {
	layout, card, err := p.Card()
	if err != nil {
		return nil, err
	}
	g := &grid{layout: layout, card: card}
	if g.rules.Rules, err = card.Rules(layout); err != nil {
		return nil, err
	}
	g.samples, _ = p.Boards(layout) // Card has read them
	g.loose.Rules, err = g.loosened(p.Mends).Rules(layout)
	g.background = g.commonest()
	return g, err
}

func (g *grid) loosened(mends own.Card) own.Card {
	loose := maps.Clone(g.card)
	span := func(least, most int) string { return strconv.Itoa(least) + ".." + strconv.Itoa(most) }
	loose[own.BorderRule], loose[own.CornersRule], loose[own.CountsRule] = "", "", ""
	if g.layout.HasSide("R") {
		loose["R"], loose["N"] = span(1, g.rules.Rows.Max), span(1, g.rules.Rows.Max)
	}
	if g.layout.HasSide("C") {
		loose["C"] = span(1, g.rules.Cols.Max)
	}
	for i, name := range g.layout.Numbers() {
		loose[name] = span(min(g.rules.Numbers[i].Min, 0), g.rules.Numbers[i].Max+3)
	}
	maps.Copy(loose, mends)
	return loose
}

// partlyLoose returns the loose rules with a random half of the card's. A validator
// would refuse nearly every board that kept none.
func (g *grid) partlyLoose(random *rand.Rand) rules {
	r, keeps := g.loose, func() bool { return random.IntN(2) == 0 }
	if keeps() {
		r.Numbers = g.rules.Numbers
	}
	if keeps() {
		r.Border = g.rules.Border
	}
	if keeps() {
		r.Corners = g.rules.Corners
	}
	if keeps() {
		r.Counts = g.rules.Counts
	}
	return r
}

// commonest returns the least of a range of amounts, or else the value that most
// inner cells hold.
func (g *grid) commonest() int {
	first := g.rules.Cells[0]
	if first.Max-first.Min > 2 {
		return clamp(0, first)
	}
	best, counts := first.Min, map[int]int{}
	for _, b := range g.samples {
		for i, cell := range b.Cells {
			if g.rules.Cells.Has(cell) && (g.rules.Border == nil || !b.OnBorder(i)) && !g.rules.counted(cell) {
				counts[cell]++
			}
			if counts[cell] > counts[best] {
				best = cell
			}
		}
	}
	return best
}

// rules can tell whether a board keeps them, and make it do so.
type rules struct{ own.Rules }

func (r rules) allow(b own.Board) bool {
	if !r.Rows.Has(b.Rows) || !r.Cols.Has(b.Cols) || r.Layout.Square() && b.Rows != b.Cols {
		return false
	}
	for i, n := range b.Numbers {
		if !r.Numbers[i].On(b).Has(n) {
			return false
		}
	}
	for i, cell := range b.Cells {
		if value, fixed := r.fixed(b, i); !r.Cells.Has(cell) || fixed && cell != value {
			return false
		}
	}
	return !slices.ContainsFunc(r.Counts, func(c own.CountRule) bool { return !c.Has(b.Count(c.Value)) })
}

// fixed returns the value of a cell that is a corner or on the border, if it has one.
func (r rules) fixed(b own.Board, i int) (value int, fixed bool) {
	for corner, at := range b.Corners() {
		if at == i && r.Corners[corner] != nil {
			return *r.Corners[corner], true
		}
	}
	if r.Border != nil && b.OnBorder(i) {
		return *r.Border, true
	}
	return 0, false
}

func (r rules) counted(value int) bool {
	return slices.ContainsFunc(r.Counts, func(c own.CountRule) bool { return c.Value == value })
}

// impose returns a board with the fixed cells, the counts and the numbers put right
// as far as they can be. It changes cells in the given order, and replaces a
// surplus one with the filler.
func (r rules) impose(b own.Board, order []int, filler int) own.Board {
	b = cloned(b)
	for i, n := range b.Numbers {
		b.Numbers[i] = clamp(n, r.Numbers[i].On(b))
	}
	var free []int
	for _, i := range order {
		if value, fixed := r.fixed(b, i); fixed {
			b.Cells[i] = value
		} else {
			free = append(free, i)
		}
	}
	for _, rule := range r.Counts {
		count := b.Count(rule.Value)
		for _, i := range free {
			if count > rule.Max && b.Cells[i] == rule.Value {
				b.Cells[i] = filler
				count--
			} else if count < rule.Min && !r.counted(b.Cells[i]) {
				b.Cells[i] = rule.Value
				count++
			}
		}
	}
	return b
}

func clamp(n int, r solver.Range) int { return min(max(n, r.Min), r.Max) }

func cloned(b own.Board) own.Board {
	b.Cells, b.Numbers = slices.Clone(b.Cells), slices.Clone(b.Numbers)
	return b
}

// picked returns a board made of some rows and columns of another, which may repeat.
func picked(b own.Board, rows, cols []int) own.Board {
	next := own.Board{Rows: len(rows), Cols: len(cols), Numbers: slices.Clone(b.Numbers)}
	for _, row := range rows {
		for _, col := range cols {
			next.Cells = append(next.Cells, b.Cells[row*b.Cols+col])
		}
	}
	return next
}

// upTo returns 0, 1, …, n-1.
func upTo(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}
