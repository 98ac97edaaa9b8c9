package panels

import "boardlab/solver/words"

// Columns.
var (
	everyMove    = &words.Phrase{En: "Every move", Ru: "Все ходы"}
	heatMapAbout = &words.Phrase{
		En: "How many squares each move removes: columns go across, shifts go down. Gold is the best move, and a gold rim ties with it. Choose one to replay it.",
		Ru: "Сколько квадратиков убирает каждый ход: столбцы — по горизонтали, сдвиги — по вертикали. Золотой ход — лучший, с золотой каймой — равные ему. Выберите ход, чтобы его увидеть.",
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

	thePiece    = &words.Phrase{En: "Piece", Ru: "Фигурка"}
	pieceSquare = &words.Phrase{En: "Change {0}, now {1}", Ru: "Изменить {0}, сейчас {1}"}
	pieceAbout  = &words.Phrase{En: "From top to bottom. Click a square to change its colour.", Ru: "Сверху вниз. Щелчок по квадратику меняет цвет."}
	makeMove    = &words.Phrase{En: "Take the final board of move {0}", Ru: "Взять итоговое поле хода {0}"}
	makeAnyMove = &words.Phrase{En: "Take the final board of a move", Ru: "Взять итоговое поле хода"}
)

// Tetromino.
var (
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
	theStamps  = &words.Phrase{En: "Stamps", Ru: "Штампы"}
	turnStamp  = &words.Phrase{En: "Turn the stamps", Ru: "Повернуть фигуры"}
	stampAbout = &words.Phrase{
		En: "A stamp puts down a whole piece, in a letter that its neighbours lack.",
		Ru: "Штамп ставит фигуру целиком, с буквой, которой нет у соседей.",
	}
)

// Lines.
var (
	playLines = &words.Phrase{En: "Play", Ru: "Игра"}

	tryAbout = &words.Phrase{
		En: "Click a ball to see where it can go, then a cell to try the move. To review your bot's game, paste or open its log.",
		Ru: "Щёлкните по шару, чтобы увидеть, куда он может пойти, затем по клетке, чтобы попробовать ход. Чтобы оценить ходы своего бота, вставьте или откройте журнал игры.",
	}
	gameWaits = &words.Phrase{
		En: "The turns of the game would give the move away. They come back when you reveal the answer.",
		Ru: "Ходы партии выдали бы ответ. Они вернутся, когда вы его откроете.",
	}
	gameAbout = &words.Phrase{
		En: "Line up five of a colour. After a move that makes no line, three new balls appear.",
		Ru: "Соберите в линию пять шаров одного цвета. После хода без линии появляются три новых шара.",
	}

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
	barsMeanRoom = &words.Phrase{
		En: "The bot's best moves. A longer bar means more room on the board afterwards.",
		Ru: "Лучшие ходы бота. Чем длиннее полоска, тем свободнее останется поле.",
	}
	barsMeanStar = &words.Phrase{
		En: "The shaded cells are its plan: fill them with {0}, then complete all those lines with one ball at ({1}, {2}), for a large score. A longer bar means that it expects to win more of that score.",
		Ru: "Закрашенные клетки — план бота: заполнить их шарами {0} и замкнуть все линии разом в ({1}, {2}), получив много очков. Чем длиннее полоска, тем большую часть этих очков он рассчитывает взять.",
	}

	theGame        = &words.Phrase{En: "This game", Ru: "Эта партия"}
	theLog         = &words.Phrase{En: "Game log", Ru: "Журнал игры"}
	onlyLinkedTurn = &words.Phrase{
		En: "This came from a link, which holds only one turn. For the others, ask the sender for the log.",
		Ru: "Это открыто по ссылке, а она хранит только один ход. Остальные есть в журнале у отправителя.",
	}
	theTurn       = &words.Phrase{En: "Turn", Ru: "Номер хода"}
	turnOf        = &words.Phrase{En: "Turn {0} of {1}", Ru: "Ход {0} из {1}"}
	previousTurn  = &words.Phrase{En: "Previous turn", Ru: "Предыдущий ход"}
	nextTurn      = &words.Phrase{En: "Next turn", Ru: "Следующий ход"}
	makeThisMove  = &words.Phrase{En: "Make this move", Ru: "Сделать ход"}
	gameOver      = &words.Phrase{En: "Game over", Ru: "Игра окончена"}
	moveUnplayed  = &words.Phrase{En: "Not played", Ru: "Не выполнен"}
	moveIsMissing = &words.Phrase{En: "Move missing", Ru: "Ход пропущен"}
	moveIsIllegal = &words.Phrase{En: "Illegal move", Ru: "Неверный ход"}
	pointsGained  = &words.Phrase{En: "+{0} {0|point|points}", Ru: "+{0} {0|очко|очка|очков}"}
	scoreReached  = &words.Phrase{En: "Score: {0}", Ru: "Счёт: {0}"}
	scoringMoves  = &words.Phrase{En: "Scoring moves", Ru: "Ходы с очками"}
	gameStarts    = &words.Phrase{En: "Starts of {0} {0|game|games}", Ru: "Начала {0} {0|партии|партий|партий}"}
	faultyMoves   = &words.Phrase{
		En: "{0} illegal or missing {0|move|moves}",
		Ru: "{0} {0|неверный или пропущенный ход|неверных или пропущенных хода|неверных или пропущенных ходов}",
	}
	noisyTurns = &words.Phrase{
		En: "{0} {0|turn|turns} with skipped lines",
		Ru: "{0} {0|ход|хода|ходов} с лишними строками",
	}
	scoreChart = &words.Phrase{En: "The score turn by turn, ending at {0}", Ru: "Счёт по ходам, в конце — {0}"}
	earlier    = &words.Phrase{En: "Earlier", Ru: "Раньше"}
	later      = &words.Phrase{En: "Later", Ru: "Позже"}
	saveLog    = &words.Phrase{En: "Save as a log", Ru: "Сохранить журнал"}
	closeGame  = &words.Phrase{En: "Close", Ru: "Закрыть"}
)

// The review of a game of Lines.
var (
	theReview   = &words.Phrase{En: "Review", Ru: "Оценка ходов"}
	rateBy      = &words.Phrase{En: "Rate moves for", Ru: "Цель игры"}
	findWorst   = &words.Phrase{En: "Find the worst", Ru: "Найти худшие"}
	rateTheRest = &words.Phrase{En: "Rate the rest", Ru: "Продолжить"}
	stopReview  = &words.Phrase{En: "Stop", Ru: "Стоп"}
	movesRated  = &words.Phrase{En: "Moves rated: {0} of {1}", Ru: "Оценено ходов: {0} из {1}"}
	moveLoses   = &words.Phrase{En: "Loses {0}", Ru: "Теряет {0}"}
	turnNumber  = &words.Phrase{En: "Turn {0}", Ru: "Ход {0}"}

	reviewAbout   = &words.Phrase{En: "The bot compares every move with its own, at normal effort.", Ru: "Бот сравнит каждый ход со своим, при обычном поиске."}
	nothingBetter = &words.Phrase{En: "The bot has found no better move.", Ru: "Бот не нашёл ходов лучше."}

	chooseABadMove = &words.Phrase{
		En: "{0} The chart shows losses in orange. Choose a move to see a better one.",
		Ru: "{0} На графике потери оранжевые. Выберите ход, чтобы увидеть лучший.",
	}
)

// The user's own problem.
var (
	referenceGrid = &words.Phrase{En: "The reference's output", Ru: "Ответ эталона"}
	yourGrid      = &words.Phrase{En: "Your output", Ru: "Ваш ответ"}
)
