package main

import "boardlab/cmd/boardlab/internal/help"

var helpTexts = help.Texts{
	"boardlab": {
		En: "Solves contest puzzles on grids, and finds out why your answer is wrong.",
		Ru: "Решает олимпиадные задачи на клетчатых полях и выясняет, почему ваш ответ неверен.",
	},
	"boardlab more": {
		En: "Run “boardlab COMMAND --help” for a command's own flags. The exit status is 0 for success, 1 for bad input or a failure found, and 2 for a wrong call; check and validate follow testlib.",
		Ru: "Флаги команды покажет «boardlab COMMAND --help». Код возврата: 0 — успех, 1 — неверный ввод или найдена ошибка, 2 — неверный вызов; у check и validate коды как в testlib.",
	},
	"--puzzle": {
		En: "One of: {0}. Where there is an input, it is recognised from the text.",
		Ru: "Одна из: {0}. Если есть входные данные, задача распознаётся по ним.",
	},
	"--base": {
		En: "The page that links lead to; otherwise $BOARDLAB_URL.",
		Ru: "Страница, на которую ведут ссылки; иначе $BOARDLAB_URL.",
	},
	"--lang":    {En: "The language of messages; otherwise the locale's.", Ru: "Язык сообщений; иначе язык системы."},
	"--help":    {En: "Show this help.", Ru: "Показать эту справку."},
	"--version": {En: "Show the version.", Ru: "Показать версию."},

	"INPUT": {
		En: "A file or a share link; “-” or nothing means standard input.",
		Ru: "Файл или ссылка; «-» или ничего — стандартный ввод.",
	},
	"COMMAND": {
		En: "The program and its arguments. It runs with no shell, in an empty folder.",
		Ru: "Программа и её аргументы. Запускается без оболочки, в пустой папке.",
	},
	"--style": {
		En: "Whether the Lines bot plays for points (the default) or for a long game.",
		Ru: "Цель бота Lines: очки (по умолчанию) или долгая партия.",
	},
	"--effort": {
		En: "How far the Lines bot looks. The default, normal, fits the judge's 0.2 s.",
		Ru: "Насколько далеко считает бот Lines. По умолчанию normal: укладывается в 0,2 с жюри.",
	},
	"--profile": {
		En: "The kind of test; “gen --profiles” lists them.",
		Ru: "Вид тестов; список покажет «gen --profiles».",
	},
	"--seed":       {En: "The same seed gives the same tests.", Ru: "Одно и то же значение даёт одни и те же тесты."},
	"--time-limit": {En: "On the clock, for one run: 2, 0.5, 200ms. By default, the judge's limit on processor time.", Ru: "По часам, на один запуск: 2, 0.5, 200ms. По умолчанию лимит жюри на время процессора."},
	"--workers":    {En: "How many run at once; by default, one for each core.", Ru: "Сколько запусков идёт одновременно; по умолчанию по числу ядер."},
	"--files": {
		En: "Insist on the files that the statement names, or else on input.txt and output.txt.",
		Ru: "Требовать файлы из условия, а если их там нет — input.txt и output.txt.",
	},
	"--input-file": {
		En: "As --files, with this name for the input; “-” means standard input.",
		Ru: "Как --files, но с таким именем входного файла; «-» — стандартный ввод.",
	},
	"--output-file": {
		En: "As --files, with this name for the output; “-” means standard output.",
		Ru: "Как --files, но с таким именем выходного файла; «-» — стандартный вывод.",
	},
	"--memory-limit": {En: "For one run: 256M, 2G. By default, the judge's limit.", Ru: "На один запуск: 256M, 2G. По умолчанию лимит жюри."},
	"--force":        {En: "Replace a file that is already there.", Ru: "Заменить файл, если он уже есть."},
	"--testset":      {En: "Accepted for testlib's callers, and ignored.", Ru: "Принимается ради совместимости с testlib и ни на что не влияет."},
	"--group":        {En: "Accepted and ignored, like --testset.", Ru: "Как и --testset, ни на что не влияет."},

	"solve": {En: "Print exactly what the judge expects.", Ru: "Вывести ровно то, чего ждёт жюри."},

	"link":          {En: "Print a share link, or the board that a link holds.", Ru: "Вывести ссылку на поле или поле из ссылки."},
	"link --decode": {En: "Print the board as clean judge input.", Ru: "Вывести поле в точном формате жюри."},
	"link --title":  {En: "A heading for the page, such as a task for a class.", Ru: "Заголовок страницы, например задание для класса."},
	"link --hide":   {En: "Hide the answer until the reader asks for it.", Ru: "Скрыть ответ, пока его не попросят показать."},

	"check":         {En: "Judge an output, and explain what is wrong with it.", Ru: "Проверить ответ и объяснить, что в нём не так."},
	"check INPUT":   {En: "A file or a share link; “-” means standard input.", Ru: "Файл или ссылка; «-» — стандартный ввод."},
	"check OUTPUT":  {En: "A file with your output; “-” means standard input.", Ru: "Файл с вашим ответом; «-» — стандартный ввод."},
	"check ANSWER":  {En: "A file with the jury's answer, which is checked too.", Ru: "Файл с ответом жюри; он тоже проверяется."},
	"check REPORT":  {En: "A file to write the verdict to as well.", Ru: "Файл, в который тоже запишется вердикт."},
	"check --appes": {En: "Write REPORT as testlib's XML. Judges spell it -appes.", Ru: "Записать REPORT в XML, как testlib. Можно писать -appes."},
	"check --kattis": {
		En: "Work as Kattis and DOMjudge expect: the arguments are INPUT ANSWER FEEDBACK_DIR, the output is on standard input, and the status is 42 or 43.",
		Ru: "Работать, как ждут Kattis и DOMjudge: аргументы INPUT ANSWER FEEDBACK_DIR, ответ участника на стандартном вводе, код возврата 42 или 43.",
	},
	"check more": {
		En: "The verdict goes to standard error. The exit status is testlib's: 0 ok, 1 wrong answer, 2 wrong output format, 3 FAIL.",
		Ru: "Вердикт выводится в поток ошибок. Код возврата как в testlib: 0 ok, 1 wrong answer, 2 wrong output format, 3 FAIL.",
	},

	"validate": {En: "Check a test's exact format and limits.", Ru: "Проверить точный формат и ограничения теста."},
	"validate --kattis": {
		En: "Exit with 42 for a valid test and 43 for another, as Kattis and DOMjudge expect.",
		Ru: "Возвращать 42 для корректного теста и 43 для некорректного, как ждут Kattis и DOMjudge.",
	},
	"validate --testOverviewLogFileName": {En: "Write which limits the test reaches, for Polygon.", Ru: "Записать для Polygon, каких ограничений достигает тест."},
	"validate --testMarkupFileName":      {En: "Write the test with testlib's markup, for Polygon.", Ru: "Записать для Polygon тест с разметкой testlib."},
	"validate more": {
		En: "The exit status is testlib's: 0 for a valid test, otherwise 3.",
		Ru: "Код возврата как в testlib: 0, если тест корректен, иначе 3.",
	},

	"gen":            {En: "Generate valid tests.", Ru: "Сгенерировать корректные тесты."},
	"gen --profiles": {En: "List the puzzle's kinds of test.", Ru: "Показать виды тестов этой задачи."},
	"gen --count":    {En: "Write this many tests, with seeds in a row.", Ru: "Записать столько тестов; seed идут подряд."},
	"gen --suite":    {En: "Write a small set that catches the known mistakes.", Ru: "Записать небольшой набор, который ловит известные ошибки."},
	"gen --out":      {En: "The folder for 01.in, 01.out, … New tests are numbered after those in it.", Ru: "Папка для 01.in, 01.out, … Нумерация продолжает уже имеющиеся тесты."},
	"gen --force":    {En: "Start from 01, and replace tests of the same names.", Ru: "Начать с 01 и заменить тесты с теми же именами."},
	"gen more": {
		En: "For example: boardlab gen --puzzle columns --suite --out tests",
		Ru: "Например: boardlab gen --puzzle columns --suite --out tests",
	},

	"stress":         {En: "Find a small test that your solution fails.", Ru: "Найти небольшой тест, на котором ваше решение ошибается."},
	"stress --count": {En: "How many tests to try.", Ru: "Сколько тестов попробовать."},
	"stress --save":  {En: "Where the failing test goes; by default PUZZLE-failure.in, or the next free name.", Ru: "Куда записать найденный тест; по умолчанию PUZZLE-failure.in или следующее свободное имя."},
	"stress more": {
		En: "For example: boardlab stress --puzzle columns -- python3 sol.py\n\nFor a problem of your own: boardlab stress --sample 1.in --reference ./slow -- ./sol",
		Ru: "Например: boardlab stress --puzzle columns -- python3 sol.py\n\nДля своей задачи: boardlab stress --sample 1.in --reference ./slow -- ./sol",
	},
	"stress --sample": {
		En: "A sample input of your own problem, in place of --puzzle. It may be repeated. The output for 1.in is in 1.ans or 1.out, if there is one.",
		Ru: "Пример ввода вашей задачи, вместо --puzzle. Можно повторять. Ответ к 1.in берётся из 1.ans или 1.out, если такой файл есть.",
	},
	"stress --reference": {En: "Any right solution of that problem.", Ru: "Любое верное решение этой задачи."},
	"stress --generator": {En: "Gets a seed as its last argument, and prints a test.", Ru: "Получает seed последним аргументом и печатает тест."},
	"stress --validator": {En: "Reads a test, and exits with status 0 if it is legal.", Ru: "Читает тест и завершается с кодом 0, если он допустим."},
	"stress --checker":   {En: "Gets the files of the input, the output and the answer, as testlib's do.", Ru: "Получает файлы ввода, вывода и ответа, как чекеры testlib."},
	"stress --rule":      {En: "Replaces a rule that was inferred from the samples, as in R=2..50. It may be repeated.", Ru: "Заменяет правило, выведенное из примеров, например R=2..50. Можно повторять."},

	"grade":     {En: "Show which known mistakes a folder of tests lets through.", Ru: "Показать, какие известные ошибки пропускает набор тестов."},
	"grade DIR": {En: "A folder of tests with any of the usual names: 01.in, 001.dat, tetris.in.1, input1.txt, 01. Folders inside it are read too.", Ru: "Папка с тестами под привычными именами: 01.in, 001.dat, tetris.in.1, input1.txt, 01. Вложенные папки тоже читаются."},

	"arena":         {En: "Referee Color Lines for your bot, or for ours.", Ru: "Провести партии в Color Lines для вашего бота или нашего."},
	"arena COMMAND": {En: "Your bot, started for each move. Without it, ours plays.", Ru: "Ваш бот; запускается на каждый ход. Без него играет наш."},
	"arena --games": {En: "How many games to play; with --match, how many matches.", Ru: "Сколько партий сыграть; с --match — сколько матчей."},
	"arena --moves": {En: "End each game after this many moves.", Ru: "Заканчивать партию после стольких ходов."},
	"arena --match": {
		En: "Play as the judge does: four games of 25 moves, with the score carried over.",
		Ru: "Играть как у жюри: четыре партии по 25 ходов с общим счётом.",
	},
	"arena --seed": {En: "That of the first game; the others follow in a row.", Ru: "Для первой партии; у остальных идут подряд."},
	"arena --log":  {En: "Write every position and move in the contest's format.", Ru: "Записать все позиции и ходы в формате соревнования."},
	"arena --json": {En: "Print the results as JSON.", Ru: "Вывести результаты в JSON."},
	"arena --versus": {
		En: "A second bot for the same seeds: a command in quotes, or score or survive for ours.",
		Ru: "Второй бот на тех же seed: команда в кавычках либо score или survive для нашего.",
	},

	"trace":       {En: "Find the first wrong board in a program's debug prints.", Ru: "Найти первое неверное поле в отладочном выводе программы."},
	"trace INPUT": {En: "The test, as a file or a share link; “-” means standard input.", Ru: "Тест: файл или ссылка; «-» — стандартный ввод."},
	"trace LOG":   {En: "What the program printed; without it, standard input.", Ru: "Что напечатала программа; по умолчанию — стандартный ввод."},

	"review":         {En: "List the worst moves in a log of Color Lines.", Ru: "Показать худшие ходы в журнале Color Lines."},
	"review LOG":     {En: "A game log; “-” means standard input.", Ru: "Журнал партий; «-» — стандартный ввод."},
	"review --worst": {En: "How many moves to list; 0 for all that lose anything.", Ru: "Сколько ходов показать; 0 — все ходы с потерями."},
	"review --json":  {En: "Print the review as JSON.", Ru: "Вывести разбор в JSON."},
	"review --style": {
		En: "Whether to rate the moves for points or for a long game (the default).",
		Ru: "Оценивать ходы ради очков или ради долгой партии (по умолчанию).",
	},
}
