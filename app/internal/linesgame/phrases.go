package linesgame

import "boardlab/solver/words"

var (
	botFailed = &words.Phrase{
		En: "The Lines bot could not be loaded, or has stopped. Your work is safe: reload the page to try again.",
		Ru: "Бот для Lines не загрузился или остановился. Ваша работа сохранена: обновите страницу, чтобы попробовать снова.",
	}
	inLog       = &words.Phrase{En: "In the log, at line {0}: {1}", Ru: "В журнале, строка {0}: {1}"}
	moveMissing = &words.Phrase{En: "The move is missing, which ends the game.", Ru: "Ход не сделан, и на этом партия заканчивается."}
	lastOfGame  = &words.Phrase{
		En: "In all games of a match but the last, the judge only checks move {0}. It is never played, and scores nothing.",
		Ru: "Во всех партиях матча, кроме последней, ход {0} жюри только проверяет: он не выполняется и очков не приносит.",
	}
	judgeSkips = &words.Phrase{En: "The judge does not play this move.", Ru: "Этот ход жюри не выполняет."}
	logLeft    = &words.Phrase{
		En: "You are playing on from this move. Undo brings the log back.",
		Ru: "Вы продолжаете игру с этого хода. «Отменить» вернёт журнал.",
	}

	preview      = &words.Phrase{En: "Preview: {0}", Ru: "Просмотр: {0}"}
	notPlayed    = &words.Phrase{En: "{0} This move has not been played.", Ru: "{0} Этот ход ещё не сделан."}
	betterMove   = &words.Phrase{En: "Better: {0}", Ru: "Лучше: {0}"}
	playedLoses  = &words.Phrase{En: "{0} The move played loses {1}.", Ru: "{0} Сделанный ход теряет {1}."}
	playedBy     = &words.Phrase{En: "{0}: {1}", Ru: "{0}: {1}"}
	byHand       = &words.Phrase{En: "The player's move", Ru: "Ход игрока"}
	scoringBot   = &words.Phrase{En: "The bot's move (score)", Ru: "Ход бота (на очки)"}
	survivingBot = &words.Phrase{En: "The bot's move (survival)", Ru: "Ход бота (на выживание)"}

	ballInHand = &words.Phrase{
		En: "The ball at ({0}, {1}) can reach {2} {2|cell|cells}. Choose one, or press Esc.",
		Ru: "Шару в ({0}, {1}) {2|доступна|доступны|доступны} {2} {2|клетка|клетки|клеток}. Выберите клетку или нажмите Esc.",
	}
	twoSentences          = &words.Phrase{En: "{0} {1}", Ru: "{0} {1}"}
	moveScored            = &words.Phrase{En: "This move scored {0} {0|point|points}.", Ru: "Этот ход принёс {0} {0|очко|очка|очков}."}
	moveScoredNothing     = &words.Phrase{En: "This move scored nothing.", Ru: "Этот ход не принёс очков."}
	moveWouldScore        = &words.Phrase{En: "{0} It scores {1} {1|point|points}.", Ru: "{0} Это даёт {1} {1|очко|очка|очков}."}
	lastMoveScored        = &words.Phrase{En: "The last move scored {0} {0|point|points}.", Ru: "Прошлый ход принёс {0} {0|очко|очка|очков}."}
	lastMoveScoredNothing = &words.Phrase{
		En: "The last move made no line, so new balls came.",
		Ru: "Прошлый ход не собрал линию, и появились новые шары.",
	}
	yourTurn   = &words.Phrase{En: "Your move: choose a ball, then a cell.", Ru: "Ваш ход: выберите шар, затем клетку."}
	botToMove  = &words.Phrase{En: "The bot is playing.", Ru: "Играет бот."}
	gameIsOver = &words.Phrase{En: "The game is over, with {0} {0|point|points}.", Ru: "Игра окончена: {0} {0|очко|очка|очков}."}
)
