package help

import "boardlab/solver/words"

var (
	usage       = &words.Phrase{En: "Usage: {0}", Ru: "Вызов: {0}"}
	commands    = &words.Phrase{En: "Commands:", Ru: "Команды:"}
	arguments   = &words.Phrase{En: "Arguments:", Ru: "Аргументы:"}
	ownFlags    = &words.Phrase{En: "Flags:", Ru: "Флаги:"}
	sharedFlags = &words.Phrase{En: "Flags of every command:", Ru: "Флаги всех команд:"}
	withDefault = &words.Phrase{En: "{0} Default: {1}.", Ru: "{0} По умолчанию: {1}."}

	verbatim    = &words.Phrase{En: "{0}", Ru: "{0}"}
	aboutFlag   = &words.Phrase{En: "{0}: {1}", Ru: "{0}: {1}"}
	noValue     = &words.Phrase{En: "{0} needs a value.", Ru: "После {0} нужно значение."}
	unknownFlag = &words.Phrase{En: "There is no flag {0}.", Ru: "Флага {0} нет."}
	unexpected  = &words.Phrase{En: "Unexpected argument “{0}”.", Ru: "Непонятный аргумент «{0}»."}
	missing     = &words.Phrase{En: "The call lacks {0}.", Ru: "В вызове не хватает {0}."}
	didYouMean  = &words.Phrase{En: "{0} Did you mean {1}?", Ru: "{0} Может быть, {1}?"}
)
