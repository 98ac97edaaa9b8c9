package paste

import "boardlab/solver/words"

// Errors.
var (
	textTooLarge = &words.Phrase{En: "The text is larger than the limit of {0} MiB.", Ru: "Текст больше предела в {0} МиБ."}
	tooMuchData  = &words.Phrase{
		En: "The text has far more rows and numbers than a board: the size limit is {0}×{0}.",
		Ru: "В тексте намного больше строк и чисел, чем бывает в поле: предел размера — {0}×{0}.",
	}
	blank   = &words.Phrase{En: "The input is empty: a board is expected.", Ru: "Входные данные пусты, а ожидается поле."}
	noBoard = &words.Phrase{
		En: "Found “{0}” and no board. Expected rows of: {1}.",
		Ru: "Здесь «{0}», а поля в тексте нет. Ожидаются строки из символов: {1}.",
	}
	rowsOfPuzzle = &words.Phrase{En: "“{0}” ({1})", Ru: "«{0}» ({1})"}
	notASize     = &words.Phrase{
		En: "Found “{0}” where the size is expected: two numbers, rows and columns.",
		Ru: "Здесь «{0}», а ожидается размер: два числа, количество строк и столбцов.",
	}
	badSize = &words.Phrase{
		En: "The size {0}×{1} is outside the limit: from 1×1 to {2}×{2}.",
		Ru: "Размер {0}×{1} выходит за предел: от 1×1 до {2}×{2}.",
	}
	sizeNeeded = &words.Phrase{
		En: "The board is all on one line with no size, so its rows cannot be told apart. Put the size first.",
		Ru: "Поле записано в одну строку и без размера, поэтому его не разбить на строки. Укажите в начале размер.",
	}
	unevenGaps = &words.Phrase{
		En: "There is no size line, and empty lines split the rows unevenly: this may be one board or several. Add the size.",
		Ru: "Размер не указан, а пустые строки делят поле на части: это может быть одно поле или несколько. Добавьте размер.",
	}
	severalParts = &words.Phrase{
		En: "There is no size line, and other text splits the rows: this may be one board or several. Add the size, or leave one board.",
		Ru: "Размер не указан, а посторонний текст делит поле на части: это может быть одно поле или несколько. Добавьте размер или оставьте одно поле.",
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
	casesMeet = &words.Phrase{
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
	rowOrTail = &words.Phrase{
		En: "With no size line, “{0}” may be the last row, or: {1}. Add the size, or put each of those on a line of its own.",
		Ru: "Размер не указан, поэтому «{0}» — это либо последняя строка поля, либо {1}. Добавьте размер или запишите эти числа по одному в строке.",
	}
	leftOver = &words.Phrase{
		En: "Found “{0}” after the end of the input, where only an expected output may follow. Check the size and the number of rows.",
		Ru: "После конца входных данных стоит «{0}», а там может быть только ожидаемый ответ. Проверьте размер и число строк.",
	}
	badJSON = &words.Phrase{
		En: "This looks like JSON from Competitive Companion, but it is cut short or damaged here.",
		Ru: "Похоже на JSON из Competitive Companion, но в этом месте он обрезан или повреждён.",
	}
	noTests = &words.Phrase{
		En: "The JSON from Competitive Companion has no tests.",
		Ru: "В JSON из Competitive Companion нет тестов.",
	}
)

// Notices of what was guessed.
var (
	sizeGuessed = &words.Phrase{
		En: "There is no size line; the board was read as {0}×{1}.",
		Ru: "Размер не указан; поле прочитано как {0}×{1}.",
	}
	sizeOnTwoLines = &words.Phrase{En: "The size was read from two lines.", Ru: "Размер прочитан из двух строк."}
	readAs         = &words.Phrase{En: "“{0}” was read as “{1}”.", Ru: "«{0}» прочитано как «{1}»."}
	rowsCut        = &words.Phrase{
		En: "The rows are not on lines of their own; the cells were cut into rows of {0}.",
		Ru: "Строки поля не разделены; клетки разбиты на строки по {0}.",
	}
	spacesLost = &words.Phrase{
		En: "Spaces are missing between cells; each character was read as a cell.",
		Ru: "Между клетками не хватает пробелов; каждый символ прочитан как клетка.",
	}
	spacesAdded = &words.Phrase{En: "Spaces inside rows were ignored.", Ru: "Пробелы внутри строк поля пропущены."}
	lookAlike   = &words.Phrase{
		En: "Look-alike characters were replaced, starting with “{0}” by “{1}”.",
		Ru: "Похожие символы заменены, начиная с «{0}» на «{1}».",
	}
	caseChanged = &words.Phrase{
		En: "Letter case was changed, starting with “{0}” to “{1}”.",
		Ru: "Регистр букв изменён, начиная с «{0}» на «{1}».",
	}
	tailOnOneLine = &words.Phrase{En: "“{0}” was read as: {1}.", Ru: "«{0}» прочитано так: {1}."}
	fieldAssumed  = &words.Phrase{En: "The input lacks {0}; {1} was assumed.", Ru: "Не указан {0}; взято значение {1}."}
)

// Notices of what was left out.
var (
	markupIgnored = &words.Phrase{
		En: "Markup and punctuation were ignored, starting with “{0}”.",
		Ru: "Разметка и знаки препинания пропущены, начиная с «{0}».",
	}
	labelIgnored = &words.Phrase{
		En: "Labels and rules were ignored, starting with “{0}”.",
		Ru: "Подписи и разделители пропущены, начиная с «{0}».",
	}
	textIgnored = &words.Phrase{
		En: "Text around the board was ignored, starting with “{0}”.",
		Ru: "Текст вокруг поля пропущен, начиная с «{0}».",
	}
	straysIgnored = &words.Phrase{
		En: "Ignored {1} {1|line|lines} that could be part of a board, starting with “{0}”.",
		Ru: "{1|Пропущена|Пропущены|Пропущено} {1} {1|строка, похожая|строки, похожие|строк, похожих} на часть поля, начиная с «{0}».",
	}
	repeated = &words.Phrase{
		En: "The same board appears again here; it was read once.",
		Ru: "Здесь то же поле повторяется; оно прочитано один раз.",
	}
	onlyTest = &words.Phrase{
		En: "The test was taken from Competitive Companion's JSON.",
		Ru: "Тест взят из JSON расширения Competitive Companion.",
	}
	firstTest = &words.Phrase{
		En: "The text has {0} {0|test|tests}; the first was taken.",
		Ru: "В тексте {0} {0|тест|теста|тестов}; взят первый.",
	}
)

// The strict validator's.
var (
	notPlainText = &words.Phrase{
		En: "A test is plain ASCII with no byte-order mark.",
		Ru: "Тест должен быть в ASCII и без метки порядка байтов.",
	}
	notExact       = &words.Phrase{En: "Found {0}; the exact format has {1} here.", Ru: "Здесь {0}, а по формату — {1}."}
	endOfFile      = &words.Phrase{En: "the end of the file", Ru: "конец файла"}
	endOfLine      = &words.Phrase{En: "the end of the line", Ru: "конец строки"}
	carriageReturn = &words.Phrase{En: "a carriage return (CR)", Ru: "возврат каретки (CR)"}
	aSpace         = &words.Phrase{En: "a space", Ru: "пробел"}
	codePoint      = &words.Phrase{En: "“{0}” ({1})", Ru: "«{0}» ({1})"}
	quoted         = &words.Phrase{En: "“{0}”", Ru: "«{0}»"}
)
