package columns

import (
	"boardlab/solver"
	"boardlab/solver/words"
)

// Review names the first thing wrong with an answer: the move, its count, its
// worth, or its place among equals.
func (Puzzle) Review(p solver.Position, given, best solver.Answer) (bool, words.Message) {
	move, bestMove := spec.Format.Move(given), spec.Format.Move(best)
	t := newTrial(p)
	if why, impossible := t.forbids(move); impossible {
		return false, why
	}
	printed, vanished, most := given[2], t.try(move[0], move[1]), best[2]
	switch {
	case printed != vanished && vanished < most:
		return false, miscountedAndWorse.With(vanished, printed, bestMove, most)
	case printed != vanished:
		return false, miscounted.With(vanished, printed)
	case vanished < most:
		return false, worse.With(vanished, bestMove, most)
	case move[0] != bestMove[0]:
		return false, tieOnRight.With(bestMove)
	case move[1] != bestMove[1]:
		return false, tieOnShifts.With(bestMove)
	}
	return true, isBest.With(vanished)
}
