package paste

import (
	"boardlab/solver"
	"boardlab/solver/words"
)

// Errors.
var (
	// TooLarge refuses a text of more than solver.MaxText.
	TooLarge = (&words.Phrase{En: "The text is larger than the limit of {0} MiB.", Ru: "Текст больше предела в {0} МиБ."}).With(solver.MaxText >> 20)

	tooMuchData = &words.Phrase{
		En: "There is too much data: the tests of one paste may take {0} KiB and {1} lines. Paste fewer tests. One board's size limit is {2}×{2}.",
		Ru: "Слишком много данных: тесты в одной вставке могут занимать до {0} КиБ и до {1} строк. Вставьте меньше тестов. Предел размера одного поля — {2}×{2}.",
	}
	notUTF8 = &words.Phrase{
		En: "Some bytes here cannot be read. If this is a file, save it as UTF-8.",
		Ru: "Эти байты не удаётся прочитать. Если это файл, сохраните его в UTF-8.",
	}
	blank   = &words.Phrase{En: "The input is empty: a board is expected.", Ru: "Входные данные пусты, а ожидается поле."}
	noBoard = &words.Phrase{
		En: "Found “{0}” and no board. Expected rows of: {1}.",
		Ru: "Здесь «{0}», а поля в тексте нет. Ожидаются строки из символов: {1}.",
	}
	rowsOfPuzzle = &words.Phrase{En: "“{0}” ({1})", Ru: "«{0}» ({1})"}
	theSize      = &words.Phrase{En: "the size", Ru: "размер"}
	theFirstLine = &words.Phrase{En: "the first line", Ru: "первая строка"}
	numberOfRows = &words.Phrase{En: "the number of rows", Ru: "количество строк"}
	numberOfCols = &words.Phrase{En: "the number of columns", Ru: "количество столбцов"}

	badSize = &words.Phrase{
		En: "The size {0}×{1} is outside the limit: from 1×1 to {2}×{2}.",
		Ru: "Размер {0}×{1} выходит за предел: от 1×1 до {2}×{2}.",
	}
	swapped = &words.Phrase{
		En: "The size says {0}×{1}, but the board is {1}×{0}: N and M look swapped. The number of rows comes first.",
		Ru: "Указан размер {0}×{1}, а поле — {1}×{0}: похоже, N и M перепутаны. Сначала идёт количество строк.",
	}
	otherSize = &words.Phrase{
		En: "The size given here does not match the board, which is {0}×{1}.",
		Ru: "Указанный здесь размер не совпадает с полем {0}×{1}.",
	}
	numbering = &words.Phrase{
		En: "“{0}” looks like the numbering of rows or columns. Remove it or, if these are cells, put the size first.",
		Ru: "«{0}» похоже на нумерацию строк или столбцов. Уберите её, а если это клетки, укажите в начале размер.",
	}
	sharedLine = &words.Phrase{
		En: "“{0}” looks like a row of the board, but shares its line with other text. Put each row on a line of its own.",
		Ru: "«{0}» похоже на строку поля, но рядом стоит другой текст. Запишите каждую строку поля отдельно.",
	}
	severalParts = &words.Phrase{
		En: "The rows are split into parts at “{0}”: this may be one board or several. Leave one, with its size line if the puzzle has one.",
		Ru: "Строки разбиты на части около «{0}»: это может быть одно поле или несколько. Оставьте одно и укажите размер, если он нужен в этой задаче.",
	}
	rowsMissing = &words.Phrase{
		En: "The board has {0} {0|row|rows} where {1} {1|is|are} expected.",
		Ru: "В поле {0} {0|строка|строки|строк}, а ожидается {1}.",
	}
	rowBeyond = &words.Phrase{
		En: "“{0}” reads as one more row, beyond the {1} {1|row|rows} announced.",
		Ru: "«{0}» похоже на лишнюю строку поля: в размере указано, что в нём {1} {1|строка|строки|строк}.",
	}
	wrongWidth = &words.Phrase{
		En: "The row has {0} {0|cell|cells} where {1} {1|is|are} expected.",
		Ru: "В строке {0} {0|клетка|клетки|клеток}, а ожидается {1}.",
	}
	notACell = &words.Phrase{
		En: "Found “{0}” where a cell is expected, one of: {1}.",
		Ru: "Здесь «{0}», а ожидается клетка, один из символов: {1}.",
	}
	letterO    = &words.Phrase{En: "{0} This is a letter O, not zero.", Ru: "{0} Это буква O, а не ноль."}
	otherEmpty = &words.Phrase{En: "{0} {1} writes {2} for empty cells.", Ru: "{0} В задаче «{1}» пустая клетка — это {2}."}
	casesMeet  = &words.Phrase{
		En: "“{0}” touches “{1}”: read as one letter they break the rules, yet they may be meant as two. Use lower-case Latin letters only.",
		Ru: "«{0}» стоит рядом с «{1}»: как одна буква они нарушают правила, но, возможно, это две разные. Используйте только строчные латинские буквы.",
	}
	notAField     = &words.Phrase{En: "Found “{0}” where {1} is expected: {2}.", Ru: "Здесь «{0}», а ожидается {1}: {2}."}
	numberInRange = &words.Phrase{En: "one number, {0}–{1}", Ru: "одно число, {0}–{1}"}
	numberFrom    = &words.Phrase{En: "one whole number, {0} or more", Ru: "одно целое число, не меньше {0}"}
	fieldsAbsent  = &words.Phrase{
		En: "{0} {0|number is|numbers are} missing after the board: {1}.",
		Ru: "После поля не хватает {0} {0|числа|чисел|чисел}: {1}.",
	}
	sizeNeeded = &words.Phrase{
		En: "With no size line, “{0}” may be the last row, or may end with: {1}. Put the size first.",
		Ru: "Размер не указан, поэтому в «{0}» может быть и последняя строка поля, и {1}. Укажите в начале размер.",
	}
	misplaced = &words.Phrase{
		En: "“{0}” may be {1}. If so, put it right after the rows.",
		Ru: "Возможно, «{0}» — это {1}. Тогда запишите это число сразу после строк поля.",
	}
	mayBeOutput = &words.Phrase{
		En: "{1} “{0}” comes after other text, so it may be the output.",
		Ru: "{1} «{0}» стоит после другого текста и может быть ответом.",
	}
	tooMany = &words.Phrase{
		En: "There are {1} {1|number|numbers} too many, “{0}”: a row may be repeated. If they are the output, put “Output” before them.",
		Ru: "Здесь {1} {1|лишнее число|лишних числа|лишних чисел}, «{0}»: возможно, строка поля повторена. Если это ответ, напишите перед ним «Ответ».",
	}
	leftOver = &words.Phrase{
		En: "Found “{0}” after the end of the input, where only an expected output may follow. Check the size and the number of rows.",
		Ru: "После конца входных данных стоит «{0}», а там может быть только ожидаемый ответ. Проверьте размер и число строк.",
	}
)

