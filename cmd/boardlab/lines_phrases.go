package main

import "boardlab/solver/words"

// Two bots in the arena.
var (
	notACommand = &words.Phrase{
		En: "“{0}” is not score, survive or a command with all its quotes closed.",
		Ru: "«{0}» — не score, не survive и не команда, в которой закрыты все кавычки.",
	}
	firstBot  = &words.Phrase{En: "The first bot", Ru: "Первый бот"}
	secondBot = &words.Phrase{En: "The second bot (--versus)", Ru: "Второй бот (--versus)"}
	bothBots  = &words.Phrase{En: "The first against the second", Ru: "Первый против второго"}
)

// The review of a log.
var (
	onlyLinesLogs = &words.Phrase{En: "Only lines has logs to review.", Ru: "Журналы для разбора есть только у lines."}
	reviewing     = &words.Phrase{En: "Reviewing", Ru: "Разбор"}
	logFault      = &words.Phrase{En: "Game {0}, turn {1}, line {2}: {3}", Ru: "Партия {0}, ход {1}, строка {2}: {3}"}
	logNoise      = &words.Phrase{En: "Game {0}, turn {1}: {3}", Ru: "Партия {0}, ход {1}: {3}"}
	moreFaults    = &words.Phrase{
		En: "Turns flagged besides these: {0}. --json lists them all.",
		Ru: "Других ходов с замечаниями: {0}. Все они есть в выводе --json.",
	}
)
