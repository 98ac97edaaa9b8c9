package main

import "boardlab/solver/words"

// Wrong calls.
var (
	seeHelp    = &words.Phrase{En: "See “{0} --help”.", Ru: "См. «{0} --help»."}
	notAChoice = &words.Phrase{En: "“{0}” is not one of {1}.", Ru: "«{0}» не подходит; можно {1}."}
	notANumber = &words.Phrase{En: "“{0}” is not a whole number from {1} to {2}.", Ru: "«{0}» не подходит; нужно целое число от {1} до {2}."}
	notATime   = &words.Phrase{
		En: "“{0}” is not a time above zero, such as 2, 0.5 or 200ms.",
		Ru: "«{0}» не подходит; нужно время больше нуля, например 2, 0.5 или 200ms.",
	}
	notASize = &words.Phrase{
		En: "“{0}” is not a size of at least 1M, such as 256M or 2G.",
		Ru: "«{0}» не подходит; нужен размер не меньше 1M, например 256M или 2G.",
	}
	openQuote    = &words.Phrase{En: "“{0}” is not a command with all its quotes closed.", Ru: "«{0}» — не команда, в которой закрыты все кавычки."}
	notAFileName = &words.Phrase{
		En: "“{0}” is not a plain file name, such as tetris.in.",
		Ru: "«{0}» не подходит; нужно имя файла без папки, например tetris.in.",
	}
	sameFile   = &words.Phrase{En: "The input and output files need different names.", Ru: "У входного и выходного файлов должны быть разные имена."}
	badTitle   = &words.Phrase{En: "A title must be UTF-8 text of at most {0} KiB.", Ru: "Заголовок должен быть текстом в UTF-8 не длиннее {0} КиБ."}
	needReport = &words.Phrase{En: "-appes needs a REPORT file.", Ru: "Для -appes нужен файл REPORT."}
	kattisCall = &words.Phrase{
		En: "With --kattis, the arguments are INPUT ANSWER FEEDBACK_DIR.",
		Ru: "С --kattis нужны аргументы INPUT ANSWER FEEDBACK_DIR.",
	}
	conflict     = &words.Phrase{En: "{0} cannot be used with {1}.", Ru: "{0} нельзя указывать вместе с {1}."}
	needPuzzle   = &words.Phrase{En: "Name the puzzle: --puzzle {0}.", Ru: "Укажите задачу: --puzzle {0}."}
	needOut      = &words.Phrase{En: "Name a folder for the tests: --out DIR.", Ru: "Укажите папку для тестов: --out DIR."}
	onlyLines    = &words.Phrase{En: "The arena plays only lines.", Ru: "На арене играют только в lines."}
	wouldReplace = &words.Phrase{En: "{0} already exists. Choose another name, or add --force to replace it.", Ru: "Файл {0} уже есть. Выберите другое имя или добавьте --force, чтобы заменить его."}
	oneStdin     = &words.Phrase{En: "Only one of the files can be standard input.", Ru: "Стандартным вводом может быть только один из файлов."}
)

// Inputs and verdicts.
var (
	named     = &words.Phrase{En: "{0}: {1}", Ru: "{0}: {1}"}
	typeInput = &words.Phrase{
		En: "Paste the input or a link, then press Ctrl-D on a new line (on Windows, Ctrl-Z and Enter).",
		Ru: "Вставьте входные данные или ссылку и нажмите Ctrl-D на новой строке (в Windows — Ctrl-Z и Enter).",
	}
	expectedOutput = &words.Phrase{
		En: "The text also has an expected output. Its verdict is {0}",
		Ru: "В тексте есть и ожидаемый ответ. Его вердикт — {0}",
	}
	scoreTooLow = &words.Phrase{
		En: "The score after this move is {0}; the answer file asks for at least {1}.",
		Ru: "Счёт после этого хода — {0}, а файл с ответом требует не меньше {1}.",
	}
	reportKept = &words.Phrase{
		En: "{0} is not an earlier report, so it was left as it is.",
		Ru: "Файл {0} не похож на прежний отчёт, поэтому он не перезаписан.",
	}
	wrongAnswerFile = &words.Phrase{En: "The answer file {0} is wrong. {1}", Ru: "Ответ в файле {0} неверен. {1}"}
	replayAt        = &words.Phrase{En: "Replay: {0}", Ru: "Разбор: {0}"}
)

