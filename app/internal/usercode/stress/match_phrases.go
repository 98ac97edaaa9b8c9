package stress

import "boardlab/solver/words"

var (
	playing = &words.Phrase{En: "Playing the judge's match: move {0} of {1}…", Ru: "Играем матч жюри: ход {0} из {1}…"}
	enough  = &words.Phrase{
		En: "It scored {0} in the judge's match, where {1} passes. The match's log is on the board.",
		Ru: "В матче жюри набрано очков: {0}, а нужно {1}. Журнал матча открыт на поле.",
	}
	tooFew = &words.Phrase{
		En: "Your bot scored {0} in the judge's match, and needs {1}",
		Ru: "В матче жюри бот набрал очков: {0}, а нужно {1}",
	}
	logOpen  = &words.Phrase{En: "Every move was legal. The match's log is on the board.", Ru: "Все ходы допустимы. Журнал матча открыт на поле."}
	botFails = &words.Phrase{En: "Your bot fails at move {0} of game {1}", Ru: "Бот ошибается на ходу {0} в партии {1}"}
)
