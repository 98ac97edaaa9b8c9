package bot

import (
	_ "embed" // the weights
	"sync"

	"boardlab/solver/lines"
	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/engine"
)

var (
	//go:embed weights/survival.bin
	survivalWeights []byte
	//go:embed weights/three-lines.bin
	threeLinesWeights []byte
	//go:embed weights/four-lines.bin
	fourLinesWeights []byte
)

// A tactic is a trained model, with the positions that it searches at Normal effort.
type tactic struct {
	goal      engine.Goal
	model     func() *engine.Model
	positions int
}

// The big star gains most from search, so it gets the most.
var (
	survival   = newTactic(engine.Survival(), survivalWeights, 600)
	threeLines = newTactic(engine.ThreeLines(), threeLinesWeights, 600)
	fourLines  = newTactic(engine.FourLines(), fourLinesWeights, 4000)
)

// newTactic decodes the model on first use: a process that plays one move needs only one.
func newTactic(goal engine.Goal, weights []byte, positions int) *tactic {
	return &tactic{goal, sync.OnceValue(func() *engine.Model {
		model, err := engine.Decode(goal, weights)
		if err != nil {
			panic("bot: " + goal.Name + ": " + err.Error())
		}
		return model
	}), positions}
}

// tactic picks what to play for. The input does not say whether this is a
// long game or one of the judge's four short ones, but the big star needs an
// empty board and some 55 moves. So every game from score 0 sets out to build
// it. Points with no star under way mean a later game of a match, or a star
// that fell through: there the bot makes sure of the pass, and then goes for
// the small star that 25 moves allow.
func (s Style) tactic(b *board.Board, score int) *tactic {
	switch {
	case s == Survive:
		return survival
	case score >= int(threeLines.goal.Win) || fourLines.goal.Progress(b) >= underWay(score):
		return fourLines
	case score < lines.PassScore:
		return survival
	default:
		return threeLines
	}
}

// underWay returns how many balls of the big star a game that began at score 0
// nearly always has in place by this score.
func underWay(score int) int { return min(score/8, 7) }

// deepFactor is how many times more positions Deep searches than Normal.
const deepFactor = 6

func (t *tactic) budget(effort Effort) engine.Budget {
	switch effort {
	case Instant:
		return engine.Budget{Width: 48, Finalists: shown}
	case Deep:
		return engine.Budget{Width: 96, Finalists: 16, Replies: 8, Positions: deepFactor * t.positions}
	default:
		return engine.Budget{Width: 48, Finalists: 8, Replies: 6, Positions: t.positions}
	}
}
