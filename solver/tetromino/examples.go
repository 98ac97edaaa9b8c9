package tetromino

import (
	"boardlab/solver"
	"boardlab/solver/words"
)

func examples() []solver.Example {
	return []solver.Example{
		example(&words.Phrase{En: "All eleven orientations", Ru: "Все одиннадцать положений"},
			"aaaa..bb.c",
			"....dbb..c",
			"ee.ddd.f.c",
			"ee..g..ffc",
			".h.ggii.f.",
			"hh.g..ii..",
			".h.jjj..k.",
			"....j...kk",
			"........k."),
		example(&words.Phrase{En: "The statement's sample", Ru: "Пример из условия"},
			"bb.a", ".bba", ".cca", "cc.a"),
		example(&words.Phrase{En: "One letter, many pieces", Ru: "Одна буква, много фигур"},
			".....c.", ".c...cc", ".cc.bbc", "aacbbaa", ".aa..aa"),
		example(&words.Phrase{En: "An L spoils the test", Ru: "Фигура L портит тест"},
			"a..bb.", "a...bb", "aa.c..", "..ccc."),
	}
}

func example(title *words.Phrase, rows ...string) solver.Example {
	return solver.Example{Title: title, Position: solver.Position{Puzzle: Puzzle{}, Grid: solver.GridOf(rows...)}}
}
