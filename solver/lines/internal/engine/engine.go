// Package engine chooses moves in Color Lines. A linear ranker shortlists the
// moves, a net values the board after each, and a search tries the best of
// them against sampled new balls. It uses integers only, and never allocates
// while it searches.
package engine

import (
	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/nnue"
)

// A Candidate is a move and what it is thought to be worth, from 0 to nnue.One.
type Candidate struct {
	Move
	Value int32
}

// maxWidth is the longest shortlist.
const maxWidth = 256

// An Engine is the scratch space in which a model thinks. It serves one
// goroutine at a time.
type Engine struct {
	// Positions counts the positions that the net has valued.
	Positions int
	// Enough, if positive, is the points that end the game, and so count as full success.
	Enough int64
	// Bonus, if set, is added to the value of each move that Search weighs.
	Bonus func(Move) int32

	model       *Model
	ranking     ranking
	root, child position
	space       space
	on, off     inputList
	list        [maxWidth]Candidate
	trial       position
	finalists   [maxFinalists]finalist
	field       [maxFinalists]*finalist
	samplers    [maxFalls]sampler
}

// New returns an engine for a model.
func New(model *Model) *Engine {
	return &Engine{model: model, ranking: ranking{Model: model}}
}

// Evaluate values the ranker's first width moves once each, and returns them in
// the ranker's order. They last until the engine's next call.
func (e *Engine) Evaluate(b *board.Board, width int) []Candidate {
	e.root.load(b)
	return e.evaluate(&e.root, width)
}

// Value returns what the net makes of one legal move.
func (e *Engine) Value(b *board.Board, m Move) int32 {
	e.root.load(b)
	e.list[0].Move = m.on(b)
	return e.value(&e.root, e.list[:1])[0].Value
}

func (e *Engine) evaluate(p *position, width int) []Candidate {
	return e.value(p, e.ranking.shortlist(p, e.list[:width]))
}

// value fills in the values of a list of moves.
func (e *Engine) value(p *position, list []Candidate) []Candidate {
	goal, net := &e.model.Goal, &e.model.Net
	var base, sum nnue.Row
	e.on.count = 0
	e.on.addBalls(goal, &p.Board, &board.Board{})
	net.Update(&base, &base, e.on.slice(), nil)

	for i := range list {
		e.child = *p
		points := e.child.play(list[i].Move)
		var later int32
		if e.child.CanMove() { // clearing the whole board ends the game
			e.on.count, e.off.count = 0, 0
			e.on.addBalls(goal, &e.child.Board, &p.Board)
			e.off.addBalls(goal, &p.Board, &e.child.Board)
			e.on.addReachability(goal, &e.child, &e.space, points > 0)
			net.Update(&sum, &base, e.on.slice(), e.off.slice())
			later = nnue.Sigmoid(net.Logit(&sum))
		}
		list[i].Value = e.worth(points, later)
	}
	e.Positions += len(list)
	return list
}

func (e *Engine) worth(points int64, later int32) int32 {
	if e.Enough > 0 && points >= e.Enough {
		return nnue.One
	}
	return e.model.Worth(points, later)
}

// Best returns the first candidate with the highest value, or the zero
// Candidate if there is none.
func Best(list []Candidate) (best Candidate) {
	for i, c := range list {
		if i == 0 || c.Value > best.Value {
			best = c
		}
	}
	return best
}
