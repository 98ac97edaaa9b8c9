package trace

import (
	"slices"
	"strings"

	"boardlab/solver"
)

// A course is the true cascade of one move.
type course struct {
	move   solver.Move
	start  solver.Grid // after the piece has landed, if there is one
	step   int         // the frame that shows the start
	rounds []round
	empty  byte
}

// A round takes a board at rest to the next. Holed is the board between vanishing and falling.
type round struct {
	before, holed, after solver.Grid
	empty                byte
}

// courses returns one for each move that a solution tries.
func courses(p solver.Position) (all []course) {
	moves := []solver.Move{nil}
	if list := p.Puzzle.Lab().Moves; list != nil {
		moves = list(p)
	}
	for _, move := range moves {
		c, frames := course{move: move, empty: p.Format().Empty()}, p.Puzzle.Replay(p, move)
		for i, f := range frames {
			if len(f.Spotlight) > 0 {
				c.rounds = append(c.rounds, round{f.Grid, f.Grid.With(c.empty, f.Spotlight...), frames[i+1].Grid, c.empty})
			}
		}
		c.step = len(frames) - 1 - 2*len(c.rounds)
		c.start = frames[c.step].Grid
		all = append(all, c)
	}
	return all
}

// round counts from 1. After the last one come rounds in which nothing happens.
func (c course) round(number int) round {
	if number <= len(c.rounds) {
		return c.rounds[number-1]
	}
	final := c.start
	if len(c.rounds) > 0 {
		final = c.rounds[len(c.rounds)-1].after
	}
	return round{final, final, final, c.empty}
}

// stepAfter returns the frame that ends a round, or the start for round 0.
func (c course) stepAfter(number int) int { return c.step + 2*min(number, len(c.rounds)) }

// stepWithin returns the frame that marks the cells that vanish in a round.
func (c course) stepWithin(number int) int { return min(c.step+2*number-1, c.stepAfter(number)) }

// progress counts the cells that have vanished from a board on which nothing else
// has happened yet. It is -1 for any other board.
func (r round) progress(g solver.Grid) (vanished int) {
	before, holed := r.before.Symbols(), r.holed.Symbols()
	for i, symbol := range []byte(g.Symbols()) {
		switch symbol {
		case before[i]:
		case holed[i]:
			vanished++
		default:
			return -1
		}
	}
	return vanished
}

// faultOf judges by the wrong board alone, where the steps that led to it are unknown.
func (r round) faultOf(g solver.Grid) Fault {
	if g.Settled(r.empty) == r.after {
		return NotFallen
	}
	fault := Vanished
	for col := range g.Cols() {
		own := stack(g, col, r.empty)
		if !isSubsequence(own, stack(r.before, col, r.empty)) {
			return Unclear
		}
		if len(own) > len(stack(r.after, col, r.empty)) {
			fault = Stayed
		}
	}
	return fault
}

// stack returns a column without its empty cells.
func stack(g solver.Grid, col int, empty byte) string {
	var colours []byte
	for row := range g.Rows() {
		if symbol := g.At(solver.Cell{Row: row, Col: col}); symbol != empty {
			colours = append(colours, symbol)
		}
	}
	return string(colours)
}

func isSubsequence(part, whole string) bool {
	for _, symbol := range part {
		var found bool
		if _, whole, found = strings.Cut(whole, string(symbol)); !found {
			return false
		}
	}
	return true
}

func floats(g solver.Grid, empty byte) bool { return g.Settled(empty) != g }

func indexOfMove(all []course, move solver.Move) int {
	return slices.IndexFunc(all, func(c course) bool { return slices.Equal(c.move, move) })
}
