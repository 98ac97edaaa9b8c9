package panels

import "boardlab/solver/words"

var total = &words.Phrase{En: "Total", Ru: "Итого"}

// Columns.
var (
	vanished  = &words.Phrase{En: "Vanished", Ru: "Исчезло"}
	everyMove = &words.Phrase{En: "Every move", Ru: "Все ходы"}

	heatMapAbout = &words.Phrase{
		En: "Squares removed, by column (across) and shifts (down). Gold is the best move, and a gold rim ties with it. Choose one to replay it.",
		Ru: "Сколько исчезнет: столбцы — по горизонтали, сдвиги — по вертикали. Золотой ход — лучший, с золотой каймой — равные ему. Выберите ход, чтобы его увидеть.",
	}
	heatMapHidden = &words.Phrase{
		En: "Choose a column (across) and shifts (down) to try that move.",
		Ru: "Выберите столбец (по горизонтали) и сдвиг (по вертикали), чтобы попробовать ход.",
	}
	moveIs      = &words.Phrase{En: "Right {0}, {1} {1|shift|shifts}", Ru: "Вправо на {0}, {1} {1|сдвиг|сдвига|сдвигов}"}
	moveRemoves = &words.Phrase{En: "{0}: removes {1}", Ru: "{0}: убирает {1}"}
	moveIsBest  = &words.Phrase{En: "{0}, the best", Ru: "{0}, лучший"}
	moveTies    = &words.Phrase{En: "{0}, as many as the best", Ru: "{0}, как и лучший"}
	backToBest  = &words.Phrase{En: "Back to the best move", Ru: "Вернуться к лучшему ходу"}

	thePiece         = &words.Phrase{En: "Piece", Ru: "Фигурка"}
	pieceSquare      = &words.Phrase{En: "Change {0}, now {1}", Ru: "Изменить {0}, сейчас {1}"}
	pieceAbout       = &words.Phrase{En: "top to bottom; click to recolour", Ru: "сверху вниз; щелчок меняет цвет"}
	settle           = &words.Phrase{En: "Settle", Ru: "Уронить"}
	continueFromHere = &words.Phrase{En: "Continue from here", Ru: "Продолжить отсюда"}
)

// Tetromino.
var (
	pieces     = &words.Phrase{En: "Pieces", Ru: "Фигур"}
	fiveTypes  = &words.Phrase{En: "The five types", Ru: "Пять типов"}
	typeNumber = &words.Phrase{En: "Type {0},", Ru: "Тип {0},"}

	legendAbout = &words.Phrase{
		En: "In the answer's order. Choose a type to light up its pieces.",
		Ru: "В порядке ответа. Выберите тип, чтобы подсветить его фигуры.",
	}
	legendHidden = &words.Phrase{
		En: "Count each type, and write the five numbers under “Your output”.",
		Ru: "Посчитайте фигуры каждого типа и впишите пять чисел в «Ваш ответ».",
	}
	stampOf    = &words.Phrase{En: "Stamp the {0} piece", Ru: "Ставить фигуру {0}"}
	turnStamp  = &words.Phrase{En: "Turn the stamps", Ru: "Повернуть фигуры"}
	stampAbout = &words.Phrase{
		En: "A stamp puts down a whole piece, in a letter that its neighbours lack.",
		Ru: "Штамп ставит фигуру целиком, с буквой, которой нет у соседей.",
	}
)

