package session

import "boardlab/solver/words"

// NoRunners is what a site without runners says.
var NoRunners = &words.Phrase{
	En: "This copy of Boardlab was built without npm, so it cannot run code.",
	Ru: "Эта копия Boardlab собрана без npm и не умеет запускать код.",
}

var (
	noSource      = &words.Phrase{En: "Paste your solution's code first", Ru: "Сначала вставьте код решения"}
	noBoard       = &words.Phrase{En: "There is no valid board to run it on", Ru: "Нет корректного поля для запуска"}
	cannotOpen    = &words.Phrase{En: "This version could not be read from the browser's storage.", Ru: "Не удалось прочитать эту версию из хранилища браузера."}
	tooLong       = &words.Phrase{En: "Source code may be at most {0} KiB long.", Ru: "Код может занимать не больше {0} КиБ."}
	codeChanged   = &words.Phrase{En: "The code has changed since this run", Ru: "После этого запуска код изменился"}
	boardChanged  = &words.Phrase{En: "The board has changed since this run", Ru: "После этого запуска поле изменилось"}
	otherLanguage = &words.Phrase{
		En: "This looks like {0}, and the page runs only Python, C++ and C.",
		Ru: "Похоже, это {0}, а страница запускает только Python, C++ и C.",
	}
)
