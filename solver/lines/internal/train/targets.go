package main

import (
	"math"
	"slices"

	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/engine"
	"boardlab/solver/lines/internal/nnue"
)

// learnFromGame walks back through the game and files each position with its
// TD(λ) target. A rival's target differs from it by what one more move showed.
func (l *learner) learnFromGame(result outcome, s settings) {
	discounted := func(after *board.Board, later float64) float64 {
		return (1-s.gamma)*s.shapingReward*l.shapingReward(after) + s.gamma*later
	}
	game, last := l.game, turn{}
	if !result.won && !result.lost {
		game, last = game[:len(game)-1], game[len(game)-1]
	}
	future, reply := last.value, last.unturned
	for _, t := range slices.Backward(game) {
		target := discounted(&t.after, l.worth(t.spawnPoints, future))
		if t.points < l.model.Win {
			e, afterOneMove := l.vacate(s.rate), discounted(&t.after, l.worth(t.spawnPoints, reply))
			e.add(l.engine.Inputs(&t.after, t.points > 0), target)
			for _, r := range t.rivals {
				e.add(l.engine.Inputs(&r.after, false), target+discounted(&r.after, r.next)-afterOneMove)
			}
		}
		future, reply = s.lambda*l.worth(t.points, target)+(1-s.lambda)*t.value, t.unturned
	}
}

// share returns how much of the goal some points are, from 0 to 1.
func (l *learner) share(points int64) float64 { return float64(l.model.Worth(points, 0)) / nnue.One }

func (l *learner) worth(points int64, later float64) float64 {
	return later + (1-later)*l.share(points)
}

// shapingReward rates a board from 0 to about 1. Wins and losses are too rare to learn from alone.
func (l *learner) shapingReward(b *board.Board) float64 {
	if !l.model.HasStar() { // a curve that stays steep keeps the board emptier, which the next star needs
		return 1.6 * (1 - math.Exp(-float64(b.Free().Count())/60))
	}
	built := float64(l.model.Arms(b).And(b.Balls(engine.StarColour)).Count()) / float64(l.model.Shape.Count())
	return built * built
}
