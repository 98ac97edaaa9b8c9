// Package mooyo is Mooyo Mooyo (USACO, December 2018): find the board that is
// left when no group of K or more remains.
//
// A position's tail is K, an answer is a board, and there are no moves.
package mooyo

import (
	"time"

	"boardlab/solver"
	"boardlab/solver/internal/cascade"
	"boardlab/solver/words"
)

// Puzzle returns the rules of Mooyo Mooyo, always the same value.
func Puzzle() solver.Exact { return puzzle }

var puzzle = cascade.New(cascade.Puzzle{About: spec, Examples: examples, Probe: probe})

var spec = solver.Spec{
	Name:  "mooyo",
	Title: &words.Phrase{En: "Mooyo", Ru: "Mooyo"},
	Rules: []*words.Phrase{
		{
			En: "In a round, every group of K or more vanishes at once.",
			Ru: "За раунд одновременно исчезают все группы размером от K.",
		},
		{
			En: "Print the final board, with all its empty rows.",
			Ru: "Выведите итоговое поле вместе со всеми пустыми строками.",
		},
	},
	Format: solver.Format{
		Symbols:    "0123456789",
		Rows:       solver.Range{Min: 1, Max: 100},
		Cols:       solver.Range{Min: 10, Max: 10},
		Tail:       []solver.Field{{Name: &words.Phrase{En: "K", Ru: "K"}, Range: solver.Range{Min: 1, Max: 1000}}},
		TailFirst:  true,
		GridAnswer: true,
	},
	Statement: solver.Statement{
		Source: &words.Phrase{En: "“Mooyo Mooyo”, USACO problem 860", Ru: "«Mooyo Mooyo», USACO, задача 860"},
		Task: &words.Phrase{
			En: "Find the board that is left when no group of K or more remains.",
			Ru: "Найдите поле, которое получится, когда не останется групп из K и более клеток.",
		},
		Input: &words.Phrase{
			En: "N and K (1 ≤ N ≤ 100, 1 ≤ K ≤ 10N). Then N rows of 10 digits with no spaces, top row first: 0 is empty, 1–9 are colours. Nothing floats.",
			Ru: "N и K (1 ≤ N ≤ 100, 1 ≤ K ≤ 10N). Затем N строк по 10 цифр без пробелов, сверху вниз: 0 — пусто, 1–9 — цвета. Висящих клеток нет.",
		},
		Output: &words.Phrase{
			En: "The N rows of the final board, leading zeros included.",
			Ru: "N строк итогового поля вместе с ведущими нулями.",
		},
	},
	Judge: solver.Judge{
		Time: 2 * time.Second, Memory: 256 << 20,
		InputFile: "mooyomooyo.in", OutputFile: "mooyomooyo.out", BothOrNeither: true, ExactLines: true,
	},
}