// Printed boards.
var (
	noCascade       = &words.Phrase{En: "{0} has no cascade to compare.", Ru: "В задаче {0} нет каскада, сравнивать нечего."}
	printedAt       = &words.Phrase{En: "That board starts at line {0} of what was printed.", Ru: "Это поле начинается в строке {0} отладочного вывода."}
	rightStepAt     = &words.Phrase{En: "The right board: {0}", Ru: "Правильное поле: {0}"}
	noBoardsPrinted = &words.Phrase{
		En: "The log has no board of {0} {0|row|rows} and {1} {1|column|columns}. Print each row on a line of its own, with the symbols of the input.",
		Ru: "В журнале нет поля размером {0}×{1}. Выводите каждую строку поля отдельно, теми же символами, что во входных данных.",
	}
)

// Progress.
var (
	generating  = &words.Phrase{En: "Generating", Ru: "Генерация"}
	stressing   = &words.Phrase{En: "Testing", Ru: "Проверка"}
	shrinking   = &words.Phrase{En: "Failed; shrinking: {0}", Ru: "Есть ошибка; упрощаем: {0}"}
	playing     = &words.Phrase{En: "Playing", Ru: "Игра"}
	interrupted = &words.Phrase{En: "Interrupted.", Ru: "Прервано."}
)

// Stress and the arena.
var (
	allPassed = &words.Phrase{
		En: "ok: {0} {0|test|tests} passed (seed {1}).",
		Ru: "ok: {0|пройден|пройдено|пройдено} {0} {0|тест|теста|тестов} (seed {1}).",
	}
	testFails       = &words.Phrase{En: "Test {0} fails:", Ru: "Тест {0} не пройден:"}
	shrunkTestFails = &words.Phrase{En: "Test {0} fails. Shrunk from {1} to {2}:", Ru: "Тест {0} не пройден. Было {1}, после упрощения {2}:"}
	yourOutput      = &words.Phrase{En: "Your output:", Ru: "Ваш ответ:"}
	rightOutput     = &words.Phrase{En: "The right output:", Ru: "Правильный ответ:"}
	itsStderr       = &words.Phrase{En: "The end of the program's standard error:", Ru: "Конец потока ошибок программы:"}
	boardsCompared  = &words.Phrase{
		En: "Rows {0}–{1} of your board, of the right one, and an x where they differ:",
		Ru: "Строки {0}–{1} вашего поля и правильного; x отмечает различия:",
	}
	emptyFolder = &words.Phrase{
		En: "Each run starts in an empty folder. If your judge has other files, name them with --input-file and --output-file.",
		Ru: "Каждый запуск идёт в пустой папке. Если у вашего жюри другие файлы, укажите их в --input-file и --output-file.",
	}
	failedRunAt = &words.Phrase{En: "The run that failed: {0}", Ru: "Неудачный запуск: {0}"}
	savedAs     = &words.Phrase{En: "Saved as {0}", Ru: "Тест сохранён в {0}"}
	forfeit     = &words.Phrase{En: "Game {0} (seed {1}), move {2}: {3}. {4}", Ru: "Партия {0} (seed {1}), ход {2}: {3}. {4}"}
	logTooLarge = &words.Phrase{
		En: "The log is larger than the {0} MiB that the page opens. Play one game again with its --seed and --games 1.",
		Ru: "Журнал больше {0} МиБ, и страница его не откроет. Повторите нужную партию с её --seed и --games 1.",
	}
)

