package main

import "boardlab/solver/words"

var (
	usage = &words.Phrase{
		En: `Usage: boardlab-serve [-addr HOST:PORT]

Serves the Boardlab page. Boards are solved in the browser and never reach the server.

  -addr HOST:PORT  where to listen (default {0}); :8000 lets other machines in
  -version         print the version
  -help            print this text`,
		Ru: `Использование: boardlab-serve [-addr ХОСТ:ПОРТ]

Раздаёт страницу Boardlab. Задачи решаются в браузере и на сервер не попадают.

  -addr ХОСТ:ПОРТ  адрес сервера (по умолчанию {0}); :8000 открывает доступ другим компьютерам
  -version         показать версию
  -help            показать эту справку`,
	}
	serving = &words.Phrase{
		En: "Boardlab is at {0} (Ctrl-C stops it)",
		Ru: "Boardlab работает по адресу {0} (остановить: Ctrl-C)",
	}
	wrongCall = &words.Phrase{
		En: "{0}; see boardlab-serve -help",
		Ru: "неверный вызов ({0}); см. boardlab-serve -help",
	}
	strayArgument = &words.Phrase{
		En: `unexpected argument "{0}"; see boardlab-serve -help`,
		Ru: "лишний аргумент «{0}»; см. boardlab-serve -help",
	}
	badAddress = &words.Phrase{
		En: `"{0}" is not an address: expected HOST:PORT, such as {1}`,
		Ru: "«{0}» — не адрес: нужен ХОСТ:ПОРТ, например {1}",
	}
	noSite = &words.Phrase{
		En: `this program was built without the page. Use "make run" or "make build"; without make, "go run ./cmd/internal/build programs"`,
		Ru: "программа собрана без страницы. Выполните «make run» или «make build», а если make нет — «go run ./cmd/internal/build programs»",
	}
	addressInUse = &words.Phrase{
		En: "{0} is already in use. Stop the program that holds it, or choose another port with -addr HOST:PORT (make run ADDR=HOST:PORT)",
		Ru: "адрес {0} уже занят. Остановите программу, которая его заняла, или выберите другой порт: -addr ХОСТ:ПОРТ (make run ADDR=ХОСТ:ПОРТ)",
	}
	cannotListen = &words.Phrase{
		En: "cannot listen on {0}: {1}",
		Ru: "не удалось открыть адрес {0}: {1}",
	}
	failed = &words.Phrase{
		En: "the server failed: {0}",
		Ru: "ошибка сервера: {0}",
	}
)
