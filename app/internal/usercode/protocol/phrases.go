package protocol

import "boardlab/solver/words"

var (
	starting  = &words.Phrase{En: "Starting {0}…", Ru: "Запускаем {0}…"}
	stopped   = &words.Phrase{En: "Stopped", Ru: "Остановлено"}
	cannotRun = &words.Phrase{En: "The page cannot judge this solution", Ru: "Страница не может проверить это решение"}
	notLoaded = &words.Phrase{
		En: "The language could not be loaded. Check the connection and try again.",
		Ru: "Не удалось загрузить язык. Проверьте соединение и попробуйте снова.",
	}
)
