package ui

import "boardlab/solver/words"

// The header.
var (
	thePuzzles = &words.Phrase{En: "Puzzles", Ru: "Задачи"}
	langName   = &words.Phrase{En: "English", Ru: "Русский"}
	updateNow  = &words.Phrase{En: "Update Boardlab", Ru: "Обновить Boardlab"}
	copyLink   = &words.Phrase{En: "Copy link", Ru: "Копировать ссылку"}
	linkCopied = &words.Phrase{En: "The link is copied.", Ru: "Ссылка скопирована."}

	linkIsLocal = &words.Phrase{
		En: "The link is copied, but it points at this computer. Others can open it only by pasting it into their own Boardlab.",
		Ru: "Ссылка скопирована, но ведёт на этот компьютер. Другие откроют её, только вставив в свой Boardlab.",
	}
	copyByHand = &words.Phrase{
		En: "The browser blocks the clipboard. Select this and copy it:",
		Ru: "Браузер не даёт доступа к буферу обмена. Выделите и скопируйте:",
	}
	copyLocalByHand = &words.Phrase{
		En: "The browser blocks the clipboard. Select this link and copy it; note that it points at this computer:",
		Ru: "Браузер не даёт доступа к буферу обмена. Выделите и скопируйте ссылку; учтите, что она ведёт на этот компьютер:",
	}
	dismiss = &words.Phrase{En: "Close", Ru: "Закрыть"}
)

// The stage.
var (
	theBoard  = &words.Phrase{En: "Board", Ru: "Поле"}
	boardKeys = &words.Phrase{
		En: "The board. Arrows move the cursor; Enter paints or chooses a cell.",
		Ru: "Поле. Стрелки двигают курсор, Enter закрашивает или выбирает клетку.",
	}
	nothingToShow = &words.Phrase{
		En: "No board yet. Paste a judge input, a game log or a link.",
		Ru: "Поля пока нет. Вставьте входные данные, журнал игры или ссылку.",
	}
	startBlank  = &words.Phrase{En: "Start blank", Ru: "Начать с пустого"}
	showExample = &words.Phrase{En: "Show an example", Ru: "Показать пример"}

	bestMove   = &words.Phrase{En: "Best move: {0}", Ru: "Лучший ход: {0}"}
	botMove    = &words.Phrase{En: "The bot's move: {0}", Ru: "Ход бота: {0}"}
	otherMove  = &words.Phrase{En: "Move {0}", Ru: "Ход {0}"}
	yourMove   = &words.Phrase{En: "Your move: {0}", Ru: "Ваш ход: {0}"}
	playedMove = &words.Phrase{En: "Played: {0}", Ru: "Сыграно: {0}"}
	stepOf     = &words.Phrase{En: "Step {0} of {1}.", Ru: "Шаг {0} из {1}."}
	cursorAt   = &words.Phrase{En: "Row {0}, column {1}: {2}.", Ru: "Строка {0}, столбец {1}: {2}."}

	thePalette  = &words.Phrase{En: "Palette", Ru: "Палитра"}
	pointerTool = &words.Phrase{En: "No brush: try moves (Esc)", Ru: "Без кисти: пробовать ходы (Esc)"}
	eraser      = &words.Phrase{En: "Eraser (0)", Ru: "Ластик (0)"}
	paintWith   = &words.Phrase{En: "Paint {0}", Ru: "Рисовать: {0}"}
	undo        = &words.Phrase{En: "Undo", Ru: "Отменить"}
	redo        = &words.Phrase{En: "Redo", Ru: "Вернуть"}

	play         = &words.Phrase{En: "Play", Ru: "Пуск"}
	pause        = &words.Phrase{En: "Pause", Ru: "Пауза"}
	firstStep    = &words.Phrase{En: "First step", Ru: "Первый шаг"}
	previousStep = &words.Phrase{En: "Previous step", Ru: "Предыдущий шаг"}
	nextStep     = &words.Phrase{En: "Next step", Ru: "Следующий шаг"}
	lastStep     = &words.Phrase{En: "Last step", Ru: "Последний шаг"}
	theStep      = &words.Phrase{En: "Step", Ru: "Шаг"}
)

