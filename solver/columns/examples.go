package columns

import (
	"boardlab/solver"
	"boardlab/solver/words"
)

func examples() []solver.Example {
	return []solver.Example{
		example(&words.Phrase{En: "Second round", Ru: "Второй раунд"}, []int{3, 2, 2}, "022", "023", "113"),
	}
}

// example puts the rows under the empty ones that the statement promises.
func example(title *words.Phrase, piece []int, rows ...string) solver.Example {
	g := solver.GridOf(rows...)
	g = g.Window(solver.Cell{Row: -headroom}, g.Rows()+headroom, g.Cols(), empty)
	return solver.Example{Title: title, Position: solver.Position{Puzzle: Puzzle{}, Grid: g, Tail: piece}}
}
