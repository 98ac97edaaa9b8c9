package link

import "boardlab/solver/words"

var (
	notALink = &words.Phrase{
		En: "This is not a whole Boardlab link: it should have “#v1-” and a board after it.",
		Ru: "Это не ссылка Boardlab или она неполная: в ней должно быть «#v1-», а дальше поле.",
	}
	damaged = &words.Phrase{
		En: "The link is cut short or damaged. Copy it again, up to its last character.",
		Ru: "Ссылка обрезана или повреждена. Скопируйте её ещё раз, до последнего символа.",
	}
	tooNew = &words.Phrase{
		En: "The link is damaged, or was made by a newer Boardlab. Update and try again.",
		Ru: "Ссылка повреждена или создана более новой версией Boardlab. Обновитесь и попробуйте снова.",
	}
	tooLong = &words.Phrase{
		En: "The link is longer than the limit of {0} KiB.",
		Ru: "Ссылка длиннее предела в {0} КиБ.",
	}
	tooLarge = &words.Phrase{
		En: "The link's board is larger than the limit of {0}×{0}.",
		Ru: "Поле в ссылке больше предела {0}×{0}.",
	}
)
