package main

import (
	"cmp"
	"slices"

	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/engine"
	"boardlab/solver/lines/internal/nnue"
)

const (
	longestGame = 300 // then the net's own value stands in for the rest
	maxRivals   = 2
	// hopeless is a value at which the bot has long given up a star.
	hopeless = 0.03
)

// A turn is one move of self-play.
type turn struct {
	after       board.Board // before any new balls
	points      int64       // of the move
	spawnPoints int64       // of the new balls
	value       float64     // what the net thought of the move, its points included
	unturned    float64     // the best value under the last turn's plan, which is all that its rivals are tried with
	rivals      []rival
}

// A rival is a move that was not played, tried against the same new balls.
type rival struct {
	after board.Board
	next  float64 // the value of the best reply, with the new balls' points
}

// An outcome is how a game of self-play went.
type outcome struct {
	moves            int
	points           int64
	fresh, won, lost bool // fresh: it began as a real game does
}

// play plays one greedy game and learns from it.
func (l *learner) play(s settings) outcome {
	l.model.Premium = int64(s.premium * nnue.One)
	result := outcome{fresh: !l.chance(s.midgameShare)}
	b := board.New(&l.Random)
	if !result.fresh {
		b = l.midgameBoard()
	}
	l.game = l.game[:0]
	for len(l.game) < longestGame && !result.won && !result.lost {
		t := l.playTurn(&b, s)
		l.game = append(l.game, t)
		l.Moves++
		result.points += t.points + t.spawnPoints
		result.won, result.lost = t.points+t.spawnPoints >= l.model.Win, !b.CanMove()
		if s.rivals > 0 && t.value < hopeless && l.chance(0.25) { // a net that is this far on knows how such games end
			break
		}
	}
	l.learnFromGame(result, s)
	result.moves = len(l.game)
	return result
}

// playTurn makes the best move on b, and lets the new balls fall.
func (l *learner) playTurn(b *board.Board, s settings) turn {
	list, unturned := l.bestFirst(b, s.width)
	if l.Moves%rankerEvery == 0 {
		l.teachRanker(b, s.rate)
	}
	before, best := *b, list[0]
	t := turn{value: float64(best.Value) / nnue.One, unturned: float64(unturned) / nnue.One}
	t.points = b.Move(int(best.From), int(best.To)).Points()
	t.after = *b
	if t.points > 0 {
		return t
	}
	for _, c := range list[1:] {
		if len(t.rivals) < s.rivals && l.chance(0.6) {
			if after := before; after.Move(int(c.From), int(c.To)).Points() == 0 {
				t.rivals = append(t.rivals, rival{after: after})
			}
		}
	}
	luck := l.Random
	t.spawnPoints = l.fall(b, t.after, &l.Random, s.handicap)
	for i := range t.rivals {
		r := &t.rivals[i]
		next, random := r.after, luck
		points, reply := l.fall(&next, t.after, &random, s.handicap), int32(0)
		if next.CanMove() {
			reply = engine.Best(l.engine.Evaluate(&next, s.width)).Value
		}
		r.next = l.worth(points, float64(reply)/nnue.One)
	}
	return t
}

// fall drops on b the new balls that are drawn for played, and returns their points.
// A ball whose cell is taken goes to one that is free only on b. The handicap is
// the share of balls that stay away, which the star's own never do.
func (l *learner) fall(b *board.Board, played board.Board, random *board.Random, handicap float64) (points int64) {
	for range board.NewBalls {
		ball, ok := played.Draw(random)
		if !ok || chance(random, handicap) && (ball.Colour != engine.StarColour || !l.model.HasStar()) {
			continue
		}
		cell := ball.Cell
		if !b.Free().Has(cell) {
			spare := b.Free().Without(played.Free())
			if spare.Empty() {
				continue
			}
			cell = spare.First()
		}
		played.Place(ball.Cell, ball.Colour)
		points += b.Place(cell, ball.Colour).Points()
	}
	return points
}

// bestFirst returns the valued moves until its next call. It turns b if the
// best belongs to another plan for the star.
func (l *learner) bestFirst(b *board.Board, width int) (moves []engine.Candidate, unturned int32) {
	l.moves = append(l.moves[:0], l.engine.Evaluate(b, width)...)
	unturned = engine.Best(l.moves).Value
	if l.model.HasStar() {
		var views [1]engine.View
		if l.model.Views(b, views[:]); views[0] != (engine.View{}) {
			turned := views[0].Show(b)
			if list := l.engine.Evaluate(&turned, width); engine.Best(list).Value > unturned {
				*b, l.moves = turned, append(l.moves[:0], list...)
			}
		}
	}
	slices.SortStableFunc(l.moves, func(a, b engine.Candidate) int { return cmp.Compare(b.Value, a.Value) })
	return l.moves, unturned
}

// midgameBoard returns a board from the middle of a game: part of a star, and random balls.
func (l *learner) midgameBoard() (b board.Board) {
	arms := l.model.Shape
	for range l.Random.Below(arms.Count() + 1) {
		open := arms.And(b.Free())
		b.Put(open.Nth(l.Random.Below(open.Count())), engine.StarColour)
	}
	for range 10 + l.Random.Below(36) {
		ball, _ := b.Draw(&l.Random)
		if !arms.Has(ball.Cell) || l.chance(0.3) {
			b.Place(ball.Cell, ball.Colour)
		}
	}
	if !b.CanMove() {
		return board.New(&l.Random)
	}
	return b
}

func (l *learner) chance(p float64) bool { return chance(&l.Random, p) }

func chance(random *board.Random, p float64) bool { return float64(random.Below(1<<20)) < p*(1<<20) }
