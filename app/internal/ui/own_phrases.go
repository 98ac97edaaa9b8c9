package ui

import (
	"boardlab/solver/own"
	"boardlab/solver/words"
)

// The user's own problem.
var (
	yours        = &words.Phrase{En: "Yours", Ru: "Своя"}
	problemName  = &words.Phrase{En: "The problem's name", Ru: "Название задачи"}
	newProblem   = &words.Phrase{En: "New problem", Ru: "Новая задача"}
	theSamples   = &words.Phrase{En: "Samples", Ru: "Примеры"}
	sampleNumber = &words.Phrase{En: "Sample {0} of {1}", Ru: "Пример {0} из {1}"}
	boardNumber  = &words.Phrase{En: "Your board {0}", Ru: "Ваше поле {0}"}
	addSample    = &words.Phrase{En: "Add a sample", Ru: "Добавить пример"}
	removeSample = &words.Phrase{En: "Remove this one", Ru: "Убрать из списка"}
	keepAsSample = &words.Phrase{En: "This board is legal: make it a sample", Ru: "Это поле допустимо: сделать примером"}
	sampleOutput = &words.Phrase{En: "The sample's output, to check the reference", Ru: "Ответ к примеру, для проверки эталона"}
	pasteSample  = &words.Phrase{En: "Paste a sample input of any problem on a grid, or open the example.", Ru: "Вставьте пример ввода из любой задачи на поле или откройте готовый пример."}

	inferredRules = &words.Phrase{En: "Rules for tests, inferred from the samples", Ru: "Правила для тестов, выведенные из примеров"}
	resetRules    = &words.Phrase{En: "Back to the inferred rules", Ru: "Вернуть выведенные правила"}
	rulesAbout    = &words.Phrase{
		En: "Mend them to match the statement. In the layout, R is the rows, C the columns and N both. A range is 1..9 or 1..R, a count is S=1, and corners are 1 any any 1.",
		Ru: "Поправьте их по условию. В формате R — строки, C — столбцы, N — и то и другое. Диапазон пишется как 1..9 или 1..R, количество — S=1, углы — 1 any any 1.",
	}

	helperAbout = map[own.Role]*words.Phrase{
		own.Reference: {En: "Paste any right solution, or a slow and simple one.", Ru: "Вставьте любое верное решение, пусть медленное и простое."},
		own.Validator: {En: "Optional. Reads a test, and exits with 0 if it is legal.", Ru: "По желанию. Читает тест и завершается с кодом 0, если он допустим."},
		own.Generator: {En: "Optional. Gets a seed as its argument, and prints a test.", Ru: "По желанию. Получает seed в аргументе и печатает тест."},
		own.Checker:   {En: "Optional. Gets the files of the input, the output and the answer.", Ru: "По желанию. Получает файлы ввода, вывода и ответа."},
	}
	addHeader    = &words.Phrase{En: "Add a header (testlib.h)", Ru: "Добавить файл .h (testlib.h)"}
	removeHeader = &words.Phrase{En: "Remove {0}", Ru: "Убрать {0}"}

	keepLooking   = &words.Phrase{En: "Not legal, keep looking", Ru: "Недопустимо, искать дальше"}
	sameOutput    = &words.Phrase{En: "The same as the judge output.", Ru: "Совпадает с ответом жюри."}
	outputDiffers = &words.Phrase{En: "It differs.", Ru: "Ответы расходятся."}
)