// Folders of tests.
var (
	testsWritten  = &words.Phrase{En: "Wrote {0} {0|test|tests} to {1}, starting with {2}.", Ru: "В папку {1} {0|записан|записано|записано} {0} {0|тест|теста|тестов}, начиная с {2}."}
	testsReplaced = &words.Phrase{
		En: "This replaced {0} {0|test|tests} of the same {0|name|names}.",
		Ru: "При этом {0|заменён|заменено|заменено} {0} {0|прежний тест|прежних теста|прежних тестов}.",
	}
	badTest      = &words.Phrase{En: "The input {0} has no answer. {1}", Ru: "У теста {0} нет ответа. {1}"}
	invalidTest  = &words.Phrase{En: "{0} would not pass validate. {1}", Ru: "{0} не пройдёт validate. {1}"}
	noAnswerFile = &words.Phrase{En: "{0} has no answer file.", Ru: "У теста {0} нет файла с ответом."}
	caught       = &words.Phrase{En: "caught    {0}, by {1}", Ru: "поймана     {0}, тестом {1}"}
	survives     = &words.Phrase{
		En: "SURVIVES  {0}: a solution passes even if {1}. This test catches it:",
		Ru: "НЕ ПОЙМАНА  {0}: решение пройдёт, даже если {1}. Её ловит такой тест:",
	}
	graded = &words.Phrase{
		En: "{0} {0|test catches|tests catch} {1} of the {2} known mistakes.",
		Ru: "Поймано известных ошибок: {1} из {2}; тестов: {0}.",
	}
	equals        = &words.Phrase{En: "{0} = {1}", Ru: "{0} = {1}"}
	limitsMissed  = &words.Phrase{En: "No test reaches these limits of the statement: {0}.", Ru: "Ни один тест не достигает этих ограничений условия: {0}."}
	limitsReached = &words.Phrase{En: "The tests reach every limit of the statement.", Ru: "Тесты достигают всех ограничений условия."}
	faultyTests   = &words.Phrase{
		En: "{0} faulty {0|test was|tests were} not counted.",
		Ru: "Не {0|учтён|учтено|учтено} {0} {0|неверный тест|неверных теста|неверных тестов}.",
	}
	nothingToGrade = &words.Phrase{
		En: "Checked {0} {0|test|tests}. This puzzle has many right answers, so there are no mistakes to grade by.",
		Ru: "{0|Проверен|Проверено|Проверено} {0} {0|тест|теста|тестов}. В этой задаче много верных ответов, поэтому по известным ошибкам тесты не оцениваются.",
	}
)

// A user's own problem. Scripts look for the first words, "ok" and "differ", in every language.
var (
	needReference = &words.Phrase{En: "Name a right solution: --reference 'COMMAND'.", Ru: "Укажите верное решение: --reference 'КОМАНДА'."}
	needSample    = &words.Phrase{En: "Give a sample input, --sample FILE, or a --generator.", Ru: "Укажите пример ввода, --sample ФАЙЛ, или --generator."}
	emptySample   = &words.Phrase{En: "{0} has no sample input.", Ru: "В файле {0} нет примера ввода."}
	notARule      = &words.Phrase{En: "“{0}” is not NAME=RULE with one of the names {1}.", Ru: "«{0}» не подходит; нужно ИМЯ=ПРАВИЛО с одним из имён {1}."}

	ownPassed       = &words.Phrase{En: "ok: {0} The seed was {1}.", Ru: "ok: {0} Seed — {1}."}
	ownDiffers      = &words.Phrase{En: "differ (test {1}): {0}", Ru: "differ (тест {1}): {0}"}
	ownWrong        = &words.Phrase{En: "wrong (test {1}): {0}", Ru: "wrong (тест {1}): {0}"}
	referenceOutput = &words.Phrase{En: "The reference's output:", Ru: "Ответ эталона:"}
	titled          = &words.Phrase{En: "{0}:", Ru: "{0}:"}
	boardAt         = &words.Phrase{En: "The board: {0}", Ru: "Поле: {0}"}
	rulesUsed       = &words.Phrase{En: "The rules, which --rule NAME=RULE changes:", Ru: "Правила; их меняет --rule ИМЯ=ПРАВИЛО:"}
	ifNotLegal      = &words.Phrase{En: "If the board is not legal, mend a rule or try another --seed.", Ru: "Если поле недопустимо, поправьте правило или возьмите другой --seed."}
	stillShrinking  = &words.Phrase{En: "Shrinking", Ru: "Упрощение"}
)
