package clang

import "boardlab/solver/words"

// What a judge rejects.
var (
	verbatim = &words.Phrase{En: "{0}", Ru: "{0}"}
	noMain   = &words.Phrase{En: "There is no function main.", Ru: "Нет функции main."}
	noHeader = &words.Phrase{
		En: "The judge has no header “{0}”. Check its spelling, or paste its code here.",
		Ru: "У жюри нет заголовка «{0}». Проверьте название или вставьте его код сюда.",
	}
	windowsHeader = &words.Phrase{
		En: "“{0}” exists only on Windows, so the judge gives a compilation error. Remove this line.",
		Ru: "«{0}» есть только в Windows, и жюри выдаст ошибку компиляции. Уберите эту строку.",
	}
	windowsName = &words.Phrase{
		En: "{0} exists only on Windows, so the judge gives a compilation error. Use {1}.",
		Ru: "{0} есть только в Windows, и жюри выдаст ошибку компиляции. Используйте {1}.",
	}
	missingInclude = &words.Phrase{
		En: "Under GCC none of your headers declares {0}, so the judge gives a compilation error. Add #include <{1}>.",
		Ru: "В GCC ни один из ваших заголовков не объявляет {0}, и жюри выдаст ошибку компиляции. Добавьте #include <{1}>.",
	}
	nameTaken = &words.Phrase{
		En: "The library already has the name {0}, so the judge gives a compilation error. Rename yours.",
		Ru: "Имя {0} уже занято в библиотеке, и жюри выдаст ошибку компиляции. Переименуйте своё.",
	}
	oddSpace = &words.Phrase{
		En: "This line has a no-break space, or another that is not ASCII, so the judge gives a compilation error. Retype the spaces: they come from copying a web page.",
		Ru: "В строке неразрывный или другой особый пробел, и жюри выдаст ошибку компиляции. Наберите пробелы заново: такие появляются при копировании с сайта.",
	}
	mainType = &words.Phrase{
		En: "main must return int, or the judge gives a compilation error. Write “signed main()”.",
		Ru: "main должна возвращать int, иначе жюри выдаст ошибку компиляции. Напишите «signed main()».",
	}
	voidMain = &words.Phrase{
		En: "void main leaves rubbish as the exit status, and the judge takes any but 0 for a runtime error. Write “int main()”.",
		Ru: "После void main код возврата случаен, а любой, кроме 0, жюри считает ошибкой выполнения. Напишите «int main()».",
	}
	mixedTypes = &words.Phrase{
		En: "The arguments of {0} differ in type, so the judge gives a compilation error. There int64_t is long, not long long. Cast one, or write {0}<long long>.",
		Ru: "У аргументов {0} разные типы, и жюри выдаст ошибку компиляции. Там int64_t — это long, а не long long. Приведите тип или напишите {0}<long long>.",
	}
)

// What the page cannot decide.
var (
	lacks = &words.Phrase{
		En: "{0} is not available in the browser. That is a limit of this page.",
		Ru: "В браузере нет поддержки {0}. Это ограничение страницы.",
	}
	clangRefuses = &words.Phrase{
		En: "The page's compiler, clang, refuses this, and GCC may not: {0}",
		Ru: "Компилятор страницы, clang, этого не принимает, а GCC может принять: {0}",
	}
	cannotWiden = &words.Phrase{
		En: "This needs a 64-bit long or size_t in a way that the browser cannot imitate. That is a limit of this page.",
		Ru: "Здесь нужны 64-битные long или size_t, и в браузере их не изобразить. Это ограничение страницы.",
	}
	wideScan = &words.Phrase{
		En: "This format is wider than {0}, so at the judge scanf also overwrites whichever variable lies next to it. Make the format match the type: %d for int.",
		Ru: "Формат шире, чем {0}, и у жюри scanf затрёт ещё и соседнюю переменную. Формат должен соответствовать типу: для int это %d.",
	}
	pointerSize = &words.Phrase{
		En: "These pointers get sizeof(int) each. At the judge a pointer takes twice that, so filling the array may crash. Write sizeof(int *).",
		Ru: "Под каждый указатель выделено sizeof(int). У жюри указатель вдвое больше, и программа может упасть. Напишите sizeof(int *).",
	}
)

// What may explain a failure.
var (
	noValue = &words.Phrase{
		En: "Warning: this function ends without return, so its value is rubbish.",
		Ru: "Предупреждение: функция заканчивается без return, и её значение случайно.",
	}
	halfCleared = &words.Phrase{
		En: "Warning: GCC leaves rubbish in the first row of an array whose sizes are variables, unless its braces are empty. Use memset.",
		Ru: "Предупреждение: если размеры массива — переменные, а в фигурных скобках не пусто, GCC оставляет в его первой строке мусор. Используйте memset.",
	}
	unset = &words.Phrase{
		En: "Warning: {0} is used before it is set. Here it is 0, and at the judge it may not be.",
		Ru: "Предупреждение: переменной {0} не задано значение. Здесь оно равно 0, а у жюри может быть любым.",
	}
	unsynchronised = &words.Phrase{
		En: "After sync_with_stdio(false), cin and scanf take each other's input, and cout and printf print out of order. Use only one kind, or remove this call.",
		Ru: "После sync_with_stdio(false) cin и scanf отбирают ввод друг у друга, а cout и printf печатают не по порядку. Оставьте что-то одно или уберите этот вызов.",
	}
)
