package ui

import "boardlab/solver/words"

// The header.
var (
	thePuzzles = &words.Phrase{En: "Puzzles", Ru: "Задачи"}
	tagline    = &words.Phrase{
		En: "Solves contest puzzles on a grid and shows each step.",
		Ru: "Решает задачи на клетчатом поле по шагам.",
	}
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

	stepOf   = &words.Phrase{En: "Step {0} of {1}.", Ru: "Шаг {0} из {1}."}
	cursorAt = &words.Phrase{En: "Row {0}, column {1}: {2}.", Ru: "Строка {0}, столбец {1}: {2}."}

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
	judgeInput    = &words.Phrase{En: "Judge input", Ru: "Входные данные"}
	pasteHere     = &words.Phrase{En: "Paste an input, a log or a link", Ru: "Вставьте тест, журнал или ссылку"}
	pasteYourTest = &words.Phrase{En: "Paste", Ru: "Вставить"}
	pasteByHand   = &words.Phrase{
		En: "The box is ready: press Ctrl+V, or touch and hold it to paste.",
		Ru: "Окно готово: нажмите Ctrl+V или задержите на нём палец, чтобы вставить.",
	}
	anExample     = &words.Phrase{En: "Example", Ru: "Пример"}
	choose        = &words.Phrase{En: "Examples…", Ru: "Примеры…"}
	exampleNumber = &words.Phrase{En: "Example {0}", Ru: "Пример {0}"}
	openFile      = &words.Phrase{En: "Open a file", Ru: "Открыть файл"}
	saveInput     = &words.Phrase{En: "Download the input", Ru: "Скачать входные данные"}

	unreadableFile = &words.Phrase{En: "The browser could not read that file.", Ru: "Браузер не смог прочитать этот файл."}
	moreNotices    = &words.Phrase{En: "And {0} more.", Ru: "И ещё {0}."}
	selectPlace    = &words.Phrase{En: "Select this place in the input", Ru: "Выделить это место в тексте"}
	pastedTests    = &words.Phrase{En: "In the paste", Ru: "Во вставке"}
	testOf         = &words.Phrase{En: "Test {0} of {1}", Ru: "Тест {0} из {1}"}

	judgeOutput    = &words.Phrase{En: "Judge output", Ru: "Ответ жюри"}
	noAnswer       = &words.Phrase{En: "none", Ru: "нет"}
	solving        = &words.Phrase{En: "solving…", Ru: "решаем…"}
	answerIsHidden = &words.Phrase{En: "hidden", Ru: "скрыт"}
	copyOutput     = &words.Phrase{En: "Copy the output", Ru: "Копировать ответ"}
	outputCopied   = &words.Phrase{En: "The output is copied.", Ru: "Ответ скопирован."}

	yourOutput   = &words.Phrase{En: "Your output", Ru: "Ваш ответ"}
	playedOutput = &words.Phrase{En: "Played", Ru: "Сыграно"}
	pasteYours   = &words.Phrase{En: "Paste it to find the bug", Ru: "Вставьте для проверки"}
	accepted     = &words.Phrase{En: "Right.", Ru: "Верно."}
	wrongAnswer  = &words.Phrase{En: "Wrong answer.", Ru: "Неверный ответ."}
	wrongFormat  = &words.Phrase{En: "Wrong output format.", Ru: "Неверный формат ответа."}
	checkFailed  = &words.Phrase{En: "It cannot be judged.", Ru: "Проверить нельзя."}
	showStep     = &words.Phrase{En: "Show that step", Ru: "Показать этот шаг"}
)

