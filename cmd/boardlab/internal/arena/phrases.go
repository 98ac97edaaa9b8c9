package arena

import "boardlab/solver/words"

// The lines of a summary, aligned in each language.
var (
	gamesPlayed = &words.Phrase{
		En: "Played     {0} {0|game|games}, seeds {1} to {2}",
		Ru: "Сыграно      {0} {0|партия|партии|партий}, seed от {1} до {2}",
	}
	matchesPlayed = &words.Phrase{
		En: "Played     {0} {0|match|matches} of {1} {1|game|games}, seeds {2} to {3}",
		Ru: "Сыграно      {0} {0|матч|матча|матчей} по {1} {1|партии|партии|партий}, seed от {2} до {3}",
	}
	meanScore = &words.Phrase{
		En: "Mean       {0} ± {1} points (standard error)",
		Ru: "Средний счёт {0} ± {1} (стандартная ошибка)",
	}
	medianScore = &words.Phrase{
		En: "Median     {0}, from {1} to {2}",
		Ru: "Медиана      {0}, разброс от {1} до {2}",
	}
	passRate = &words.Phrase{
		En: "Pass rate  {0}%: {1} of {2} reached {3} points with no fault, in time",
		Ru: "Зачёт        {0}%: не меньше {3} очков без нарушений и в срок в {1} из {2}",
	}
	meanMoves = &words.Phrase{
		En: "Moves      {0} a game",
		Ru: "Ходов        {0} за партию",
	}
	endings = &words.Phrase{
		En: "Ends       {0}",
		Ru: "Исходы       {0}",
	}
	ending    = &words.Phrase{En: "{0} {1}", Ru: "{0} {1}"}
	slowMoves = &words.Phrase{
		En: "Too slow   {0} of {1} {1|move|moves} took longer than the judge's 0.2 s",
		Ru: "Медленно     дольше 0,2 с, лимита жюри: {0} из {1} {1|хода|ходов|ходов}",
	}
	moveTimes = &words.Phrase{
		En: "Move time  mean {0} ms, median {1}, 99th percentile {2}, longest {3}",
		Ru: "Время хода   среднее {0} мс, медиана {1}, 99-й процентиль {2}, наибольшее {3}",
	}
	pairedDifference = &words.Phrase{
		En: "Difference {0} ± {1} points on the same seeds (standard error)",
		Ru: "Разность     {0} ± {1} на одних и тех же seed (стандартная ошибка)",
	}
	winsAndLosses = &words.Phrase{
		En: "Results    {0} {0|win|wins}, {1} {1|tie|ties}, {2} {2|loss|losses}",
		Ru: "Итог         {0} {0|победа|победы|побед}, {1} {1|ничья|ничьи|ничьих}, {2} {2|поражение|поражения|поражений}",
	}
	forkAt = &words.Phrase{
		En: "They part  at seed {0}, move {1}, with {2} against {3}: {4}",
		Ru: "Расхождение  seed {0}, ход {1}, {2} против {3}: {4}",
	}
	noFork = &words.Phrase{
		En: "They part  nowhere: every move is the same",
		Ru: "Расхождение  нет: все ходы совпали",
	}
)
