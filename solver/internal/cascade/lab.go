package cascade

import (
	"iter"
	"strings"

	"boardlab/solver"
	"boardlab/solver/internal/cut"
	"boardlab/solver/internal/gravity"
)

// Lab returns the puzzle's examples, generators, known mistakes and limits.
func (z *Puzzle) Lab() solver.Lab {
	lab := solver.Lab{
		Profiles: z.profiles(), Mistakes: z.mistakes(), Limits: z.limits(),
		Sharp: z.generator(builder.small), Smaller: z.smaller,
	}
	for _, e := range z.Examples {
		lab.Examples = append(lab.Examples, solver.Example{Title: e.Title, Position: z.example(e)})
	}
	if z.Probe.Rows != "" {
		lab.Probe = z.example(z.Probe)
	}
	return lab
}

func (z *Puzzle) example(e Example) solver.Position {
	return z.position(z.padded(solver.GridOf(strings.Fields(e.Rows)...)), e.K)
}

// padded adds empty cells at the top and on the right, up to the least size.
func (z *Puzzle) padded(g solver.Grid) solver.Grid {
	format := z.About.Format
	rows, cols := max(g.Rows(), format.Rows.Min), max(g.Cols(), format.Cols.Min)
	return g.Window(solver.Cell{Row: g.Rows() - rows}, rows, cols, z.empty())
}

func (z *Puzzle) limits() (limits []solver.Limit) {
	format := z.About.Format
	add := func(applies bool, name string, allowed solver.Range, value func(solver.Position) int) {
		if applies {
			limits = append(limits, solver.Limit{Name: name, Range: allowed, Values: func(p solver.Position) []int { return []int{value(p)} }})
		}
	}
	add(!format.FixedRows(), "N", format.Rows, func(p solver.Position) int { return p.Grid.Rows() })
	add(!format.FixedCols(), "M", format.Cols, func(p solver.Position) int { return p.Grid.Cols() })
	for _, k := range format.Tail {
		add(true, "K", k.Range, func(p solver.Position) int { return p.Tail[0] })
	}
	add(true, "filled", solver.Range{Max: format.Rows.Max * format.Cols.Max}, func(p solver.Position) int {
		return len(p.Grid.Symbols()) - strings.Count(p.Grid.Symbols(), string(z.empty()))
	})
	return limits
}

// smaller yields the position with less of a board, then with fewer cells, a
// smaller K and earlier colours.
func (z *Puzzle) smaller(p solver.Position) iter.Seq[solver.Position] {
	return func(yield func(solver.Position) bool) {
		g, k := p.Grid, z.rules(p).least
		offer := func(g solver.Grid, k int) bool {
			simpler := z.position(z.padded(g), k)
			return simpler.Equal(p) || yield(simpler)
		}
		for from, to := range cut.Spans(g.Rows()) {
			if to-from < g.Rows() && !offer(cut.Rows(g, from, to), k) {
				return
			}
		}
		for from, to := range cut.Spans(g.Cols()) {
			if to-from < g.Cols() && !offer(cut.Cols(g, from, to), k) {
				return
			}
		}
		for cells := range gravity.Removals(g, z.empty()) {
			// A group that loses a cell may need a smaller K to vanish.
			fewer := g.With(z.empty(), cells...).Settled(z.empty())
			if !offer(fewer, k) || len(cells) <= 2 && z.Least == 0 && k > 1 && !offer(fewer, k-1) {
				return
			}
		}
		_ = offer(g, (k+1)/2) && offer(g, max(1, k-1)) && offer(z.recoloured(g), k)
	}
}

// recoloured gives out the colours in order, as they first appear.
func (z *Puzzle) recoloured(g solver.Grid) solver.Grid {
	symbols, seen := []byte(g.Symbols()), string(z.empty())
	for i, colour := range symbols {
		if strings.IndexByte(seen, colour) < 0 {
			seen += string(colour)
		}
		symbols[i] = z.About.Format.Symbols[strings.IndexByte(seen, colour)]
	}
	return solver.NewGrid(g.Cols(), string(symbols))
}
