package workspace

import "boardlab/solver/words"

// Notices.
var (
	tooLarge = &words.Phrase{
		En: "The input is larger than the limit of {0} MiB, and was not read. Undo brings your board back.",
		Ru: "Ввод больше предела в {0} МиБ и не прочитан. «Отменить» вернёт ваше поле.",
	}
	expectedRight = &words.Phrase{
		En: "The paste has an expected output too, and it is right. {0}",
		Ru: "Во вставленном тексте есть и ожидаемый ответ; он верен. {0}",
	}
	expectedWrong = &words.Phrase{
		En: "The paste has an expected output too, and it is wrong. {0}",
		Ru: "Во вставленном тексте есть и ожидаемый ответ; он неверен. {0}",
	}
	timelineEnded = &words.Phrase{
		En: "The game or log has ended, and only this board is left. Undo brings it back.",
		Ru: "Партия или журнал закрыты, осталось только поле. «Отменить» вернёт их.",
	}
	turnsReplaced = &words.Phrase{
		En: "This move has replaced the later turns. Undo brings them back.",
		Ru: "Этот ход заменил все последующие. «Отменить» вернёт их.",
	}
	damagedBoard = &words.Phrase{
		En: "The stored board is damaged. Change the text to read it again.",
		Ru: "Сохранённое поле повреждено. Измените текст, чтобы прочитать его заново.",
	}
	cannotOpen = &words.Phrase{
		En: "This board could not be read from the browser's storage.",
		Ru: "Не удалось прочитать это поле из хранилища браузера.",
	}
	linkDisplaced = &words.Phrase{
		En: "The link is open. Undo brings your own board back, and it is in “My boards” too.",
		Ru: "Ссылка открыта. «Отменить» вернёт ваше поле; оно есть и в списке «Мои поля».",
	}
	stampTooLarge = &words.Phrase{
		En: "This stamp does not fit on the board. Turn it, or make the board larger.",
		Ru: "Фигура не помещается на поле. Поверните её или увеличьте поле.",
	}
)

// The boards.
var (
	bestMove    = &words.Phrase{En: "Best move: {0}", Ru: "Лучший ход: {0}"}
	botMove     = &words.Phrase{En: "The bot's move: {0}", Ru: "Ход бота: {0}"}
	otherMove   = &words.Phrase{En: "Move {0}", Ru: "Ход {0}"}
	yourMove    = &words.Phrase{En: "Your move: {0}", Ru: "Ваш ход: {0}"}
	playedMove  = &words.Phrase{En: "Played: {0}", Ru: "Сыграно: {0}"}
	rightBoard  = &words.Phrase{En: "The right board", Ru: "Верное поле"}
	yourBoard   = &words.Phrase{En: "Your board", Ru: "Ваше поле"}
	cellsDiffer = &words.Phrase{
		En: "It differs from the right final board in {0} {0|cell|cells}, marked in red.",
		Ru: "Отличается от верного итогового поля в {0} {0|клетке|клетках|клетках}; отличия обведены красным.",
	}

	legalButUnplayed = &words.Phrase{
		En: "The move is legal, but the judge did not play it, so it scored nothing.",
		Ru: "Ход допустим, но жюри его не выполнило, и очков он не принёс.",
	}

	answerHidden  = &words.Phrase{En: "The answer is hidden. Try to find it.", Ru: "Ответ скрыт. Попробуйте его найти."}
	tryAgain      = &words.Phrase{En: "Try again, or reveal the answer.", Ru: "Попробуйте ещё раз или откройте ответ."}
	mayBeBettered = &words.Phrase{
		En: "{0} The judge accepts any legal move, so there may be a better one. Reveal the answer to see the bot's.",
		Ru: "{0} Жюри принимает любой допустимый ход, так что может найтись и лучший. Откройте ответ, чтобы увидеть ход бота.",
	}
)

// The user's own problem.
var (
	mazeExample     = &words.Phrase{En: "A maze, with a bug to find", Ru: "Лабиринт: найдите ошибку"}
	problemReplaced = &words.Phrase{
		En: "This starts a new problem with the same programs, and the last one is in My boards. For a second sample, undo and press “Add a sample”.",
		Ru: "Начата новая задача с теми же программами, а прежняя осталась в «Моих полях». Если это второй пример, отмените вставку и нажмите «Добавить пример».",
	}
	referenceDiffers = &words.Phrase{En: "The reference does not give this sample's output. {0}", Ru: "Эталон даёт не тот ответ, что в примере. {0}"}
	sampleTooLong    = &words.Phrase{En: "A sample may have at most {0} KiB.", Ru: "Пример может занимать не больше {0} КиБ."}
	notAGrid         = &words.Phrase{En: "This input is not a grid that can be drawn.", Ru: "Этот ввод нельзя нарисовать как поле."}
)
