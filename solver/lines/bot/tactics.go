package bot

import (
	"boardlab/solver/lines/internal/engine"
	"boardlab/solver/lines/internal/weights"
)

// A tactic is a trained model, with how hard it searches at Normal effort.
type tactic struct {
	goal   engine.Goal
	model  func() *engine.Model
	normal engine.Budget
}

var (
	survival   = &tactic{engine.Survival(), weights.Survival, engine.Budget{Width: 48, Finalists: 12, Replies: 6, Positions: 600}}
	rescue     = &tactic{engine.Survival(), weights.Survival, twoMoves(6000)} // of a crowded board, with a score at stake
	threeLines = &tactic{engine.ThreeLines(), weights.ThreeLines, twoMoves(4000)}
	fourLines  = &tactic{engine.FourLines(), weights.FourLines, twoMoves(7500)}
)

// twoMoves spends most of its positions on a second move. That corrects the
// net's errors, which more samples of the first would only repeat.
func twoMoves(positions int) engine.Budget {
	return engine.Budget{Width: 96, Finalists: 24, Replies: 4, Positions: positions / 4, Contenders: 6, Further: positions / 4 * 3}
}

// budget returns how hard to search.
func (t *tactic) budget(effort Effort) engine.Budget {
	switch effort {
	case Instant:
		return engine.Budget{Width: 48, Finalists: 6}
	case Deep:
		budget := twoMoves(5 * (t.normal.Positions + t.normal.Further))
		budget.Finalists, budget.Contenders = 32, 8
		return budget
	default:
		return t.normal
	}
}
