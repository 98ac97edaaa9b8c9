package console

import "boardlab/solver/words"

var (
	verbatim   = &words.Phrase{En: "{0}", Ru: "{0}"}
	notice     = &words.Phrase{En: "notice: {0}", Ru: "замечание: {0}"}
	failure    = &words.Phrase{En: "error: {0}", Ru: "ошибка: {0}"}
	andMore    = &words.Phrase{En: "…and {0} more.", Ru: "…и ещё {0}."}
	outputLost = &words.Phrase{En: "Cannot write to standard output: {0}.", Ru: "Не удалось записать в стандартный вывод: {0}."}
)
