package program

import "boardlab/solver/words"

// Why a program could not be run.
var (
	cannotStart = &words.Phrase{En: "Cannot start “{0}”: {1}.", Ru: "Не удалось запустить «{0}»: {1}."}
	isFolder    = &words.Phrase{En: "it is a folder", Ru: "это папка"}
	notFound    = &words.Phrase{
		En: "there is no such program, here or on the PATH",
		Ru: "такой программы нет ни в текущей папке, ни в PATH",
	}
	noShell = &words.Phrase{
		En: "there is no such program. The command runs with no shell, so do not put all of it in quotes",
		Ru: "такой программы нет. Команда запускается без оболочки, поэтому не берите её целиком в кавычки",
	}
	notAProgram = &words.Phrase{
		En: "the file is not executable. Compile it, or name its interpreter first, as in “python3 sol.py”",
		Ru: "файл не исполняемый. Скомпилируйте его или укажите перед ним интерпретатор, например «python3 sol.py»",
	}
	noInterpreter = &words.Phrase{
		En: "its interpreter is missing. Check the #! line, and that it does not end in CRLF",
		Ru: "не найден интерпретатор. Проверьте строку #! и убедитесь, что она не кончается на CRLF",
	}
	noFolder = &words.Phrase{
		En: "Cannot prepare a temporary folder for the program: {0}.",
		Ru: "Не удалось подготовить временную папку для программы: {0}.",
	}
)

// What a program did wrong.
var (
	noOutputFile = &words.Phrase{En: "The program did not write {0}. Check its files' names against --input-file and --output-file; the name “-” means the standard stream.", Ru: "Программа не записала {0}. Сверьте имена её файлов с --input-file и --output-file; имя «-» означает стандартный поток."}

	byStatus  = &words.Phrase{En: "exit status {0}", Ru: "код возврата {0}"}
	bySignal  = &words.Phrase{En: "signal {0}", Ru: "сигнал {0}"}
	explained = &words.Phrase{En: "{0} ({1})", Ru: "{0} ({1})"}
)

// What an exit status or a signal means.
var (
	accessViolation = &words.Phrase{
		En: "access violation: an index out of bounds or a bad pointer",
		Ru: "нарушение доступа к памяти: выход за границы массива или неверный указатель",
	}
	segmentationFault = &words.Phrase{
		En: "segmentation fault: an index out of bounds, a bad pointer or too deep a recursion",
		Ru: "ошибка сегментации: выход за границы массива, неверный указатель или слишком глубокая рекурсия",
	}
	stackOverflow = &words.Phrase{
		En: "stack overflow: too deep a recursion or too large a local array",
		Ru: "переполнение стека: слишком глубокая рекурсия или слишком большой локальный массив",
	}
	missingDLL = &words.Phrase{
		En: "a missing DLL: link with -static, or put the compiler's bin folder on the PATH",
		Ru: "не найдена DLL: соберите программу с ключом -static или добавьте папку bin компилятора в PATH",
	}
	wrongDLL = &words.Phrase{
		En: "a DLL of the wrong version or bitness: link with -static",
		Ru: "DLL не той версии или разрядности: соберите программу с ключом -static",
	}
	aborted = &words.Phrase{
		En: "aborted: a failed assertion, an uncaught exception or a buffer overrun",
		Ru: "вызван abort: не выполнен assert, не перехвачено исключение или переполнен буфер",
	}
	illegalInstruction = &words.Phrase{
		En: "illegal instruction: often a function that ends without its return",
		Ru: "недопустимая инструкция: часто это функция, в которой забыт return",
	}
	heapCorruption = &words.Phrase{
		En: "heap corruption: a write out of bounds or a double free",
		Ru: "повреждена куча: запись за границы массива или двойное освобождение памяти",
	}
	killed = &words.Phrase{
		En: "killed from outside, often for using too much memory",
		Ru: "снята извне, часто из-за нехватки памяти",
	}
	divisionByZero    = &words.Phrase{En: "division by zero", Ru: "деление на ноль"}
	integerOverflow   = &words.Phrase{En: "integer overflow", Ru: "целочисленное переполнение"}
	outOfMemory       = &words.Phrase{En: "out of memory", Ru: "не хватило памяти"}
	uncaughtException = &words.Phrase{En: "an uncaught exception", Ru: "неперехваченное исключение"}
)
