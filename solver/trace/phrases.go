package trace

import "boardlab/solver/words"

var (
	notFollowed = &words.Phrase{
		En: "Your program's board could not be followed. Print it after each step, and compare the printed boards.",
		Ru: "Не удалось проследить за полем вашей программы. Выводите его после каждого шага и сравните напечатанные поля.",
	}
	allRight      = &words.Phrase{En: "Every board of your program is right.", Ru: "Все поля вашей программы верны."}
	onlyTheAnswer = &words.Phrase{
		En: "Every board of your program is right, so the bug is in the counting or the printing.",
		Ru: "Все поля вашей программы верны, значит, ошибка в подсчёте или в выводе.",
	}
	onlyTheChoice = &words.Phrase{
		En: "Every board of your program is right for some move, so the bug is in the counting, the printing, or the way it numbers or chooses moves.",
		Ru: "Каждое поле вашей программы верно для какого-то хода, значит, ошибка в подсчёте, в выводе, в нумерации или в выборе хода.",
	}
	rightSoFar = &words.Phrase{
		En: "These boards are right, but they show only {0} of the {1} {1|round|rounds}.",
		Ru: "Эти поля верны, но раундов в них только {0} из {1}.",
	}
	neverLands = &words.Phrase{
		En: "Move {0}: your board never has the piece where this move lands it.",
		Ru: "Ход {0}: на вашем поле фигура ни разу не стоит так, как после этого хода.",
	}
	inRound       = &words.Phrase{En: "Round {0}", Ru: "Раунд {0}"}
	inRoundOfMove = &words.Phrase{En: "Move {0}, round {1}", Ru: "Ход {0}, раунд {1}"}
)

// faultPhrases has each sentence for one column, and for several.
var faultPhrases = map[Fault][2]*words.Phrase{
	Stayed: {
		{En: "{0}: cells that should vanish stayed, and column {1} is wrong.", Ru: "{0}: клетки, которые должны исчезнуть, остались, и столбец {1} неверен."},
		{En: "{0}: cells that should vanish stayed, and columns {1} are wrong.", Ru: "{0}: клетки, которые должны исчезнуть, остались, и столбцы {1} неверны."},
	},
	Vanished: {
		{En: "{0}: cells vanished that should stay, and column {1} is wrong.", Ru: "{0}: исчезли клетки, которые должны остаться, и столбец {1} неверен."},
		{En: "{0}: cells vanished that should stay, and columns {1} are wrong.", Ru: "{0}: исчезли клетки, которые должны остаться, и столбцы {1} неверны."},
	},
	NotFallen: {
		{En: "{0}: the right cells vanished, but column {1} did not fall all the way.", Ru: "{0}: исчезли нужные клетки, но столбец {1} не упал до конца."},
		{En: "{0}: the right cells vanished, but columns {1} did not fall all the way.", Ru: "{0}: исчезли нужные клетки, но столбцы {1} не упали до конца."},
	},
	Garbled: {
		{En: "{0}: the right cells vanished, but falling left wrong cells in column {1}.", Ru: "{0}: исчезли нужные клетки, но после падения в столбце {1} не те клетки."},
		{En: "{0}: the right cells vanished, but falling left wrong cells in columns {1}.", Ru: "{0}: исчезли нужные клетки, но после падения в столбцах {1} не те клетки."},
	},
	Unclear: {
		{En: "{0}: column {1} is wrong.", Ru: "{0}: столбец {1} неверен."},
		{En: "{0}: columns {1} are wrong.", Ru: "{0}: столбцы {1} неверны."},
	},
}