// Input and output.
var (
	judgeInput = &words.Phrase{En: "Judge input", Ru: "Входные данные"}
	pasteHere  = &words.Phrase{En: "Paste an input, a log or a link", Ru: "Вставьте тест, журнал или ссылку"}
	anExample  = &words.Phrase{En: "Example", Ru: "Пример"}
	openFile   = &words.Phrase{En: "Open a file", Ru: "Открыть файл"}
	saveInput  = &words.Phrase{En: "Download the input", Ru: "Скачать входные данные"}

	unreadableFile = &words.Phrase{En: "The browser could not read that file.", Ru: "Браузер не смог прочитать этот файл."}
	moreNotices    = &words.Phrase{En: "And {0} more.", Ru: "И ещё {0}."}
	pastedTests    = &words.Phrase{En: "Tests in the paste", Ru: "Тесты во вставленном тексте"}
	testOf         = &words.Phrase{En: "Test {0} of {1}", Ru: "Тест {0} из {1}"}

	judgeOutput    = &words.Phrase{En: "Judge output", Ru: "Ответ жюри"}
	noAnswer       = &words.Phrase{En: "none", Ru: "нет"}
	solving        = &words.Phrase{En: "solving…", Ru: "решаем…"}
	answerIsHidden = &words.Phrase{En: "hidden", Ru: "скрыт"}
	copyOutput     = &words.Phrase{En: "Copy the output", Ru: "Копировать ответ"}
	outputCopied   = &words.Phrase{En: "The output is copied.", Ru: "Ответ скопирован."}

	yourOutput   = &words.Phrase{En: "Your output", Ru: "Ваш ответ"}
	playedOutput = &words.Phrase{En: "Played", Ru: "Сыграно"}
	pasteYours   = &words.Phrase{En: "to be checked", Ru: "для проверки"}
	accepted     = &words.Phrase{En: "Right.", Ru: "Верно."}
	wrongAnswer  = &words.Phrase{En: "Wrong answer.", Ru: "Неверный ответ."}
	wrongFormat  = &words.Phrase{En: "Wrong output format.", Ru: "Неверный формат ответа."}
	checkFailed  = &words.Phrase{En: "It cannot be judged.", Ru: "Проверить нельзя."}
	tryAgain     = &words.Phrase{En: "Try again, or reveal the answer.", Ru: "Попробуйте ещё раз или откройте ответ."}
	showStep     = &words.Phrase{En: "Show that step", Ru: "Показать этот шаг"}
)

// Find my bug.
var (
	findMyBug = &words.Phrase{En: "Find my bug", Ru: "Найти мою ошибку"}
	huntAbout = &words.Phrase{
		En: "Wrong Answer on a test that you cannot see? Run a few small tests that tell the usual mistakes apart.",
		Ru: "Неверный ответ на закрытом тесте? Запустите несколько маленьких тестов, которые различают типичные ошибки.",
	}
	huntTask = &words.Phrase{
		En: "Test {0} of {1}. Copy it, run your program, and paste what it prints under “Your output”.",
		Ru: "Тест {0} из {1}. Скопируйте его, запустите программу и вставьте её вывод в «Ваш ответ».",
	}
	huntPassed = &words.Phrase{
		En: "All {0} tests pass, so it is none of the known mistakes. “boardlab stress” can try thousands more.",
		Ru: "Пройдены все тесты ({0}), так что известных ошибок нет. «boardlab stress» проверит ещё тысячи.",
	}
	huntUnknown = &words.Phrase{
		En: "Your program fails this test, and no known mistake fits all its answers. Step through the replay to see why.",
		Ru: "Программа не прошла этот тест, и ни одна известная ошибка не объясняет всех её ответов. Пройдите по шагам, чтобы понять причину.",
	}
	huntSuspects = &words.Phrase{
		En: "Your program fails this test. All its answers so far are what you would get if:",
		Ru: "Программа не прошла этот тест. Все её ответы такие, какие получаются, если:",
	}
	suspect    = &words.Phrase{En: "{0} ({1})", Ru: "{0} ({1})"}
	huntStart  = &words.Phrase{En: "Start", Ru: "Начать"}
	huntNext   = &words.Phrase{En: "Next", Ru: "Дальше"}
	huntNarrow = &words.Phrase{En: "Tell them apart", Ru: "Уточнить"}
	huntReturn = &words.Phrase{En: "Back to the test", Ru: "Вернуться к тесту"}
	huntEnd    = &words.Phrase{En: "Finish", Ru: "Закончить"}
	copyTest   = &words.Phrase{En: "Copy the test", Ru: "Копировать"}
	testCopied = &words.Phrase{En: "The test is copied.", Ru: "Тест скопирован."}
	saveSuite  = &words.Phrase{En: "All as a zip", Ru: "Все в zip"}
)