// The tabs.
var (
	theTools   = &words.Phrase{En: "Tools", Ru: "Инструменты"}
	exploreTab = &words.Phrase{En: "Explore", Ru: "Разбор"}
	testTab    = &words.Phrase{En: "Test", Ru: "Проверка"}
	editTab    = &words.Phrase{En: "Edit", Ru: "Правка"}
	shareTab   = &words.Phrase{En: "Share", Ru: "Ссылка"}
	rulesTab   = &words.Phrase{En: "Rules", Ru: "Правила"}

	gotWrongAnswer = &words.Phrase{En: "Got Wrong Answer?", Ru: "Получили Wrong Answer?"}
	guidePaste     = &words.Phrase{
		En: "Paste the test, and press Play to see how its answer comes about.",
		Ru: "Вставьте тест и нажмите «Пуск», чтобы увидеть, как получается ответ.",
	}
	guideCompare = &words.Phrase{
		En: "Paste what your program prints into “Your output”. If it is a known mistake, Boardlab names it.",
		Ru: "Вставьте вывод своей программы в «Ваш ответ». Если это известная ошибка, Boardlab её назовёт.",
	}
	guideNoTest  = &words.Phrase{En: "No failing test at hand?", Ru: "Нет теста с ошибкой?"}
	guideFindOne = &words.Phrase{En: "Paste your code, and the page finds one", Ru: "Вставьте код, и страница его найдёт"}
)

// Find my bug.
var (
	huntStart = &words.Phrase{En: "Start", Ru: "Начать"}
	byHand    = &words.Phrase{En: "Find my bug by hand", Ru: "Найти ошибку вручную"}
	huntAbout = &words.Phrase{
		En: "For a program in any language: you run a few small tests that tell the usual mistakes apart.",
		Ru: "Для программы на любом языке: вы сами запускаете несколько маленьких тестов, которые различают типичные ошибки.",
	}
	huntTask = &words.Phrase{
		En: "Test {0} of {1}. Copy it, run your program on it, and paste what it prints into “Your output”.",
		Ru: "Тест {0} из {1}. Скопируйте его, запустите программу и вставьте её вывод в «Ваш ответ».",
	}
	huntPassed = &words.Phrase{
		En: "All {0} tests pass, so it is none of the known mistakes.",
		Ru: "Пройдены все тесты ({0}), так что известных ошибок нет.",
	}
	huntUnknown = &words.Phrase{
		En: "Your program fails test {0}, and no known mistake fits all its answers. Step through the replay to see why.",
		Ru: "Программа не прошла тест {0}, и ни одна известная ошибка не объясняет всех её ответов. Пройдите по шагам, чтобы понять причину.",
	}
	huntSuspects = &words.Phrase{
		En: "Your program fails test {0}. All its answers so far are what you would get if:",
		Ru: "Программа не прошла тест {0}. Все её ответы такие, какие получаются, если:",
	}
	huntCrashed = &words.Phrase{
		En: "Your program fails test {0}: it gave no answer, so it has probably crashed or hung. Look for an index beyond the board, or input read in another format.",
		Ru: "Программа не прошла тест {0}: ответа нет, то есть она, вероятно, упала или зависла. Ищите выход за границы поля или чтение ввода в другом формате.",
	}
	huntMalformed = &words.Phrase{
		En: "Your program fails test {0}: its output is not in the judge's format. It must print the answer and nothing else.",
		Ru: "Программа не прошла тест {0}: формат вывода не тот, что у жюри. Нужно вывести ответ и больше ничего.",
	}
	huntCorrected = &words.Phrase{
		En: "This output is right for test {0}. Press Next to hand it in, in place of the wrong one.",
		Ru: "Теперь ответ на тест {0} верен. Нажмите «Дальше», чтобы засчитать его вместо неверного.",
	}
	huntNext   = &words.Phrase{En: "Next", Ru: "Дальше"}
	huntSilent = &words.Phrase{En: "It printed nothing", Ru: "Вывода нет"}
	huntNarrow = &words.Phrase{En: "Go on, to be sure", Ru: "Продолжить и уточнить"}
	huntReturn = &words.Phrase{En: "Back to the test", Ru: "Вернуться к тесту"}
	huntShow   = &words.Phrase{En: "Show the failing test", Ru: "Показать этот тест"}
	huntRetry  = &words.Phrase{En: "Answer it again", Ru: "Ответить заново"}
	huntEnd    = &words.Phrase{En: "Finish", Ru: "Закончить"}
	copyTest   = &words.Phrase{En: "Copy the test", Ru: "Копировать тест"}
	testCopied = &words.Phrase{En: "The test is copied.", Ru: "Тест скопирован."}
	saveSuite  = &words.Phrase{En: "All tests as a zip", Ru: "Все тесты в zip"}
)

