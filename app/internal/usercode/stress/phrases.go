package stress

import "boardlab/solver/words"

// Progress.
var (
	loading     = &words.Phrase{En: "Loading {0}: {1} of {2} MB…", Ru: "Загружаем {0}: {1} из {2} МБ…"}
	compiling   = &words.Phrase{En: "Compiling…", Ru: "Компилируем…"}
	passedSoFar = &words.Phrase{En: "Tests passed: {0} of {1}…", Ru: "Пройдено тестов: {0} из {1}…"}
	shrinking   = &words.Phrase{En: "A test fails. Making it smaller: {0}…", Ru: "Нашёлся тест с ошибкой. Уменьшаем его: {0}…"}
	runningOnce = &words.Phrase{En: "Running…", Ru: "Выполняем…"}
	boardSize   = &words.Phrase{En: "{0}×{1} with {2} filled {2|cell|cells}", Ru: "{0}×{1}, занято клеток: {2}"}
)

// Headlines.
var (
	allPassed      = &words.Phrase{En: "All {0} tests passed", Ru: "Пройдены все {0} {0|тест|теста|тестов}"}
	testFails      = &words.Phrase{En: "Your solution fails test {0}", Ru: "Решение не проходит тест {0}"}
	stillFails     = &words.Phrase{En: "The test that failed still fails", Ru: "Тот же тест по-прежнему не проходит"}
	rightHere      = &words.Phrase{En: "Right on this board", Ru: "На этом поле ответ верный"}
	wrongHere      = &words.Phrase{En: "Wrong on this board", Ru: "На этом поле ответ неверный"}
	noAnswerHere   = &words.Phrase{En: "No answer on this board", Ru: "На этом поле ответа нет"}
	stoppedAfter   = &words.Phrase{En: "Stopped after {0} {0|test|tests}", Ru: "Остановлено. Пройдено тестов: {0}"}
	doesNotCompile = &words.Phrase{En: "The code does not compile", Ru: "Код не компилируется"}
)

// About a search.
var (
	kindsOfTests = &words.Phrase{
		En: "They were tests for each known mistake and for the limits, small tricky boards, and random ones: {0}.",
		Ru: "Это тесты на каждую известную ошибку и на границы, маленькие каверзные поля и случайные: {0}.",
	}
	shrunk         = &words.Phrase{En: "The test was shrunk from {0} to {1}.", Ru: "Тест уменьшен. Было {0}; стало {1}."}
	notShrunk      = &words.Phrase{En: "The search ended early, so a smaller test may fail too.", Ru: "Поиск прерван, так что может найтись тест и поменьше."}
	unknownMistake = &words.Phrase{
		En: "No known mistake explains all its answers. Step through the replay to see where it goes wrong.",
		Ru: "Ни одна известная ошибка не объясняет все его ответы. Пройдите разбор по шагам и найдите расхождение.",
	}
	flaky = &words.Phrase{
		En: "The failure is flaky: the same test passed on another run. Look for random numbers or a dependence on time.",
		Ru: "Ошибка плавающая (flaky): при повторе тот же тест прошёл. Ищите случайные числа или зависимость от времени.",
	}
	otherPuzzle = &words.Phrase{
		En: "These are tests of {0}, and it has answered none. If your code is for another puzzle, choose that at the top of the page.",
		Ru: "Это тесты задачи «{0}», и ни на один нет ответа. Если ваш код для другой задачи, выберите её вверху страницы.",
	}
	needsFiles = &words.Phrase{
		En: "The original judge has a solution read {0} and write {1}.",
		Ru: "В исходной задаче решение читает {0} и пишет {1}.",
	}
	wrongFile = &words.Phrase{
		En: "Warning: the judge's files are {1} and {2}, not “{0}”.",
		Ru: "Предупреждение: файлы жюри называются {1} и {2}, а не «{0}».",
	}
	quoted   = &words.Phrase{En: "“{0}”", Ru: "«{0}»"}
	verbatim = &words.Phrase{En: "{0}", Ru: "{0}"}
)

// The solution's faults.
var (
	hangs  = &words.Phrase{En: "Time limit: it was still running after {0} s.", Ru: "Превышено время: программа не завершилась за {0} с."}
	floods = &words.Phrase{En: "Endless output: it printed more than {0} KiB.", Ru: "Бесконечный вывод: напечатано больше {0} КиБ."}
	hogs   = &words.Phrase{En: "Memory limit: it asked for more than {0} MiB.", Ru: "Превышена память: запрошено больше {0} МиБ."}
	exits  = &words.Phrase{En: "It crashed with exit status {0}.", Ru: "Программа упала с кодом выхода {0}."}

	crashes     = &words.Phrase{En: "It crashed: {0}.", Ru: "Программа упала: {0}."}
	byException = &words.Phrase{En: "an uncaught exception", Ru: "необработанное исключение"}
	byAbort     = &words.Phrase{En: "abort(), a failed assert or undefined behaviour", Ru: "abort(), сработавший assert или неопределённое поведение"}
	byDivision  = &words.Phrase{En: "division by zero", Ru: "деление на ноль"}
	byAccess    = &words.Phrase{En: "an invalid memory access", Ru: "обращение к чужой памяти"}

	recurses = &words.Phrase{
		En: "It crashed: {0}. Python allows 1,000 nested calls, unless you call sys.setrecursionlimit.",
		Ru: "Программа упала: {0}. Python допускает 1000 вложенных вызовов, если не вызвать sys.setrecursionlimit.",
	}

	badIndex        = &words.Phrase{En: "Warning: index {0} is out of range for {1}.", Ru: "Предупреждение: индекс {0} выходит за границы {1}."}
	badContainerUse = &words.Phrase{En: "Warning: out of range in a container: {0}.", Ru: "Предупреждение: выход за границы контейнера: {0}."}
	noReturn        = &words.Phrase{
		En: "Warning: this function ends without return. Under GCC the program may crash.",
		Ru: "Предупреждение: функция заканчивается без return. С GCC программа может упасть.",
	}
	nullPointer = &words.Phrase{En: "Warning: a null pointer is used.", Ru: "Предупреждение: используется нулевой указатель."}
)

// The page's limits.
var (
	lacks = &words.Phrase{
		En: "{0} is not available in the browser. That is a limit of this page.",
		Ru: "В браузере нет поддержки {0}. Это ограничение страницы.",
	}
	tooDeep = &words.Phrase{
		En: "The recursion is deeper than the browser's stack allows. That is a limit of this page: a judge allows more.",
		Ru: "Рекурсия глубже, чем позволяет стек браузера. Это ограничение страницы: у жюри стек больше.",
	}
	noExceptions = &words.Phrase{
		En: "A C++ exception cannot be caught after throw in the browser. That is a limit of this page.",
		Ru: "В браузере нельзя поймать исключение C++ после throw. Это ограничение страницы.",
	}
	runnerFailed = &words.Phrase{En: "The page's runner failed: {0}", Ru: "Сбой на стороне страницы: {0}"}
)
