package own

import (
	"boardlab/solver"
	"boardlab/solver/words"
)

var yourProblem = &words.Phrase{En: "Your problem", Ru: "Ваша задача"}

// Inputs.
var (
	noSample = &words.Phrase{En: "Paste a sample input first.", Ru: "Сначала вставьте пример входных данных."}
	inSample = &words.Phrase{En: "Sample {0}: {1}", Ru: "Пример {0}: {1}"}
	goesOn   = &words.Phrase{
		En: "The input goes on after its grid, as with several cases or a list of commands. Only a few numbers and one grid can be drawn and shrunk. A generator can test any input.",
		Ru: "После поля ввод продолжается: похоже на несколько тестов или список команд. Нарисовать и упростить можно только несколько чисел и одно поле. С генератором можно проверять любой ввод.",
	}
	noGrid = &words.Phrase{
		En: "The samples are not a few numbers and one grid with rows of equal length. They may have several cases or a list of commands. A generator can test any input.",
		Ru: "Примеры не похожи на несколько чисел и одно поле со строками равной длины. Возможно, в них несколько тестов или список команд. С генератором можно проверять любой ввод.",
	}
	tooShort  = &words.Phrase{En: "There are too few lines for the layout “{0}”.", Ru: "Для формата «{0}» слишком мало строк."}
	unevenRow = &words.Phrase{
		En: "Row {0} of the grid has {1} {1|cell|cells}, and the first has {2}.",
		Ru: "В строке {0} поля {1} {1|клетка|клетки|клеток}, а в первой — {2}.",
	}
	badCell        = &words.Phrase{En: "Row {0} of the grid has “{1}”, which does not fit the layout “{2}”.", Ru: "В строке {0} поля стоит «{1}», а это не подходит к формату «{2}»."}
	badNumbers     = &words.Phrase{En: "The line “{0}” should be the integers {1}.", Ru: "В строке «{0}» должны быть целые числа {1}."}
	wrongSize      = &words.Phrase{En: "{0} is {1}, but the grid is {2}×{3}.", Ru: "{0} равно {1}, а размер поля — {2}×{3}."}
	tooLargeToDraw = &words.Phrase{
		En: "A board is drawn only up to {0}×{0} cells and {1} different values.",
		Ru: "Поле рисуется, только если оно не больше {0}×{0} и разных значений в нём не больше {1}.",
	}
)

// The card.
var (
	badLayout = &words.Phrase{
		En: "“{0}” is not a layout such as “R C K / characters”. R is the rows, C the columns, N both; the grid is “characters”, “spaced” or “integers”.",
		Ru: "«{0}» не похоже на формат вида «R C K / characters». R — строки, C — столбцы, N — и то и другое; поле — это «characters», «spaced» или «integers».",
	}
	badRule = &words.Phrase{En: "{0}: “{1}” does not fit. For example: {2}", Ru: "{0}: «{1}» не подходит. Например: {2}"}

	theLayout  = &words.Phrase{En: "Layout", Ru: "Формат"}
	theRows    = &words.Phrase{En: "Rows, {0}", Ru: "Строки, {0}"}
	theColumns = &words.Phrase{En: "Columns, {0}", Ru: "Столбцы, {0}"}
	theSide    = &words.Phrase{En: "Side, {0}", Ru: "Сторона, {0}"}
	theNumber  = &words.Phrase{En: "Number {0}", Ru: "Число {0}"}
	theCells   = &words.Phrase{En: "Cells", Ru: "Клетки"}
	theBorder  = &words.Phrase{En: "Border", Ru: "Рамка"}
	theCorners = &words.Phrase{En: "Corners", Ru: "Углы"}
	theCounts  = &words.Phrase{En: "Counts", Ru: "Количества"}
)

// Outputs.
var (
	wordDiffers   = &words.Phrase{En: "Word {0} of the output is “{1}”, not “{2}”.", Ru: "Слово {0} в выводе — «{1}», а не «{2}»."}
	lengthDiffers = &words.Phrase{En: "The output has {0} {0|word|words}, not {1}.", Ru: "В выводе {0} {0|слово|слова|слов}, а не {1}."}
)

// Roles.
var (
	theSolution  = &words.Phrase{En: "Solution", Ru: "Решение"}
	theReference = &words.Phrase{En: "Reference", Ru: "Эталон"}
	theValidator = &words.Phrase{En: "Validator", Ru: "Валидатор"}
	theGenerator = &words.Phrase{En: "Generator", Ru: "Генератор"}
	theChecker   = &words.Phrase{En: "Checker", Ru: "Чекер"}
)

var statement = solver.Statement{
	Source: yourProblem,
	Task: &words.Phrase{
		En: "Any problem on a grid. Paste a sample here, and two solutions under “Test”: yours, and a right one.",
		Ru: "Любая задача на поле. Вставьте сюда пример, а во вкладку с кодом — два решения: своё и верное.",
	},
	Input:  &words.Phrase{En: "A few numbers and one grid of characters or integers.", Ru: "Несколько чисел и одно поле из символов или целых чисел."},
	Output: &words.Phrase{En: "Whatever the reference prints. Outputs are compared word by word.", Ru: "То, что печатает эталон. Ответы сравниваются по словам."},
}

var howItWorks = []*words.Phrase{
	{En: "The samples give the layout of the input, and rules that you can mend.", Ru: "По примерам определяются формат ввода и правила, которые можно поправить."},
	{En: "“Find the bug” compares your solution with the reference on boards under those rules.", Ru: "«Найти ошибку» сравнивает ваше решение с эталоном на полях по этим правилам."},
	{En: "Such a board may break a rule that no sample shows, so you are asked whether it is legal.", Ru: "Такое поле может нарушать ограничение, не видное по примерам, поэтому вас спросят, допустимо ли оно."},
	{En: "A solution is called wrong only on a sample, your generator's test, or one that your validator passed.", Ru: "Решение называется неверным только на примере, тесте вашего генератора или тесте, который принял ваш валидатор."},
	{En: "A problem with several right answers needs a checker.", Ru: "Если верных ответов несколько, нужен чекер."},
}
