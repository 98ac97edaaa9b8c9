package stress

import "boardlab/solver/words"

// Progress.
var (
	loading        = &words.Phrase{En: "Loading {0}: {1} of {2} MB…", Ru: "Загружаем {0}: {1} из {2} МБ…"}
	compiling      = &words.Phrase{En: "Compiling…", Ru: "Компилируем…"}
	passedSoFar    = &words.Phrase{En: "Tests passed: {0} of {1}…", Ru: "Пройдено тестов: {0} из {1}…"}
	shrinking      = &words.Phrase{En: "A test fails. Making it smaller: {0}…", Ru: "Нашёлся тест с ошибкой. Уменьшаем его: {0}…"}
	runningOnce    = &words.Phrase{En: "Running…", Ru: "Выполняем…"}
	findingTheLoop = &words.Phrase{En: "It hangs. Looking for the loop…", Ru: "Программа зависает. Ищем цикл…"}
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
	willBeRejected = &words.Phrase{En: "The judge will reject this code", Ru: "Жюри не примет этот код"}
	doesNotCompile = &words.Phrase{En: "The code does not compile", Ru: "Код не компилируется"}
)

// About a search.
var (
	kindsOfTests = &words.Phrase{
		En: "They were tests for each known mistake and for the limits, small tricky boards, and random ones.",
		Ru: "Это тесты на каждую известную ошибку и на границы, маленькие каверзные поля и случайные.",
	}
	shrunk      = &words.Phrase{En: "The test was shrunk from {0} to {1}.", Ru: "Тест уменьшен. Было {0}; стало {1}."}
	otherPuzzle = &words.Phrase{
		En: "These are tests of {0}, and it has answered none. If your code is for another puzzle, choose that at the top of the page.",
		Ru: "Это тесты задачи «{0}», и ни на один нет ответа. Если ваш код для другой задачи, выберите её вверху страницы.",
	}
	verbatim = &words.Phrase{En: "{0}", Ru: "{0}"}
)

// The solution's faults.
var (
	wrongAnswer = &words.Phrase{En: "Wrong answer. {0}", Ru: "Неверный ответ. {0}"}
	wrongFormat = &words.Phrase{En: "Wrong output format. {0}", Ru: "Неверный формат ответа. {0}"}

	byStatus    = &words.Phrase{En: "exit status {0}", Ru: "код возврата {0}"}
	byException = &words.Phrase{En: "an uncaught exception", Ru: "необработанное исключение"}
	byAbort     = &words.Phrase{En: "abort() or a failed assert", Ru: "abort() или сработавший assert"}
	byDivision  = &words.Phrase{En: "a division by zero", Ru: "деление на ноль"}
	byAccess    = &words.Phrase{En: "an invalid memory access", Ru: "обращение к чужой памяти"}
	byNull      = &words.Phrase{En: "a null pointer", Ru: "обращение по нулевому указателю"}

	noFile = &words.Phrase{
		En: "The program reads “{0}”, which the judge does not have, so it never sees the test. {1}",
		Ru: "Программа читает «{0}», а у жюри такого файла нет, и тест до неё не доходит. {1}",
	}
	noModule = &words.Phrase{
		En: "There is no module “{0}”, so the judge gives a runtime error. Check its spelling.",
		Ru: "Модуля «{0}» не существует, и жюри выдаст ошибку выполнения. Проверьте название.",
	}
	noReturn = &words.Phrase{
		En: "This function reached its end without return, and under GCC that crashes. Return a value, or declare it void.",
		Ru: "Функция дошла до конца без return, и с GCC программа на этом падает. Верните значение или объявите её void.",
	}
	recurses = &words.Phrase{
		En: "The program crashed with RecursionError. Either the recursion never ends, or it needs a higher sys.setrecursionlimit: Python allows 1,000 nested calls.",
		Ru: "Программа упала с RecursionError. Либо рекурсия бесконечна, либо нужно поднять sys.setrecursionlimit: Python допускает 1000 вложенных вызовов.",
	}
	endlessRecursion = &words.Phrase{
		En: "The recursion never ends, so at the judge the stack overflows. Check the base case, and mark a cell before you go on from it.",
		Ru: "Рекурсия бесконечна, и у жюри переполнится стек. Проверьте условие выхода и отмечайте клетку до рекурсивного вызова.",
	}
	badContainerUse = &words.Phrase{
		En: "A container is used out of range ({0}). At the judge this crashes or gives rubbish. Check the index or the size first.",
		Ru: "Выход за границы контейнера ({0}). У жюри программа упадёт или получит мусор. Сначала проверяйте индекс или размер.",
	}
	badIndex = &words.Phrase{En: "Warning: index {0} is out of range for {1}.", Ru: "Предупреждение: индекс {0} выходит за границы {1}."}
)

// The page's limits.
var (
	lacks = &words.Phrase{
		En: "{0} is not available in the browser. That is a limit of this page.",
		Ru: "В браузере нет поддержки {0}. Это ограничение страницы.",
	}
	tooDeep = &words.Phrase{
		En: "The recursion is deeper than the browser's stack allows. If it does end, that is a limit of this page: a judge allows more.",
		Ru: "Рекурсия глубже, чем позволяет стек браузера. Если она конечна, это ограничение страницы: у жюри стек больше.",
	}
	narrowPython = &words.Phrase{
		En: "The browser's Python has 32 bits, and the judge's 64, so this may not happen there: {0}",
		Ru: "В браузере Python 32-битный, а у жюри 64-битный, и там этой ошибки может не быть: {0}",
	}
	noExceptions = &words.Phrase{
		En: "A C++ exception cannot be caught after throw in the browser. That is a limit of this page.",
		Ru: "В браузере нельзя поймать исключение C++ после throw. Это ограничение страницы.",
	}
	runnerFailed = &words.Phrase{En: "The page's runner failed: {0}", Ru: "Сбой на стороне страницы: {0}"}
)

var recursionTookMemory = &words.Phrase{
	En: "The recursion went so deep that it took more than the memory limit. Most likely it never ends.",
	Ru: "Рекурсия ушла так глубоко, что превысила ограничение по памяти. Скорее всего, она бесконечна.",
}

// A user's own problem.
var (
	ofProgram    = &words.Phrase{En: "{0}. {1}", Ru: "{0}. {1}"}
	atLine       = &words.Phrase{En: "Line {0}: {1}", Ru: "Строка {0}: {1}"}
	triedSoFar   = &words.Phrase{En: "Tried {0} of {1} tests…", Ru: "Проверено тестов: {0} из {1}…"}
	shrinkingOwn = &words.Phrase{En: "The programs disagree. Looking for a smaller test…", Ru: "Программы расходятся. Ищем тест поменьше…"}
)
