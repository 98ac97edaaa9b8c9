// Package weights holds the Lines bot's trained models. Each is decoded on first
// use: a process that plays one move needs at most two.
package weights

import (
	_ "embed" // the files
	"sync"

	"boardlab/solver/lines/internal/engine"
)

var (
	//go:embed survival.bin
	survival []byte
	//go:embed three-lines.bin
	threeLines []byte
	//go:embed four-lines.bin
	fourLines []byte
)

// These return the model of the engine's goal of the same name.
var (
	Survival   = decodeOnce(engine.Survival(), survival)
	ThreeLines = decodeOnce(engine.ThreeLines(), threeLines)
	FourLines  = decodeOnce(engine.FourLines(), fourLines)
)

func decodeOnce(goal engine.Goal, data []byte) func() *engine.Model {
	return sync.OnceValue(func() *engine.Model {
		model, err := engine.Decode(goal, data)
		if err != nil {
			panic("weights: " + goal.Name + ": " + err.Error())
		}
		return model
	})
}
