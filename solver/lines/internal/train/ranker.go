package main

import (
	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/engine"
	"boardlab/solver/lines/internal/nnue"
)

const (
	rankerUnit   = 256 // the difference in score at which the ranker's odds are e to 1
	rankerEvery  = 8   // moves between its lessons
	rankerWidth  = 32  // moves that the net values for one, so that it shows what a shortlist misses
	rankerRivals = 12  // the first of those, which the best move should overtake

	// usualLead is about how far the best move's value is ahead of the second's.
	usualLead = nnue.One / 250
)

// teachRanker moves the net's best move up the ranker's list, the more so the
// more it would cost to miss it.
func (l *learner) teachRanker(b *board.Board, rate float64) {
	list := l.engine.Evaluate(b, rankerWidth)
	best, second := engine.Best(list), int32(0)
	for _, c := range list {
		if c.Move != best.Move {
			second = max(second, c.Value)
		}
	}
	rate *= min(float64(best.Value-second)/usualLead, 8)
	for range 2 {
		if other := list[l.Random.Below(min(len(list), rankerRivals))]; other.Value < best.Value {
			l.prefer(b, best.Move, other.Move, rate)
		}
	}
}

// prefer teaches the ranker that one move is better than another.
func (l *learner) prefer(b *board.Board, better, worse engine.Move, rate float64) {
	type signed struct{ term, sign int }
	terms := make([]signed, 0, 128)
	l.engine.Terms(b, better, func(term, sign int) { terms = append(terms, signed{term, sign}) })
	l.engine.Terms(b, worse, func(term, sign int) { terms = append(terms, signed{term, -sign}) })
	lead := 0
	for _, t := range terms {
		lead += t.sign * int(l.model.Ranker[t.term])
	}
	surprise := 1 - float64(nnue.Sigmoid(int32(lead*(nnue.Unit*nnue.Unit/rankerUnit))))/nnue.One
	step := float32(30 * rate * surprise * rankerUnit)
	for _, t := range terms {
		l.Ranker[t.term] += float32(t.sign) * step
		l.model.Ranker[t.term] = int16(l.Ranker[t.term])
	}
}
