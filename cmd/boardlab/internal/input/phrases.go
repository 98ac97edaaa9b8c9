package input

import "boardlab/solver/words"

var (
	tooLarge = &words.Phrase{En: "{0}: The text is larger than the limit of {1} MiB.", Ru: "{0}: Текст больше предела в {1} МиБ."}
	isLog    = &words.Phrase{
		En: "This is a game log, not one position. Open it on the page, give it to “boardlab review”, or cut out the 11 lines of one position.",
		Ru: "Это журнал партии, а не одна позиция. Откройте его на странице, передайте команде «boardlab review» или вырежьте из него 11 строк одной позиции.",
	}
	otherPuzzle = &words.Phrase{
		En: "The link holds a board of {0}, not of {1}.",
		Ru: "В ссылке поле задачи {0}, а не {1}.",
	}
)

var unknownRules = &words.Phrase{
	En: "This board is from a user's own problem, whose rules Boardlab does not know.",
	Ru: "Это поле из задачи пользователя, а её правил Boardlab не знает.",
}
