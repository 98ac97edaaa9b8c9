package bot

import (
	_ "embed" // the weights
	"sync"

	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/engine"
)

//go:embed weights/survival.bin
var survivalWeights []byte

var survival = lazily(engine.Survival(), survivalWeights)

// lazily decodes a model on first use: a process that plays one move needs only one.
func lazily(goal engine.Goal, weights []byte) func() *engine.Model {
	return sync.OnceValue(func() *engine.Model {
		model, err := engine.Decode(goal, weights)
		if err != nil {
			panic("bot: " + goal.Name + ": " + err.Error())
		}
		return model
	})
}

func (Player) model(*board.Board, int) *engine.Model { return survival() }

func (e Effort) budget() engine.Budget {
	switch e {
	case Instant:
		return engine.Budget{Width: 48, Finalists: shown}
	case Deep:
		return engine.Budget{Width: 128, Finalists: 16, Replies: 8, Positions: 40_000}
	default:
		return engine.Budget{Width: 48, Finalists: 8, Replies: 6, Positions: 2_000}
	}
}
