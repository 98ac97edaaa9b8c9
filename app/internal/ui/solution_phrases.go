package ui

import "boardlab/solver/words"

// The user's own solution.
var (
	testSolution = &words.Phrase{En: "Test my code", Ru: "Проверить код"}
	theCode      = &words.Phrase{En: "Code", Ru: "Код"}
	yourSolution = &words.Phrase{En: "Your solution", Ru: "Ваше решение"}
	theLanguage  = &words.Phrase{En: "Programming language", Ru: "Язык программирования"}
	openSource   = &words.Phrase{En: "Open a source file", Ru: "Открыть файл с кодом"}
	pasteSource  = &words.Phrase{En: "Paste or drop Python, C++ or C", Ru: "Код на Python, C++ или C"}
	findTheBug   = &words.Phrase{En: "Find the bug", Ru: "Найти ошибку"}
	runOnBoard   = &words.Phrase{En: "Run on this board", Ru: "На этом поле"}
	stopSearch   = &words.Phrase{En: "Stop", Ru: "Остановить"}
	bringBack    = &words.Phrase{En: "Bring back the previous code", Ru: "Вернуть прежний код"}

	staysHere     = &words.Phrase{En: "Your code never leaves this browser.", Ru: "Ваш код не покидает этот браузер."}
	firstDownload = &words.Phrase{En: "The first run of {0} downloads {1} MB.", Ru: "Первый запуск {0} скачает {1} МБ."}
	useTheHunt    = &words.Phrase{En: "Test your solution by hand, below.", Ru: "Проверьте решение вручную, ниже."}
	otherWays     = &words.Phrase{
		En: "You can test it by hand, under the code, or on the command line:",
		Ru: "Проверьте его вручную, под кодом, или в командной строке:",
	}
	stressCommand = &words.Phrase{En: "boardlab stress --puzzle {0} -- COMMAND", Ru: "boardlab stress --puzzle {0} -- КОМАНДА"}

	leaveEditor = &words.Phrase{En: "Ctrl+F searches. Esc, then Tab, leaves the code.", Ru: "Ctrl+F — поиск. Esc, затем Tab — выход из кода."}
	notUnicode  = &words.Phrase{
		En: "Some letters are lost, as the file's encoding is not UTF-8 or UTF-16. Save it as UTF-8, and open it again.",
		Ru: "Часть букв потеряна: кодировка файла не UTF-8 и не UTF-16. Сохраните его в UTF-8 и откройте снова.",
	}

	lineNumber    = &words.Phrase{En: "Line {0}", Ru: "Строка {0}"}
	goToLine      = &words.Phrase{En: "Go to this line", Ru: "Перейти к этой строке"}
	itPrinted     = &words.Phrase{En: "Its output", Ru: "Вывод программы"}
	standardError = &words.Phrase{En: "Its standard error", Ru: "Поток ошибок"}
	compilerSays  = &words.Phrase{En: "The compiler's messages", Ru: "Сообщения компилятора"}
	showTheTest   = &words.Phrase{En: "Show the test", Ru: "Показать тест"}
)

// The program's own boards.
var (
	itsBoards     = &words.Phrase{En: "Your program's boards", Ru: "Поля вашей программы"}
	boardOf       = &words.Phrase{En: "Board {0} of {1}", Ru: "Поле {0} из {1}"}
	previousBoard = &words.Phrase{En: "Your program's previous board", Ru: "Предыдущее поле программы"}
	nextBoard     = &words.Phrase{En: "Your program's next board", Ru: "Следующее поле программы"}
	showBoards    = &words.Phrase{En: "Show", Ru: "Показать"}
	hideBoards    = &words.Phrase{En: "Hide", Ru: "Скрыть"}

	comparePrinted = &words.Phrase{En: "Compare printed boards, in any language", Ru: "Сравнить напечатанные поля, на любом языке"}
	aboutPrinted   = &words.Phrase{
		En: "Run your program on the test shown, and let it print its board after each step. Other text may stand between the boards.",
		Ru: "Запустите программу на открытом тесте, и пусть она выводит поле после каждого шага. Между полями может быть любой текст.",
	}
	printedBoards = &words.Phrase{En: "Printed boards", Ru: "Напечатанные поля"}
	pastePrinted  = &words.Phrase{En: "Paste what it printed", Ru: "Вставьте её вывод"}
	compareAgain  = &words.Phrase{En: "Compare with this test", Ru: "Сравнить с этим тестом"}
	logLine       = &words.Phrase{En: "Line {0} of the prints", Ru: "Строка {0} вывода"}
	linesOfStep   = &words.Phrase{En: "This step's code:", Ru: "Код этого шага:"}
)

// editorPhrases are CodeMirror's, which it looks up by their English.
var editorPhrases = []*words.Phrase{
	{En: "Find", Ru: "Найти"},
	{En: "Replace", Ru: "Заменить на"},
	{En: "next", Ru: "далее"},
	{En: "previous", Ru: "назад"},
	{En: "all", Ru: "все"},
	{En: "match case", Ru: "с учётом регистра"},
	{En: "regexp", Ru: "регулярное выражение"},
	{En: "by word", Ru: "слово целиком"},
	{En: "replace", Ru: "заменить"},
	{En: "replace all", Ru: "заменить все"},
	{En: "close", Ru: "закрыть"},
	{En: "current match", Ru: "текущее совпадение"},
	{En: "on line", Ru: "в строке"},
	{En: "replaced $ matches", Ru: "заменено совпадений: $"},
	{En: "replaced match on line $", Ru: "заменено совпадение в строке $"},
	{En: "Go to line", Ru: "Перейти к строке"},
	{En: "go", Ru: "перейти"},
	{En: "Control character", Ru: "Управляющий символ"},
	{En: "Selection deleted", Ru: "Выделенное удалено"},
}
