package columns

import "boardlab/solver/words"

// The puzzle.
var (
	title = &words.Phrase{En: "Columns", Ru: "Тетрис++"}

	ruleMove = &words.Phrase{
		En: "Slide the piece right, cycle it upward 0 to 2 times, and drop it.",
		Ru: "Сдвиньте фигурку вправо, прокрутите её вверх от 0 до 2 раз и бросьте.",
	}
	ruleRuns = &words.Phrase{
		En: "Every run of 3 or more of one colour, in a row, a column or a diagonal, vanishes at once.",
		Ru: "Все ряды из 3 и более квадратиков одного цвета по горизонтали, вертикали и диагонали исчезают одновременно.",
	}
	ruleCascade = &words.Phrase{
		En: "The squares above fall, and this repeats. A square in two runs counts once.",
		Ru: "Квадратики над ними падают, и всё повторяется. Квадратик из двух рядов считается один раз.",
	}
	ruleAnswer = &words.Phrase{
		En: "Print “right shifts vanished” for the move that removes the most. Ties go to the smaller right, then the fewer shifts.",
		Ru: "Выведите «вправо сдвиги исчезло» для хода, убирающего больше всего. При равенстве — меньше вправо, затем меньше сдвигов.",
	}
	ruleReadings = &words.Phrase{
		En: "Our reading: a shift turns (a, b, c) into (b, c, a); ready-made runs vanish once the piece lands; only squares above a vanished one fall.",
		Ru: "Наше прочтение: сдвиг превращает (a, b, c) в (b, c, a); готовые ряды исчезают после падения фигурки; падают только квадратики над исчезнувшими.",
	}

	pieceTop    = &words.Phrase{En: "the piece's top colour", Ru: "верхний цвет фигурки"}
	pieceMiddle = &words.Phrase{En: "the piece's middle colour", Ru: "средний цвет фигурки"}
	pieceBottom = &words.Phrase{En: "the piece's bottom colour", Ru: "нижний цвет фигурки"}
)

// Problems.
var (
	tooFewRows = &words.Phrase{
		En: "The well has {0} {0|row|rows}; it needs at least {1}.",
		Ru: "В поле {0} {0|строка|строки|строк}, а нужно не меньше {1}.",
	}
	noMove = &words.Phrase{
		En: "There is no move: no column has three free cells on top.",
		Ru: "Хода нет: ни в одном столбце нет трёх свободных клеток сверху.",
	}
	headroomTaken = &words.Phrase{
		En: "The top four rows should be empty, but hold {0} {0|square|squares}. A column without three free cells on top has no move.",
		Ru: "Верхние четыре ряда должны быть пусты, а в них {0} {0|квадратик|квадратика|квадратиков}. В столбец без трёх свободных клеток сверху ходить нельзя.",
	}
	squaresFloat = &words.Phrase{
		En: "{0} {0|square floats|squares float} over an empty cell. As we read the statement, a square falls only when one below it vanishes.",
		Ru: "{0} {0|квадратик висит|квадратика висят|квадратиков висят} над пустой клеткой. В нашем прочтении условия квадратик падает, только когда исчезает один из тех, что под ним.",
	}
	readyMadeRuns = &words.Phrase{
		En: "{0} squares already lie in runs. As we read the statement, they vanish when the piece lands, and count.",
		Ru: "{0} {0|квадратик уже стоит|квадратика уже стоят|квадратиков уже стоят} в готовых рядах. В нашем прочтении условия они исчезают после падения фигурки и идут в счёт.",
	}
)

