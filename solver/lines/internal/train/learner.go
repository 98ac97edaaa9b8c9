package main

import (
	"math"

	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/engine"
	"boardlab/solver/lines/internal/nnue"
)

// A sample is a position's inputs with the value that the net should give them.
type sample struct {
	Inputs []nnue.Input
	Target float32
}

// An example is the position after a move, followed by those after its rivals.
type example struct {
	Samples [1 + maxRivals]sample
	Count   int
}

// contrast is how much more the differences within an example count than their
// common level: only they decide which move is played.
const contrast = 2

// backlogSize examples wait their turn, so that one game's are not learnt in a row.
const backlogSize = 1 << 13

const maxBoost = 15

// state is everything that a checkpoint needs to go on exactly where it stopped.
type state struct {
	Moves   int64
	Random  board.Random
	Rows    []nnue.FloatRow
	Output  nnue.FloatRow
	Ranker  [engine.Terms]float32
	Lessons float64   // how many have been learnt
	Uses    []float64 // how many of those had each input
	Boosts  []float32 // how much longer each input's steps are: the rarer, the longer
	Backlog []example
}

// A learner keeps exact weights, and a rounded copy of them with which it plays.
type learner struct {
	state
	model  *engine.Model
	engine *engine.Engine
	game   []turn
	moves  []engine.Candidate
}

// freshState returns small random weights.
func freshState(goal engine.Goal, seed uint64) state {
	model := engine.NewModel(goal)
	model.GuessRanker(rankerUnit)
	s := state{
		Random: board.Random(seed),
		Rows:   make([]nnue.FloatRow, len(model.Net.Rows)),
		Uses:   make([]float64, len(model.Net.Rows)),
		Boosts: make([]float32, len(model.Net.Rows)),
	}
	for i := range s.Rows {
		for j := range s.Rows[i] {
			s.Rows[i][j] = float32(s.Random.Below(5) - 2)
		}
	}
	for j := range s.Output {
		s.Output[j] = float32(j%2*2-1) * nnue.Unit / 5
	}
	for term, weight := range model.Ranker {
		s.Ranker[term] = float32(weight)
	}
	return s
}

func newLearner(goal engine.Goal, s state) *learner {
	l := &learner{state: s, model: engine.NewModel(goal)}
	l.engine = engine.New(l.model)
	var noStep nnue.FloatRow
	for i := range l.Rows {
		nnue.AddScaled(&l.model.Net.Rows[i], &l.Rows[i], &noStep, 0)
	}
	nnue.AddScaled(&l.model.Net.Output, &l.Output, &noStep, 0)
	for term, weight := range l.Ranker {
		l.model.Ranker[term] = int16(weight)
	}
	return l
}

// vacate returns an empty place in the backlog. Once that is full, it learns a
// random example to make room.
func (l *learner) vacate(rate float64) *example {
	if len(l.Backlog) < backlogSize {
		l.Backlog = append(l.Backlog, example{})
		return &l.Backlog[len(l.Backlog)-1]
	}
	e := &l.Backlog[l.Random.Below(backlogSize)]
	l.learn(e.Samples[:e.Count], rate)
	e.Count = 0
	return e
}

func (e *example) add(inputs []nnue.Input, target float64) {
	s := &e.Samples[e.Count]
	*s = sample{append(s.Inputs[:0], inputs...), float32(target)}
	e.Count++
}

// learn takes one step of gradient descent on the cross-entropy.
func (l *learner) learn(samples []sample, rate float64) {
	net, count := &l.model.Net, float64(len(samples))
	var sums [1 + maxRivals]nnue.Row
	var values [1 + maxRivals]float64
	meanError := 0.0
	for i, s := range samples {
		net.Update(&sums[i], &sums[i], s.Inputs, nil)
		values[i] = float64(nnue.Sigmoid(net.Logit(&sums[i]))) / nnue.One
		meanError += (float64(s.Target) - values[i]) / count
	}
	l.Lessons++
	for _, input := range samples[0].Inputs {
		l.Uses[input]++
		l.Boosts[input] = min(float32(math.Sqrt(float64(float32(l.Lessons)/float32(l.Uses[input])))), maxBoost)
	}
	// Without the divisor, nearly lost and nearly won positions would teach next to nothing.
	rate /= math.Sqrt(values[0]*(1-values[0]) + 0.01)
	for i, s := range samples {
		ownError := float64(s.Target) - values[i] - meanError
		l.descend(s.Inputs, &sums[i], float32(rate*(meanError/count+contrast*ownError)))
	}
}

// descend raises the logit of a position, whose hidden layer is sum.
func (l *learner) descend(inputs []nnue.Input, sum *nnue.Row, step float32) {
	net := &l.model.Net
	var rowStep, outputStep nnue.FloatRow
	for i, unit := range sum {
		active := max(unit, 0)
		rowStep[i], outputStep[i] = l.Output[i]*float32(min(active, 1)), float32(active)
	}
	nnue.AddScaled(&net.Output, &l.Output, &outputStep, step/4)
	for _, input := range inputs {
		nnue.AddScaled(&net.Rows[input], &l.Rows[input], &rowStep, step*l.Boosts[input])
	}
}
