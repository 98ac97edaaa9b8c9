package ui

import "boardlab/solver/words"

// The library.
var (
	myBoards     = &words.Phrase{En: "My boards", Ru: "Мои поля"}
	libraryAbout = &words.Phrase{
		En: "Kept in this browser until you delete them. A file keeps them safe, with your code, and takes them to another browser.",
		Ru: "Хранятся в этом браузере, пока вы их не удалите. Файл сбережёт их вместе с кодом и перенесёт в другой браузер.",
	}
	libraryEmpty = &words.Phrase{
		En: "Nothing yet. Every board that you paste, paint or play will be kept here.",
		Ru: "Пока пусто. Здесь сохранится каждое поле, которое вы вставите, нарисуете или сыграете.",
	}
	saveLibrary = &words.Phrase{En: "Save all to a file", Ru: "Сохранить в файл"}
	saveAll     = &words.Phrase{En: "Save all", Ru: "В файл"}
	loadLibrary = &words.Phrase{En: "Load", Ru: "Из файла"}
	codeHistory = &words.Phrase{En: "Versions of your code", Ru: "Версии вашего кода"}

	renameEntry  = &words.Phrase{En: "Rename", Ru: "Переименовать"}
	deleteEntry  = &words.Phrase{En: "Delete", Ru: "Удалить"}
	entryDeleted = &words.Phrase{En: "Deleted: {0}", Ru: "Удалено: {0}"}
	notRun       = &words.Phrase{En: "Not run", Ru: "Не запускалась"}
	unreadText   = &words.Phrase{En: "not read: {0}", Ru: "не прочитано: {0}"}
	countOfTurns = &words.Phrase{En: "{0} {0|turn|turns}", Ru: "{0} {0|ход|хода|ходов}"}
	countOfTests = &words.Phrase{En: "{0} {0|test|tests}", Ru: "{0} {0|тест|теста|тестов}"}
	countOfLines = &words.Phrase{En: "{0} {0|line|lines}", Ru: "{0} {0|строка|строки|строк}"}

	libraryLoaded = &words.Phrase{
		En: "The file has {1} {1|entry|entries}; {0} of them {0|is|are} new here.",
		Ru: "Записей в файле: {1}, из них новых: {0}.",
	}
	libraryIncomplete = &words.Phrase{
		En: "The browser blocks its storage, so the file has only what this tab could read.",
		Ru: "Браузер закрыл доступ к хранилищу, поэтому в файле только то, что смогла прочитать эта вкладка.",
	}
	cannotSave = &words.Phrase{
		En: "The browser's storage is full or blocked, so your latest work may not be saved. Nothing has been deleted. Save it to a file before you close this tab.",
		Ru: "Хранилище браузера заполнено или закрыто, и последние изменения могут не сохраниться. Ничего не удалено. Сохраните всё в файл, прежде чем закрывать вкладку.",
	}
)
