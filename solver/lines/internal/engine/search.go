package engine

import (
	"cmp"
	"context"
	"slices"

	"boardlab/solver/lines/internal/board"
)

// A Budget is how hard to think, counted in positions so that it gives the
// same move on any machine.
type Budget struct {
	Width     int // moves that the net values once, at most 256
	Finalists int // the best of those, which are tried against new balls; at most 32
	Replies   int // moves valued after each sample of new balls
	Positions int // for all those replies together; 0 means no search
	// The last Contenders are followed for a second move, with Further positions in all.
	Contenders, Further int
}

// plans for the star are compared before each search.
const plans = 3

// Search returns the best moves for a plan, best first. They last until the
// engine's next call. If ctx ends first, they are the best so far.
func (e *Engine) Search(ctx context.Context, b *board.Board, view View, budget Budget) []Candidate {
	shown := view.Show(b)
	list := e.Evaluate(&shown, budget.Width)
	slices.SortStableFunc(list, func(a, b Candidate) int { return cmp.Compare(b.Value, a.Value) })
	list = list[:min(len(list), budget.Finalists)]
	c := e.newContest(list, budget)
	if e.Bonus != nil {
		for _, f := range c.field {
			f.bonus = e.Bonus(view.move(f.Move))
		}
	}
	c.run(ctx)
	for i, f := range c.field {
		list[i] = Candidate{view.move(f.Move), f.Value}
	}
	return list
}

// Plan returns the view in which the net sees the best move for its star, and
// that move's value. A goal without a star needs no plan but the zero View.
func (e *Engine) Plan(b *board.Board, budget Budget) (best View, record int32) {
	var views [plans]View
	e.model.Views(b, views[:])
	record = -1
	for _, view := range views {
		shown := view.Show(b)
		if value := Best(e.Evaluate(&shown, budget.Width/2)).Value; value > record {
			best, record = view, value
		}
	}
	return best, record
}