// Captions.
var (
	pieceWaits  = &words.Phrase{En: "The piece waits at the top left.", Ru: "Фигурка ждёт в левом верхнем углу."}
	pieceSlides = &words.Phrase{
		En: "It slides {0} to the right and cycles upward {1} {1|time|times}.",
		Ru: "Она смещается на {0} вправо и прокручивается вверх {1} {1|раз|раза|раз}.",
	}
	pieceLands   = &words.Phrase{En: "The piece lands.", Ru: "Фигурка падает."}
	landsQuietly = &words.Phrase{En: "The piece lands, and nothing vanishes.", Ru: "Фигурка падает, и ничего не исчезает."}
	roundMatches = &words.Phrase{
		En: "Round {0}: {1}. {2} {2|square vanishes|squares vanish}.",
		Ru: "Раунд {0}: {1}. {2|Исчезает|Исчезают|Исчезают} {2} {2|квадратик|квадратика|квадратиков}.",
	}
	roundFalls = &words.Phrase{
		En: "Round {0}: {1} {1|square falls|squares fall}.",
		Ru: "Раунд {0}: {1|падает|падают|падают} {1} {1|квадратик|квадратика|квадратиков}.",
	}
	roundRests  = &words.Phrase{En: "Round {0}: nothing falls.", Ru: "Раунд {0}: падать нечему."}
	cascadeEnds = &words.Phrase{En: "{0} No run is left: {1} vanished in all.", Ru: "{0} Рядов больше нет, всего исчезло: {1}."}

	runOf    = &words.Phrase{En: "{0} of colour {1} {2}", Ru: "{0} цвета {1} {2}"}
	moreRuns = &words.Phrase{En: "and {0} more {0|run|runs}", Ru: "и ещё {0} {0|ряд|ряда|рядов}"}
	across   = &words.Phrase{En: "in a row", Ru: "по горизонтали"}
	upright  = &words.Phrase{En: "in a column", Ru: "по вертикали"}
	rising   = &words.Phrase{En: "on a rising diagonal", Ru: "по восходящей диагонали"}
	falling  = &words.Phrase{En: "on a falling diagonal", Ru: "по нисходящей диагонали"}
)

// Reviews.
var (
	notAMove    = &words.Phrase{En: "“{0}” is not a move.", Ru: "«{0}» — не ход."}
	outsideWell = &words.Phrase{
		En: "The move is impossible: the piece slides 0 to {1} columns right, not {0}.",
		Ru: "Ход невозможен: фигурку можно сместить вправо на число от 0 до {1}, а не на {0}.",
	}
	tooManyShifts = &words.Phrase{
		En: "The move is impossible: the piece cycles 0 to 2 times, not {0}.",
		Ru: "Ход невозможен: сдвигов может быть от 0 до 2, а не {0}.",
	}
	noRoom = &words.Phrase{
		En: "The move is impossible: column {0} lacks three free cells on top.",
		Ru: "Ход невозможен: в столбце {0} нет трёх свободных клеток сверху.",
	}
	miscounted = &words.Phrase{
		En: "Your move removes {0}, not the {1} you printed.",
		Ru: "Ваш ход убирает {0}, а вы вывели {1}.",
	}
	miscountedAndWorse = &words.Phrase{
		En: "Your move removes {0}, not the {1} you printed, and {2} removes {3}.",
		Ru: "Ваш ход убирает {0}, а вы вывели {1}; ход {2} убирает {3}.",
	}
	worse = &words.Phrase{
		En: "Your move is not the best: it removes {0}, and {1} removes {2}.",
		Ru: "Ваш ход не лучший: он убирает {0}, а ход {1} убирает {2}.",
	}
	tieOnRight = &words.Phrase{
		En: "Your move is as good, but the tie goes to the smaller slide right: {0}.",
		Ru: "Ваш ход не хуже, но при равенстве нужно меньшее смещение вправо: {0}.",
	}
	tieOnShifts = &words.Phrase{
		En: "Your move is as good, but the tie goes to the smaller shift: {0}.",
		Ru: "Ваш ход не хуже, но при равенстве нужен меньший сдвиг: {0}.",
	}
	isBest = &words.Phrase{
		En: "This is the best move: it removes {0} {0|square|squares}.",
		Ru: "Это лучший ход: он убирает {0} {0|квадратик|квадратика|квадратиков}.",
	}
)
