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

// The program's own boards.
var (
	following     = &words.Phrase{En: "Following your program's board…", Ru: "Следим за полем вашей программы…"}
	noTest        = &words.Phrase{En: "First paste the test that your program was given.", Ru: "Сначала вставьте тест, на котором работала программа."}
	noBoardsInLog = &words.Phrase{
		En: "This text has no board of the test's size, {0}×{1}. Print each row on a line of its own, without padding.",
		Ru: "В этом тексте нет поля размером с тест, {0}×{1}. Выводите каждый ряд отдельной строкой, без рамки.",
	}

	rightBoard      = &words.Phrase{En: "By the rules", Ru: "По правилам"}
	ownBoard        = &words.Phrase{En: "In your program", Ru: "В вашей программе"}
	rightSoFar      = &words.Phrase{En: "Right so far.", Ru: "Пока всё верно."}
	firstDifference = &words.Phrase{En: "The first wrong board.", Ru: "Первое неверное поле."}
	afterDifference = &words.Phrase{En: "After the first wrong board.", Ru: "После первого неверного поля."}
)

// The user's own problem.
var (
	noReference    = &words.Phrase{En: "Paste a reference too: any right solution, or a slow and simple one.", Ru: "Вставьте ещё и эталон: любое верное решение, пусть медленное и простое."}
	problemChanged = &words.Phrase{En: "The problem has changed since this run.", Ru: "После этого запуска задача изменилась."}
	referenceSays  = &words.Phrase{En: "The reference gives no output here. {0}", Ru: "Эталон не даёт здесь ответа. {0}"}
)
