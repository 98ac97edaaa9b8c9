package gamelog

import "boardlab/solver/words"

var (
	missingMove = &words.Phrase{
		En: "The move is missing, which ends the game.",
		Ru: "Ход не сделан, и на этом партия заканчивается.",
	}
	notAMove = &words.Phrase{
		En: "“{0}” is not a move: a move is four numbers.",
		Ru: "«{0}» — не ход: ход состоит из четырёх чисел.",
	}
	noRecords = &words.Phrase{
		En: "The log has no records: each is a board, a score and a move.",
		Ru: "В журнале нет записей: каждая состоит из поля, счёта и хода.",
	}
	cutShort = &words.Phrase{
		En: "The log ends in the middle of the record that starts here.",
		Ru: "Журнал обрывается посреди записи, которая начинается здесь.",
	}
	notACell = &words.Phrase{
		En: "Found “{0}” in row {1} of a board, where one of “{2}” is expected.",
		Ru: "В строке {1} поля стоит «{0}», а ожидается один из символов «{2}».",
	}
	wrongWidth = &words.Phrase{
		En: "The row has {0} {0|cell|cells} where {1} are expected.",
		Ru: "В строке {0} {0|клетка|клетки|клеток}, а ожидается {1}.",
	}
	notAScore = &words.Phrase{
		En: "Found “{0}” where the score is expected: a whole number, 0 or more.",
		Ru: "Здесь «{0}», а ожидается счёт: целое неотрицательное число.",
	}
)
