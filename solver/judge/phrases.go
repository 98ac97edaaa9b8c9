package judge

import "boardlab/solver/words"

// The format of an answer.
var (
	noOutput = &words.Phrase{
		En: "The output is empty; an answer is {0} {0|integer|integers}.",
		Ru: "Вывод пуст, а ответ — это {0} {0|целое число|целых числа|целых чисел}.",
	}
	tooLittle = &words.Phrase{
		En: "The output has {0} {0|number|numbers}; an answer has {1}.",
		Ru: "В выводе {0} {0|число|числа|чисел}, а в ответе их должно быть {1}.",
	}
	tooMuch = &words.Phrase{
		En: "An answer is {0} {0|integer|integers}, but the output goes on with “{1}”.",
		Ru: "Ответ — это {0} {0|целое число|целых числа|целых чисел}, а в выводе дальше идёт «{1}».",
	}
	notANumber = &words.Phrase{
		En: "The output has “{0}”; an answer is {1} plain {1|integer|integers} and nothing else.",
		Ru: "В выводе встретилось «{0}», а ответ — это {1} {1|целое число|целых числа|целых чисел} в обычной записи и ничего больше.",
	}
	tooFewRows = &words.Phrase{
		En: "The output has {0} {0|row|rows}; the board has {1}.",
		Ru: "В выводе {0} {0|строка|строки|строк}, а в поле их {1}.",
	}
	tooManyRows = &words.Phrase{
		En: "The board has {0} {0|row|rows}, but the output goes on with “{1}”.",
		Ru: "В поле {0} {0|строка|строки|строк}, а в выводе дальше идёт «{1}».",
	}
	notARow = &words.Phrase{
		En: "Row {0} of the output has “{1}” where it should have {2} {2|symbol|symbols} from “{3}”.",
		Ru: "В строке {0} вывода стоит «{1}», а нужно {2} {2|символ|символа|символов} из «{3}».",
	}
)

// Diagnoses.
var (
	withID   = &words.Phrase{En: "{0} ({1})", Ru: "{0} ({1})"}
	wouldGet = &words.Phrase{
		En: "This is what you would get if {0}.",
		Ru: "Такой ответ получится, если {0}.",
	}
	wouldGetByReading = &words.Phrase{
		En: "This is what you would get if {0}. That is only another reading of a point that the statement leaves open.",
		Ru: "Такой ответ получится, если {0}. Это лишь другое прочтение того, о чём условие молчит.",
	}
)

var noSuchProfile = &words.Phrase{
	En: "There is no profile “{0}” for {1}; there are {2}.",
	Ru: "У задачи {1} нет профиля «{0}»; есть {2}.",
}

var huntOver = &words.Phrase{En: "There is no test left to answer.", Ru: "Тестов больше не осталось."}

// What a judge refuses, though a person would not see it.
var (
	invisible = &words.Phrase{
		En: "Line {0} of the output has {1} ({2}). For a judge, only spaces, tabs and line ends separate words.",
		Ru: "В строке {0} вывода есть {1} ({2}). Для жюри слова разделяют только пробелы, табуляции и переводы строк.",
	}
	aNUL            = &words.Phrase{En: "a NUL character", Ru: "нулевой символ NUL"}
	aNoBreakSpace   = &words.Phrase{En: "a no-break space", Ru: "неразрывный пробел"}
	aZeroWidthSpace = &words.Phrase{En: "a zero-width space", Ru: "пробел нулевой ширины"}
	aByteOrderMark  = &words.Phrase{En: "a byte-order mark", Ru: "метка порядка байтов"}
	anotherSpace    = &words.Phrase{En: "a space that is not ASCII", Ru: "пробел не из ASCII"}

	trailingSpace = &words.Phrase{
		En: "Line {0} of the output ends with a space, which this judge rejects.",
		Ru: "Строка {0} вывода кончается пробелом, а это жюри такого не принимает.",
	}
	rowsOnOneLine = &words.Phrase{
		En: "Line {0} of the output has several rows; this judge wants each on a line of its own.",
		Ru: "В строке {0} вывода несколько строк поля, а это жюри ждёт каждую на отдельной строке.",
	}
)

