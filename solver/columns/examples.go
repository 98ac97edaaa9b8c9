package columns

import (
	"boardlab/solver"
	"boardlab/solver/words"
)

func examples() []solver.Example {
	return []solver.Example{
		example(&words.Phrase{En: "Six rounds", Ru: "Шесть раундов"}, []int{1, 3, 2},
			"0105200",
			"1401334",
			"1553223",
			"5412332",
			"1153545",
			"2211512"),
		example(&words.Phrase{En: "Which way does it cycle?", Ru: "Куда крутится фигурка?"}, []int{2, 2, 3},
			"000", "000", "322"),
		example(&words.Phrase{En: "A tie", Ru: "Равные ходы"}, []int{2, 2, 1},
			"001", "202", "133"),
		example(&words.Phrase{En: "An avalanche, 26×15", Ru: "Лавина, 26×15"}, []int{1, 3, 2},
			"000000000000000",
			"000000000000002",
			"000000060000003",
			"000060046000002",
			"000050041302102",
			"060010032502401",
			"030030021304304",
			"063020562332203",
			"012540133546604",
			"144130412462464",
			"161261322342442",
			"441646633151313",
			"115531226416621",
			"346136133515113",
			"643412543133244",
			"121223365524131",
			"144115612534562",
			"352441453262266",
			"113632622331455",
			"124366154256361",
			"621611224213613",
			"264455456124512"),
	}
}

// example puts the rows under the empty ones that the statement promises.
func example(title *words.Phrase, piece []int, rows ...string) solver.Example {
	g := solver.GridOf(rows...)
	g = g.Window(solver.Cell{Row: -headroom}, g.Rows()+headroom, g.Cols(), empty)
	return solver.Example{Title: title, Position: solver.Position{Puzzle: Puzzle{}, Grid: g, Tail: piece}}
}
