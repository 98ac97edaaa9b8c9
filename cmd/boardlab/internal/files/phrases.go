package files

import "boardlab/solver/words"

var (
	cannotRead  = &words.Phrase{En: "Cannot read {0}: {1}.", Ru: "Не удалось прочитать {0}: {1}."}
	cannotWrite = &words.Phrase{En: "Cannot write {0}: {1}.", Ru: "Не удалось записать {0}: {1}."}

	notExist   = &words.Phrase{En: "no such file or folder", Ru: "нет такого файла или папки"}
	exists     = &words.Phrase{En: "it already exists", Ru: "такой файл уже есть"}
	denied     = &words.Phrase{En: "permission denied", Ru: "нет прав доступа"}
	isFolder   = &words.Phrase{En: "it is a folder", Ru: "это папка"}
	notFolder  = &words.Phrase{En: "a file stands where a folder should", Ru: "на месте папки находится файл"}
	diskFull   = &words.Phrase{En: "no space left on the disk", Ru: "на диске нет места"}
	pipeClosed = &words.Phrase{En: "the pipe is closed", Ru: "канал закрыт"}
	verbatim   = &words.Phrase{En: "{0}", Ru: "{0}"}
)
