package losses

import "boardlab/solver/words"

// What a loss means, in each of the bot's styles.
var (
	SurviveUnit = &words.Phrase{
		En: "A loss is in percentage points of the chance to survive: to keep the board under 30 balls, or get it back there.",
		Ru: "Потеря считается в процентных пунктах шанса выжить: удержать на поле меньше 30 шаров или вернуться к этому.",
	}
	ScoreUnit = &words.Phrase{
		En: "A loss is in percentage points of the prize for a star: several lines that one ball completes. Where our bot builds none, it is of the chance to survive.",
		Ru: "Потеря считается в процентных пунктах приза за звезду — несколько линий, которые замыкает один шар. Где наш бот её не строит, считается шанс выжить.",
	}
)

var (
	movesRated = &words.Phrase{
		En: "Rated {0} {0|move|moves}; the mean loss is {1}.",
		Ru: "Оценено ходов: {0}; средняя потеря — {1}.",
	}
	badMove = &words.Phrase{
		En: "Game {0}, turn {1}: {2} loses {3}; {4} is better.",
		Ru: "Партия {0}, ход {1}: {2} теряет {3}; лучше {4}.",
	}
	turnOfLog = &words.Phrase{En: "{0} This is turn {1} of the log.", Ru: "{0} В журнале это ход {1}."}
)
