// Package losses picks and words the worst moves of a reviewed game of Lines,
// for both the command line and the page. It does not import the bot, whose
// weights the page must not link.
package losses

import (
	"cmp"
	"fmt"
	"slices"

	"boardlab/solver"
	"boardlab/solver/words"
)

// A Move is a legal move with its bot.Rating.
type Move struct {
	Index      int // of its turn in the whole log, from 0
	Game, Turn int // from 1; each game counts its own turns
	Played     solver.Move
	Better     solver.Answer // nil unless there is a Loss
	Loss       int           // in tenths of a percentage point
}

// Points returns the loss in percentage points.
func (m Move) Points() float64 { return float64(m.Loss) / 10 }

// Message says where the move is, what it loses and what is better.
func (m Move) Message() words.Message {
	said := badMove.With(m.Game, m.Turn, m.Played.String(), fmt.Sprintf("%.1f", m.Points()), m.Better.String())
	if m.Game > 1 { // the page counts the turns of the whole log
		return turnOfLog.With(said, m.Index+1)
	}
	return said
}

// Worst returns the moves that lose anything, the worst first and equals in the
// order given. It returns at most limit of them, unless that is 0.
func Worst(rated []Move, limit int) []Move {
	worst := slices.DeleteFunc(slices.Clone(rated), func(m Move) bool { return m.Loss <= 0 })
	slices.SortStableFunc(worst, func(a, b Move) int { return cmp.Compare(b.Loss, a.Loss) })
	if limit > 0 && limit < len(worst) {
		return worst[:limit]
	}
	return worst
}

// Mean returns the mean loss in percentage points, or 0 for no moves.
func Mean(rated []Move) float64 {
	tenths := 0
	for _, m := range rated {
		tenths += m.Loss
	}
	return float64(tenths) / float64(10*max(len(rated), 1))
}

// Summary says how many moves were rated, and their mean loss.
func Summary(rated []Move) words.Message {
	return movesRated.With(len(rated), fmt.Sprintf("%.2f", Mean(rated)))
}
