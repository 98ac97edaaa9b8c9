// Package puyo is Puyo Puyo: count the rounds in which groups
// of four or more vanish from a 12×6 board.
//
// A position has no tail, an answer is one number, and there are no moves.
package puyo

import (
	"time"

	"boardlab/solver"
	"boardlab/solver/internal/cascade"
	"boardlab/solver/words"
)

// Puzzle returns the rules of Puyo Puyo, always the same value.
func Puzzle() solver.Exact { return puzzle }

var puzzle = cascade.New(cascade.Puzzle{About: spec, Least: 4, Examples: examples, Probe: probe})

var spec = solver.Spec{
	Name:  "puyo",
	Title: &words.Phrase{En: "Puyo", Ru: "Puyo"},
	Rules: []*words.Phrase{
		{
			En: "In a round, every group of 4 or more vanishes at once.",
			Ru: "За раунд одновременно исчезают все группы размером от 4.",
		},
		{
			En: "Print the number of rounds. A round counts once, however many groups it has.",
			Ru: "Выведите число раундов. Раунд считается один раз, сколько бы групп в нём ни было.",
		},
	},
	Format: solver.Format{
		Symbols: ".RGBPY",
		Rows:    solver.Range{Min: 12, Max: 12},
		Cols:    solver.Range{Min: 6, Max: 6},
	},
	Statement: solver.Statement{
		Source: &words.Phrase{En: "“Puyo Puyo”, problem 11559 of the former Baekjoon judge", Ru: "«Puyo Puyo», задача 11559 закрывшегося архива Baekjoon"},
		Task: &words.Phrase{
			En: "Count the rounds in which groups of four or more vanish.",
			Ru: "Посчитайте раунды, в которых исчезают группы из четырёх и более клеток.",
		},
		Input: &words.Phrase{
			En: "12 rows of 6 characters, top row first, with no size line: “.” is empty, and R, G, B, P and Y are colours. Nothing floats.",
			Ru: "12 строк по 6 символов, сверху вниз, без строки с размерами: «.» — пусто, R, G, B, P и Y — цвета. Висящих клеток нет.",
		},
		Output: &words.Phrase{
			En: "The number of rounds in which something vanishes, or 0.",
			Ru: "Число раундов, в которых что-то исчезает, или 0.",
		},
	},
	Look:  solver.Look{Tiles: solver.Balls},
	Judge: solver.Judge{Time: time.Second, Memory: 256 << 20},
}
