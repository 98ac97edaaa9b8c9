package search

import "boardlab/solver/words"

// Headlines.
var (
	passed      = &words.Phrase{En: "The two programs agree on {0} {0|test|tests}.", Ru: "Программы отвечают одинаково на {0} {0|тесте|тестах|тестах}."}
	passedHere  = &words.Phrase{En: "The two programs agree on this board.", Ru: "На этом поле программы отвечают одинаково."}
	refusedHere = &words.Phrase{En: "The validator says that this board is illegal.", Ru: "Валидатор считает это поле недопустимым."}
	differs     = &words.Phrase{En: "The two programs differ on this board. Is it legal?", Ru: "На этом поле программы расходятся. Допустимо ли оно?"}
	wrongOn     = &words.Phrase{En: "Your answer is wrong on {0}.", Ru: "Ваш ответ неверен на {0}."}
	failsOn     = &words.Phrase{En: "Your program goes wrong on {0}.", Ru: "Ваша программа не справляется на {0}."}

	referenceFails     = &words.Phrase{En: "The reference fails on {0}.", Ru: "Эталон не справляется на {0}."}
	referenceDisagrees = &words.Phrase{En: "On {0}, the reference does not give the expected output, “{1}”.", Ru: "На {0} эталон не даёт ожидаемого ответа «{1}»."}
	validatorRefuses   = &words.Phrase{En: "The validator exits with an error on {0}, which should be legal.", Ru: "Валидатор выдаёт ошибку на {0}, хотя тот должен быть допустим."}
	validatorFails     = &words.Phrase{En: "The validator fails on {0}.", Ru: "Валидатор не справляется на {0}."}
	checkerFails       = &words.Phrase{En: "The checker fails on {0}.", Ru: "Чекер не справляется на {0}."}
	generatorFails     = &words.Phrase{En: "The generator fails.", Ru: "Генератор не работает."}

	onSample    = &words.Phrase{En: "sample {0}", Ru: "примере {0}"}
	onGenerated = &words.Phrase{En: "a test from the generator", Ru: "тесте от генератора"}
	onValidated = &words.Phrase{En: "a test that the validator passed", Ru: "тесте, который принял валидатор"}
	onDoubtful  = &words.Phrase{En: "a board that may be illegal", Ru: "поле, которое может быть недопустимым"}

	smallerTest  = &words.Phrase{En: "A smaller board that may be illegal", Ru: "Поле поменьше, возможно недопустимое"}
	unshrunkTest = &words.Phrase{En: "The test before shrinking", Ru: "Тест до упрощения"}
)

// Reasons.
var (
	verbatim       = &words.Phrase{En: "{0}", Ru: "{0}"}
	withSeed       = &words.Phrase{En: "With the seed {0}: {1}", Ru: "При seed {0}: {1}"}
	printedNothing = &words.Phrase{En: "It printed nothing.", Ru: "Он ничего не напечатал."}
	checkerRefuses = &words.Phrase{En: "The checker refuses the output.", Ru: "Чекер не принимает вывод."}
	checkerSays    = &words.Phrase{En: "The checker says: {0}", Ru: "Чекер сообщает: {0}"}
	refusesAnswer  = &words.Phrase{En: "It refuses even the answer that it is given.", Ru: "Он не принимает даже переданный ему ответ."}
)

// Notes on a failure.
var (
	flaky = &words.Phrase{
		En: "flaky: This did not repeat when the test was run again. Look for an uninitialised variable, an index out of bounds or unseeded random numbers.",
		Ru: "flaky: При повторном запуске это не повторилось. Ищите неинициализированную переменную, выход за границы массива или случайные числа без seed.",
	}
	whyDoubtful = &words.Phrase{
		En: "The samples do not show every rule, so check the board against the statement. A validator would settle it.",
		Ru: "По примерам видны не все ограничения, поэтому сверьте поле с условием. Валидатор снял бы вопрос.",
	}
	uncheckedReference = &words.Phrase{
		En: "The sample came with no output, so the answer is the reference's. Make sure that it solves this problem.",
		Ru: "В примере нет ответа, поэтому ответ взят у эталона. Убедитесь, что он решает именно эту задачу.",
	}
	mendTheCard  = &words.Phrase{En: "If the board is illegal or too large for it, narrow the rules.", Ru: "Если поле недопустимо или слишком велико для него, сузьте правила."}
	needsChecker = &words.Phrase{En: "If a test can have several right answers, add a checker.", Ru: "Если верных ответов бывает несколько, добавьте чекер."}
	unfinished   = &words.Phrase{En: "The search ended early, so there may be a smaller test.", Ru: "Поиск прерван, так что может найтись тест и поменьше."}
)

// Notes on a pass.
var (
	tried       = &words.Phrase{En: "Tried: {0}.", Ru: "Проверено: {0}."}
	samples     = &words.Phrase{En: "{0} {0|sample|samples}", Ru: "{0} {0|пример|примера|примеров}"}
	generated   = &words.Phrase{En: "{0} {0|test|tests} from the generator", Ru: "{0} {0|тест|теста|тестов} от генератора"}
	edits       = &words.Phrase{En: "{0} {0|edit|edits} of a sample", Ru: "{0} {0|изменённый пример|изменённых примера|изменённых примеров}"}
	smallBoards = &words.Phrase{En: "{0} small {0|board|boards}", Ru: "{0} {0|малое поле|малых поля|малых полей}"}
	largeBoards = &words.Phrase{En: "{0} larger {0|board|boards}", Ru: "{0} {0|большое поле|больших поля|больших полей}"}

	refusedByValidator = &words.Phrase{En: "The validator refused {0} more.", Ru: "Ещё {0} отклонил валидатор."}
	refusedByCard      = &words.Phrase{En: "The rules ruled out {0} more.", Ru: "Ещё {0} исключены правилами."}
	unanswered         = &words.Phrase{En: "{0} more could not be judged. The first: {1} {2}", Ru: "Ещё {0} проверить не удалось. Первый случай: {1} {2}"}
	tooSlow            = &words.Phrase{En: "The search stopped there, as the reference is too slow for such boards.", Ru: "На этом поиск остановлен: для таких полей эталон слишком медленный."}
)