// Lines.
var (
	score     = &words.Phrase{En: "Score", Ru: "Счёт"}
	playLines = &words.Phrase{En: "Play", Ru: "Игра"}

	tryAbout = &words.Phrase{
		En: "Click a ball to see where it can go, then a cell to try the move.",
		Ru: "Щёлкните по шару, чтобы увидеть, куда он может пойти, затем по клетке, чтобы попробовать ход.",
	}
	gameAbout = &words.Phrase{
		En: "Click a ball, then a cell. The link keeps the position and the balls to come.",
		Ru: "Щёлкните по шару, затем по клетке. Ссылка хранит позицию и будущие шары.",
	}
	ballInHand = &words.Phrase{
		En: "The ball at ({0}, {1}) can reach {2} {2|cell|cells}.",
		Ru: "Шару в ({0}, {1}) {2|доступна|доступны|доступны} {2} {2|клетка|клетки|клеток}.",
	}
	yourTurn   = &words.Phrase{En: "Your move.", Ru: "Ваш ход."}
	botToMove  = &words.Phrase{En: "The bot is playing.", Ru: "Играет бот."}
	gameIsOver = &words.Phrase{En: "The game is over, with {0} {0|point|points}.", Ru: "Игра окончена: {0} {0|очко|очка|очков}."}

	newGame      = &words.Phrase{En: "New game", Ru: "Новая игра"}
	playFromHere = &words.Phrase{En: "Play from here", Ru: "Играть отсюда"}
	hint         = &words.Phrase{En: "Hint", Ru: "Подсказка"}
	watchBot     = &words.Phrase{En: "Watch the bot", Ru: "Пусть играет бот"}
	takeOver     = &words.Phrase{En: "Pause, take over", Ru: "Пауза, играю сам"}
	speed        = &words.Phrase{En: "Speed", Ru: "Скорость"}

	theBot        = &words.Phrase{En: "The bot", Ru: "Бот"}
	botStyle      = &words.Phrase{En: "Plays for", Ru: "Играет на"}
	styleScore    = &words.Phrase{En: "Score", Ru: "Очки"}
	styleSurvive  = &words.Phrase{En: "Survival", Ru: "Выживание"}
	botEffort     = &words.Phrase{En: "Effort", Ru: "Поиск"}
	effortInstant = &words.Phrase{En: "Instant", Ru: "Мгновенный"}
	effortNormal  = &words.Phrase{En: "Normal", Ru: "Обычный"}
	effortDeep    = &words.Phrase{En: "Deep", Ru: "Глубокий"}
	backToBot     = &words.Phrase{En: "Back to the bot's move", Ru: "Вернуться к ходу бота"}
	fromTo        = &words.Phrase{En: "({0}, {1}) → ({2}, {3})", Ru: "({0}, {1}) → ({2}, {3})"}

	reasonsLater = &words.Phrase{
		En: "Its best moves and its plan appear here while it plays.",
		Ru: "Пока бот играет, здесь видны его лучшие ходы и план.",
	}
	noStar = &words.Phrase{
		En: "Outlooks out of 1000, from {0} {0|position|positions}.",
		Ru: "Оценки из 1000, по {0} {0|позиции|позициям|позициям}.",
	}
	buildsStar = &words.Phrase{
		En: "Outlooks out of 1000, from {0} {0|position|positions}. Shaded is a star: lines of {1} that one last ball completes at ({2}, {3}). Each extra ball doubles the points, so the bot may wait.",
		Ru: "Оценки из 1000, по {0} {0|позиции|позициям|позициям}. Закрашена звезда: линии цвета {1}, которые замкнёт последний шар в ({2}, {3}). Каждый лишний шар удваивает очки, поэтому бот может выжидать.",
	}

	theGame      = &words.Phrase{En: "This game", Ru: "Эта партия"}
	theLog       = &words.Phrase{En: "Game log", Ru: "Журнал игры"}
	theTurn      = &words.Phrase{En: "Turn", Ru: "Номер хода"}
	turnOf       = &words.Phrase{En: "Turn {0} of {1}", Ru: "Ход {0} из {1}"}
	scoringMoves = &words.Phrase{En: "Scoring moves", Ru: "Ходы с очками"}
	gameStarts   = &words.Phrase{En: "Starts of {0} {0|game|games}", Ru: "Начала {0} {0|партии|партий|партий}"}
	faultyMoves  = &words.Phrase{
		En: "{0} illegal or missing {0|move|moves}",
		Ru: "{0} {0|неверный или пропущенный ход|неверных или пропущенных хода|неверных или пропущенных ходов}",
	}
	scoreChart = &words.Phrase{En: "The score turn by turn, ending at {0}", Ru: "Счёт по ходам, в конце — {0}"}
	earlier    = &words.Phrase{En: "Earlier", Ru: "Раньше"}
	later      = &words.Phrase{En: "Later", Ru: "Позже"}
	saveLog    = &words.Phrase{En: "Save as a log", Ru: "Сохранить журнал"}
	closeGame  = &words.Phrase{En: "Close", Ru: "Закрыть"}
)
