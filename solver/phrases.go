package solver

import "boardlab/solver/words"

var (
	atLine          = &words.Phrase{En: "Line {0}: {1}", Ru: "Строка {0}: {1}"}
	atLineAndColumn = &words.Phrase{En: "Line {0}, column {1}: {2}", Ru: "Строка {0}, позиция {1}: {2}"}

	beyondJudge = &words.Phrase{
		En: "The board is {0}×{1}; the judge's tests are at most {2}×{3}.",
		Ru: "Поле {0}×{1}, а в тестах жюри оно не больше {2}×{3}.",
	}
)