// Faults.
var (
	crashed   = &words.Phrase{En: "The program crashed with {0}.", Ru: "Программа завершилась аварийно: {0}."}
	outOfTime = &words.Phrase{
		En: "The program hung or is too slow: it was still running at the time limit of {0} s.",
		Ru: "Программа зависла или работает слишком долго: она не уложилась в лимит времени, {0} с.",
	}
	idle = &words.Phrase{
		En: "The program hung: it was still waiting after {0} s on the clock, far past the time limit.",
		Ru: "Программа зависла: прошло {0} с, намного больше лимита времени, а она всё ещё чего-то ждёт.",
	}
	outOfMemory = &words.Phrase{
		En: "The program took too much memory: more than the memory limit of {0} MiB.",
		Ru: "Программа заняла слишком много памяти: больше лимита памяти в {0} МиБ.",
	}
	endlessOutput = &words.Phrase{
		En: "The program's output is endless: it was stopped at the limit of {0} KiB.",
		Ru: "Программа печатает без конца: она остановлена на пределе в {0} КиБ.",
	}
	wrongFile = &words.Phrase{
		En: "The program wrote only to the file “{0}”, which the judge does not read. {1}",
		Ru: "Программа писала только в файл «{0}», а его жюри не читает. {1}",
	}
	mixedStreams = &words.Phrase{
		En: "The program mixes a file with a standard stream. A judge has either {0} and {1}, or standard input and output.",
		Ru: "Программа работает и с файлом, и со стандартным потоком. У жюри есть либо {0} и {1}, либо стандартные ввод и вывод.",
	}
)

// Where the test and the answer go.
var (
	onlyStreams = &words.Phrase{
		En: "The judge uses standard input and output, and no files.",
		Ru: "Жюри работает со стандартными вводом и выводом, без файлов.",
	}
	streamsOrFiles = &words.Phrase{
		En: "The judge uses standard input and output, or {0} and {1}, and no other files.",
		Ru: "Жюри работает со стандартными вводом и выводом или с {0} и {1}; других файлов нет.",
	}
	usedFiles           = &words.Phrase{En: "The answers were read from {0}.", Ru: "Ответы взяты из {0}."}
	usedStreams         = &words.Phrase{En: "The answers were read from standard output.", Ru: "Ответы взяты из стандартного вывода."}
	usedStreamsNotFiles = &words.Phrase{
		En: "The answers were read from standard output. The original judge has a solution read {0} and write {1}.",
		Ru: "Ответы взяты из стандартного вывода. В исходной задаче решение читает {0} и пишет {1}.",
	}
)

// Remarks on a failure. Scripts look for the word "flaky" in every language.
var (
	labelled  = &words.Phrase{En: "{0}: {1}", Ru: "{0}: {1}"}
	boardSize = &words.Phrase{En: "{0}×{1} with {2} filled {2|cell|cells}", Ru: "{0}×{1} и {2} {2|занятая клетка|занятые клетки|занятых клеток}"}

	unknownMistake = &words.Phrase{
		En: "No known mistake fits all of your answers. Step through the replay to see where it goes wrong.",
		Ru: "Ни одна из известных ошибок не объясняет все ваши ответы. Пройдите разбор по шагам и найдите расхождение.",
	}
	useStderr = &words.Phrase{
		En: "A judge reads all of standard output. Remove prompts and debug lines, or print them to standard error.",
		Ru: "Жюри читает весь стандартный вывод. Уберите приглашения и отладочную печать или выводите их в поток ошибок (stderr).",
	}
	neverAnswered = &words.Phrase{En: "The program answered no test. {0}", Ru: "Программа не ответила ни на один тест. {0}"}
	unfinished    = &words.Phrase{En: "The search ended early, so a smaller test may fail too.", Ru: "Поиск прерван, так что может найтись тест и поменьше."}

	flaky = &words.Phrase{
		En: "flaky: The program failed a test, and then passed it when run again alone. The failure was:",
		Ru: "flaky: Программа не прошла тест, а при повторном запуске в одиночку прошла его. Ошибка была такой:",
	}
	flakyCauses = &words.Phrase{En: "The test is not to blame. The usual causes:", Ru: "Дело не в тесте. Обычные причины:"}
	byChance    = &words.Phrase{
		En: "An uninitialised variable, an index out of bounds, or random numbers with no fixed seed.",
		Ru: "Неинициализированная переменная, выход за границы массива или случайные числа без постоянного seed.",
	}
	bySlowRun = &words.Phrase{
		En: "A dependence on the clock, or a running time that is close to the limit.",
		Ru: "Зависимость от часов или время работы на грани лимита.",
	}
)
