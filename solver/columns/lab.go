package columns

import "boardlab/solver"

// Lab returns the examples, generators, known mistakes and limits of Columns.
func (Puzzle) Lab() solver.Lab {
	return solver.Lab{
		Examples: examples(), Profiles: profiles(), Mistakes: mistakes(), Limits: limits(),
		Sharp: small, Smaller: smaller, Probe: probe, Moves: moves,
	}
}

var probe = solver.Position{
	Puzzle: Puzzle{}, Tail: []int{1, 2, 3},
	Grid: solver.NewGrid(6, "000000"+"000000"+"000000"+"000000"+"060200"+"087906"+"033154"+"589467"+"486729"),
}

func moves(p solver.Position) (all []solver.Move) {
	w := newWell(p.Grid)
	for i := range w.cols * pieceLen {
		if w.hasRoom(i / pieceLen) {
			all = append(all, solver.Move{i / pieceLen, i % pieceLen})
		}
	}
	return all
}

func limits() []solver.Limit {
	return []solver.Limit{
		{Name: "N", Range: spec.Format.Rows, Values: func(p solver.Position) []int { return []int{p.Grid.Rows()} }},
		{Name: "M", Range: spec.Format.Cols, Values: func(p solver.Position) []int { return []int{p.Grid.Cols()} }},
		{Name: "colour", Range: colours, Values: coloursIn},
	}
}

func coloursIn(p solver.Position) (used []int) {
	for _, symbol := range p.Grid.All() {
		if symbol != empty {
			used = append(used, int(symbol-empty))
		}
	}
	return append(used, p.Tail...)
}