// Notices of what was guessed or left out.
var (
	sizeGuessed = &words.Phrase{
		En: "There is no size line; the board was read as {0}×{1}.",
		Ru: "Размер не указан; поле прочитано как {0}×{1}.",
	}
	respaced = &words.Phrase{
		En: "The cells are not laid out as the judge writes them; they were read as rows of {0}.",
		Ru: "Клетки записаны не так, как в тестах жюри; они прочитаны как строки по {0}.",
	}
	lookAlike = &words.Phrase{
		En: "Look-alikes and letters in the other case were replaced, starting with “{0}” by “{1}”.",
		Ru: "Похожие символы и буквы в другом регистре заменены, начиная с «{0}» на «{1}».",
	}
	readAs       = &words.Phrase{En: "“{0}” was read as: {1}.", Ru: "«{0}» прочитано так: {1}."}
	fieldAssumed = &words.Phrase{En: "The input lacks {0}; {1} was assumed.", Ru: "Не указан {0}; взято значение {1}."}
	ignored      = &words.Phrase{
		En: "Text, markup or line numbers around the board were ignored, starting with “{0}”.",
		Ru: "Текст, разметка или номера строк вокруг поля пропущены, начиная с «{0}».",
	}
	tie = &words.Phrase{
		En: "The text fits two puzzles, and was read as {0}. For {1}, open its tab and paste again, or use --puzzle {2}.",
		Ru: "Текст подходит к двум задачам и прочитан как «{0}». Если нужна «{1}», откройте её вкладку и вставьте снова или укажите --puzzle {2}.",
	}
	firstTest = &words.Phrase{
		En: "The text has {0} {0|test|tests}; the first was taken.",
		Ru: "В тексте {0} {0|тест|теста|тестов}; взят первый.",
	}
)
