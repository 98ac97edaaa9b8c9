package tetromino

import (
	"boardlab/solver"
	"boardlab/solver/words"
)

var statement = solver.Statement{
	Source: &words.Phrase{
		En: "“Tetris”, COCI 2017/18",
		Ru: "«Tetris», COCI 2017/18",
	},
	Task: &words.Phrase{
		En: "Count the pieces of each type.",
		Ru: "Посчитайте фигуры каждого типа.",
	},
	Input: &words.Phrase{
		En: "n and m (1 ≤ n, m ≤ 10). Then n rows of m characters, with no spaces: a dot for an empty cell, or a small Latin letter.",
		Ru: "n и m (1 ≤ n, m ≤ 10). Затем n строк по m символов без пробелов: точка — пустая клетка, или строчная латинская буква.",
	},
	Output: &words.Phrase{
		En: "Five lines with one number each: how many O, I, S, Z and T pieces there are.",
		Ru: "Пять строк по одному числу: сколько на поле фигур O, I, S, Z и T.",
	},
}

var look = solver.Look{Tiles: solver.Joined, Total: &words.Phrase{En: "Pieces", Ru: "Фигур"}, FirstColumn: 1}
