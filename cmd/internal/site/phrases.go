package site

import "boardlab/solver/words"

// What the page says before the app runs, or after it has stopped.
var (
	description = &words.Phrase{
		En: "Paste a judge input for Columns, Color Lines, tetrominoes, Puyo or Mooyo and step through the answer, or find the test that breaks your solution.",
		Ru: "Вставьте тест к задаче о Columns, Color Lines, тетрамино, Puyo или Mooyo и разберите ответ по шагам либо найдите тест, который ломает ваше решение.",
	}
	loading = &words.Phrase{
		En: "Loading Boardlab…",
		Ru: "Boardlab загружается…",
	}
	noScript = &words.Phrase{
		En: "Boardlab solves everything in your browser, so it needs JavaScript. Turn it on and reload the page.",
		Ru: "Boardlab решает всё прямо в браузере, поэтому ему нужен JavaScript. Включите его и обновите страницу.",
	}
	loadFailed = &words.Phrase{
		En: "Boardlab could not load. Check the connection, and that the browser allows WebAssembly. Your link is safe in the address bar.",
		Ru: "Не удалось загрузить Boardlab. Проверьте соединение и разрешён ли в браузере WebAssembly. Ваша ссылка осталась в адресной строке.",
	}
	stopped = &words.Phrase{
		En: "Boardlab has stopped because of an error. Your board is safe in the address bar: reload to go on.",
		Ru: "Boardlab остановился из-за ошибки. Ваше поле сохранилось в адресной строке: обновите страницу, чтобы продолжить.",
	}
	reload = &words.Phrase{
		En: "Reload",
		Ru: "Обновить страницу",
	}
)