// Editing and sharing.
var (
	editBoard   = &words.Phrase{En: "Edit", Ru: "Правка"}
	theRows     = &words.Phrase{En: "Rows", Ru: "Строк"}
	theColumns  = &words.Phrase{En: "Columns", Ru: "Столбцов"}
	clearBoard  = &words.Phrase{En: "Clear", Ru: "Очистить"}
	mirrorBoard = &words.Phrase{En: "Mirror", Ru: "Отразить"}
	randomTest  = &words.Phrase{En: "Random test", Ru: "Случайный тест"}
	theSeed     = &words.Phrase{En: "Seed", Ru: "Зерно"}
	randomBoard = &words.Phrase{En: "Another random board", Ru: "Другое случайное поле"}

	share         = &words.Phrase{En: "Share", Ru: "Поделиться"}
	asPNG         = &words.Phrase{En: "PNG", Ru: "PNG"}
	asSVG         = &words.Phrase{En: "SVG", Ru: "SVG"}
	asGIF         = &words.Phrase{En: "GIF", Ru: "GIF"}
	picturesAbout = &words.Phrase{En: "This step as a picture, or all steps as a GIF.", Ru: "Этот шаг — картинкой, все шаги — в GIF."}
	drawingGIF    = &words.Phrase{En: "Drawing {0} {0|frame|frames}…", Ru: "Рисуем {0} {0|кадр|кадра|кадров}…"}
	exportFailed  = &words.Phrase{En: "The browser could not make {0}.", Ru: "Браузер не смог создать {0}."}
	gifTooLong    = &words.Phrase{
		En: "This replay has {0} steps; a GIF holds at most {1}.",
		Ru: "Здесь {0} {0|шаг|шага|шагов}, а в GIF помещается не больше {1}.",
	}
	lessonTitle  = &words.Phrase{En: "Title in the link, for a class", Ru: "Заголовок в ссылке, для урока"}
	hideAnswer   = &words.Phrase{En: "Hide the answer", Ru: "Скрыть ответ"}
	revealAnswer = &words.Phrase{En: "Reveal the answer", Ru: "Открыть ответ"}
)

// Help.
var (
	theRules   = &words.Phrase{En: "Rules", Ru: "Правила"}
	theKeys    = &words.Phrase{En: "Keys", Ru: "Клавиши"}
	keysStep   = &words.Phrase{En: "Step", Ru: "Шаги"}
	keysPlay   = &words.Phrase{En: "Play or pause", Ru: "Пуск или пауза"}
	keysBrush  = &words.Phrase{En: "A colour, the eraser, no brush", Ru: "Цвет, ластик, без кисти"}
	keysUndo   = &words.Phrase{En: "Undo, redo", Ru: "Отменить, вернуть"}
	keysCursor = &words.Phrase{En: "Go to the board, move, press a cell; Shift draws", Ru: "Перейти на поле, двигаться, нажать клетку; с Shift — рисовать"}
	keysPaste  = &words.Phrase{En: "Paste an input, anywhere", Ru: "Вставить тест в любом месте"}
	keysTurn   = &words.Phrase{En: "Turn the stamps", Ru: "Повернуть штампы"}
	keysGame   = &words.Phrase{En: "In a game: hint, turn back, turn on", Ru: "В игре: подсказка, ход назад, ход вперёд"}
)
