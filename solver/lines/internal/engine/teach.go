package engine

import (
	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/nnue"
)

// Inputs returns all the net's inputs for a board after a move, for a trainer.
// They last until the engine's next call.
func (e *Engine) Inputs(after *board.Board, scored bool) []nnue.Input {
	e.child.load(after)
	e.on.count = 0
	e.on.addBalls(&e.model.Goal, after, &board.Board{})
	e.on.addReachability(&e.model.Goal, &e.child, &e.space, scored)
	return e.on.slice()
}

// Terms calls visit for each of the ranker's terms in the score of a move,
// with the sign that it has there.
func (e *Engine) Terms(b *board.Board, m Move, visit func(term, sign int)) {
	r, before, after := &e.ranking, &e.root, &e.child
	from, to, colour := int(m.From), int(m.To), int(m.colour)
	before.load(b)
	r.prepare(before)
	*after = *before
	after.lift(from, colour)
	after.put(to, colour)

	for t := range trackCount {
		if before.taken[t] == after.taken[t] {
			continue
		}
		for c := range board.Colours {
			for sign, p := range [...]pattern{before.pattern(t, c), after.pattern(t, c)} {
				if prospectOf(p) != 0 {
					visit(r.prospectTerm(c, p), 2*sign-1)
				}
			}
		}
	}
	for role := range r.role(colour) + 1 {
		visit(r.cellTerm(role, from), -1)
		visit(r.cellTerm(role, to), 1)
		visit(r.spotTerm(to)+role*starSpots, 1)
	}
	visit(r.gateTerm(r.role(colour), from), 1)
	_, touched := r.reach(from)
	visit(joinTerms+touched, 1)
	visit(liftTerms+r.around(from), 1)
	visit(dropTerms+r.around(to), 1)
	if !r.space.main.Has(to) {
		visit(pocketTerm, 1)
	}
}

// GuessRanker gives the ranker enough sense to start learning: longer lines
// are better, and the star's balls belong in the star.
func (m *Model) GuessRanker(unit int16) {
	quarters := [grades]int16{twoBlocked: 1, threeBlockedTwice: 1, two: 2, threeBlocked: 3, three: 7, fourBlocked: 8, four: 16, complete: 32}
	r := ranking{Model: m, armCells: board.Set{}.Complement()}
	for class := variants; class < classes; class++ {
		m.Ranker[prospectTerms+class] = quarters[class/variants] * (unit / 4)
	}
	for r.stage = range stages {
		for cell := range board.Cells {
			m.Ranker[r.cellTerm(0, cell)], m.Ranker[r.cellTerm(1, cell)] = -unit, 4*unit
		}
	}
}
