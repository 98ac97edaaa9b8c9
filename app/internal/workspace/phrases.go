package workspace

import "boardlab/solver/words"

var (
	tooLarge = &words.Phrase{
		En: "The input is larger than the limit of {0} MiB, and was not read. Undo brings your board back.",
		Ru: "Ввод больше предела в {0} МиБ и не прочитан. «Отменить» вернёт ваше поле.",
	}
	botFailed = &words.Phrase{
		En: "The Lines bot could not be loaded, or has stopped. Your board is safe in the address bar: reload the page to try again.",
		Ru: "Бот для Lines не загрузился или остановился. Поле сохранено в адресной строке: обновите страницу, чтобы попробовать снова.",
	}
	expectedRight = &words.Phrase{
		En: "The paste has an expected output too, and it is right. {0}",
		Ru: "Во вставленном тексте есть и ожидаемый ответ; он верен. {0}",
	}
	expectedWrong = &words.Phrase{
		En: "The paste has an expected output too, and it is wrong. {0}",
		Ru: "Во вставленном тексте есть и ожидаемый ответ; он неверен. {0}",
	}
	inLog        = &words.Phrase{En: "In the log, at line {0}: {1}", Ru: "В журнале, строка {0}: {1}"}
	answerHidden = &words.Phrase{En: "The answer is hidden. Try to find it.", Ru: "Ответ скрыт. Попробуйте его найти."}
)