// Editing and sharing.
var (
	theRows    = &words.Phrase{En: "Rows", Ru: "Строк"}
	paintAbout = &words.Phrase{
		En: "To paint, choose a colour beside the board, then click or drag.",
		Ru: "Чтобы рисовать, выберите цвет рядом с полем, затем щёлкайте или ведите по клеткам.",
	}
	theColumns  = &words.Phrase{En: "Columns", Ru: "Столбцов"}
	clearBoard  = &words.Phrase{En: "Clear", Ru: "Очистить"}
	mirrorBoard = &words.Phrase{En: "Mirror", Ru: "Отразить"}
	settleBoard = &words.Phrase{En: "Settle", Ru: "Уронить"}
	randomTest  = &words.Phrase{En: "Random test", Ru: "Случайный тест"}
	theProfile  = &words.Phrase{En: "Kind", Ru: "Вид"}
	theSeed     = &words.Phrase{En: "Seed", Ru: "Зерно"}
	randomBoard = &words.Phrase{En: "Another random board", Ru: "Другое случайное поле"}
	theLink     = &words.Phrase{En: "Link", Ru: "Ссылка"}
	linkAbout   = &words.Phrase{
		En: "The link holds the board, the move, the step and your output.",
		Ru: "Ссылка хранит поле, ход, шаг и ваш ответ.",
	}
	hiddenLinkAbout = &words.Phrase{
		En: "The link holds only the board and its title. Whoever opens it starts blank, and can try, then reveal the answer.",
		Ru: "В ссылке только поле и заголовок. Открывший её начнёт с чистого листа: сможет попробовать, а затем открыть ответ.",
	}
	thePictures = &words.Phrase{En: "Pictures", Ru: "Картинки"}

	picturesAbout = &words.Phrase{En: "This step as a picture, or all steps as a GIF.", Ru: "Этот шаг — картинкой, все шаги — в GIF."}
	drawingGIF    = &words.Phrase{En: "Drawing {0} {0|frame|frames}…", Ru: "Рисуем {0} {0|кадр|кадра|кадров}…"}
	exportFailed  = &words.Phrase{En: "The browser could not make {0}.", Ru: "Браузер не смог создать {0}."}
	stillSaving   = &words.Phrase{
		En: "The last file is still being made. Try again in a moment.",
		Ru: "Предыдущий файл ещё готовится. Повторите чуть позже.",
	}
	gifTooLong = &words.Phrase{
		En: "This replay has {0} steps; a GIF holds at most {1}.",
		Ru: "Здесь {0} {0|шаг|шага|шагов}, а в GIF помещается не больше {1}.",
	}
	lessonTitle  = &words.Phrase{En: "Title, for a class", Ru: "Заголовок для урока"}
	hideAnswer   = &words.Phrase{En: "Hide the answer", Ru: "Скрыть ответ"}
	revealAnswer = &words.Phrase{En: "Reveal the answer", Ru: "Открыть ответ"}
)

// Help.
var (
	theKeys      = &words.Phrase{En: "Keys", Ru: "Клавиши"}
	inputFormat  = &words.Phrase{En: "Input", Ru: "Входные данные"}
	outputFormat = &words.Phrase{En: "Output", Ru: "Выходные данные"}
	keysStep     = &words.Phrase{En: "Step", Ru: "Шаги"}
	keysPlay     = &words.Phrase{En: "Play or pause", Ru: "Пуск или пауза"}
	keysBrush    = &words.Phrase{En: "A colour, the eraser, no brush", Ru: "Цвет, ластик, без кисти"}
	keysUndo     = &words.Phrase{En: "Undo, redo", Ru: "Отменить, вернуть"}
	keysCursor   = &words.Phrase{En: "Go to the board, move, press a cell; Shift draws", Ru: "Перейти на поле, двигаться, нажать клетку; с Shift — рисовать"}
	keysPaste    = &words.Phrase{En: "Paste an input or your output, anywhere", Ru: "Вставить тест или свой ответ в любом месте"}
	keysTurn     = &words.Phrase{En: "Turn the stamps", Ru: "Повернуть штампы"}
	keysGame     = &words.Phrase{En: "In a game: hint, turn back, turn on", Ru: "В игре: подсказка, ход назад, ход вперёд"}
)
