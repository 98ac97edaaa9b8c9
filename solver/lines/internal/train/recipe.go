package main

import (
	"math"

	"boardlab/solver/lines/internal/engine"
)

// A ramp moves geometrically from its first value to its second over a stage.
type ramp [2]float64

func (r ramp) at(progress float64) float64 {
	if r[0] == r[1] {
		return r[0]
	}
	return r[0] * math.Pow(r[1]/r[0], progress)
}

// A stage is a stretch of self-play with its settings.
type stage struct {
	moves         int64
	width         int     // moves that the net values in each position
	rivals        int     // other moves that are learnt beside each one played, at most maxRivals
	rate          ramp    // the size of a learning step
	horizon       ramp    // how many moves ahead count: 1/(1-γ)
	lambda        ramp    // how far a target trusts the game played rather than the net
	shapingReward ramp    // the reward for room on the board and for a half-built star
	midgameShare  ramp    // the share of games that begin on a made-up board
	premium       float64 // see engine.Goal: it teaches small stars first
	handicap      float64 // the share of new balls that stay away, so that greedy play does as well as a search
}

// settings are a stage's ramps at one moment.
type settings struct {
	width, rivals                                                       int
	rate, gamma, lambda, shapingReward, midgameShare, premium, handicap float64
}

// A recipe is how one goal is learnt.
type recipe struct {
	goal   engine.Goal
	stages []stage
}

func (r recipe) moves() (total int64) {
	for _, s := range r.stages {
		total += s.moves
	}
	return total
}

// at returns the settings after so many moves of self-play.
func (r recipe) at(moves int64) settings {
	stages := r.stages
	for len(stages) > 1 && moves >= stages[0].moves {
		moves, stages = moves-stages[0].moves, stages[1:]
	}
	s := stages[0]
	progress := float64(moves) / float64(s.moves)
	return settings{
		premium:       s.premium,
		width:         s.width,
		rivals:        s.rivals,
		handicap:      s.handicap,
		rate:          s.rate.at(progress),
		gamma:         1 - 1/s.horizon.at(progress),
		lambda:        s.lambda.at(progress),
		shapingReward: s.shapingReward.at(progress),
		midgameShare:  s.midgameShare.at(progress),
	}
}

const million = 1_000_000

// recipes says how each model is trained. These choices matter most:
//   - A star gets no reward for free room. With one, the net collects balls of
//     one colour but seldom builds the star.
//   - The last stages have no premium, as it raises the median score and lowers the mean.
//   - They learn from rivals, because a search needs the differences between the
//     moves of one position, which are otherwise lost in the luck of a game.
func recipes() []recipe {
	return []recipe{
		{engine.Survival(), []stage{
			{
				moves: 8 * million, width: 8, rate: ramp{2e-3, 2e-4}, horizon: ramp{20, 40}, handicap: 0.03,
				lambda: ramp{0.8, 0.7}, shapingReward: ramp{1, 1}, midgameShare: ramp{0.7, 0.7},
			},
			{
				moves: 12 * million, width: 8, rivals: 2, rate: ramp{5e-4, 1.5e-5}, horizon: ramp{40, 40}, handicap: 0.06,
				lambda: ramp{0.7, 0.7}, shapingReward: ramp{1, 1}, midgameShare: ramp{0.8, 0.8},
			},
		}},
		{engine.ThreeLines(), []stage{
			{
				moves: 4 * million, width: 10, rate: ramp{2.5e-3, 2e-4}, horizon: ramp{12, 20},
				lambda: ramp{0.8, 0.7}, shapingReward: ramp{0.8, 0.05}, midgameShare: ramp{0.6, 0.4},
			},
			{
				moves: 3 * million, width: 10, rivals: 2, rate: ramp{5e-4, 3e-5}, horizon: ramp{20, 20},
				lambda: ramp{0.7, 0.6}, shapingReward: ramp{0.05, 0.05}, midgameShare: ramp{0.4, 0.4},
			},
		}},
		{engine.FourLines(), []stage{
			{
				moves: 4 * million, width: 10, rate: ramp{2.5e-3, 2e-4}, horizon: ramp{15, 60},
				lambda: ramp{0.8, 0.8}, shapingReward: ramp{0.8, 0.1}, midgameShare: ramp{0.6, 0.4}, premium: 0.2,
			},
			{
				moves: 44 * million, width: 12, rate: ramp{1e-3, 1e-4}, horizon: ramp{60, 300},
				lambda: ramp{0.8, 0.65}, shapingReward: ramp{0.1, 0.02}, midgameShare: ramp{0.4, 0.2}, premium: 0.14,
			},
			{
				moves: 16 * million, width: 10, rivals: 2, rate: ramp{3.5e-4, 1e-4}, horizon: ramp{300, 300}, handicap: 0.05,
				lambda: ramp{0.7, 0.7}, shapingReward: ramp{0.02, 0.02}, midgameShare: ramp{0.3, 0.3},
			},
			{
				moves: 8 * million, width: 10, rivals: 2, rate: ramp{1e-4, 1e-5}, horizon: ramp{300, 300}, handicap: 0.05,
				lambda: ramp{0.7, 0.7}, shapingReward: ramp{0.02, 0.02}, midgameShare: ramp{0.3, 0.3},
			},
		}},
	}
}
