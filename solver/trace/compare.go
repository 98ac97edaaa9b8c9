package trace

import (
	"slices"

	"boardlab/solver"
)

// mostBoards ends the list of a program whose rounds never do.
const mostBoards = 1000

// compare walks through a play. A round is right if the board comes to hold its
// outcome, by whatever way.
func (r *roles) compare(p play) Result {
	result := Result{Verdict: Agrees, Move: p.move, Boards: []Board{{p.start.Symbols(), p.step, lit(lines{p.states[0].line})}}}
	states := r.skipIdle(until(p.states, r.resets.has))
	statesBefore, boardsBefore := states, 1 // the last right round
	for _, truth := range p.rounds {
		end := indexOf(states, 1, truth.after)
		if end < 0 {
			break
		}
		result.Round, statesBefore, boardsBefore = result.Round+1, states, len(result.Boards)
		own := ownRound{states: states[:end+1], holed: truth.before}
		if at := vanishedAt(truth, own.states); at > 0 && len(r.erasers) > 0 {
			own.holed, own.vanishing = states[at].grid, writers(states[:at+1], truth.before.Diff(states[at].grid))
		}
		result.Boards = append(result.Boards, own.boards(p.course, result.Round)...)
		states = r.skipIdle(states[end:])
	}

	// A program may go through the last true board on its way to a wrong one, but it may
	// also take the board apart to print it.
	finished := result.Round == len(p.rounds)
	if finished {
		states = until(states, func(line int) bool { return !r.playing.has(line) })
	}
	truth := p.round(result.Round + 1)
	own := r.nextRound(states, truth)
	switch result.At = len(result.Boards) - 1; {
	case finished && own.rest() == truth.after:
		return result
	case p.cut && len(own.states) == len(states): // in the middle of a step
		return Result{Verdict: None}
	case len(r.erasers) > 0 && result.Round > 0 && own.holed == truth.before && own.rest() != truth.before:
		// Nothing vanished, so the last round only passed through its right outcome.
		result.Boards, states, truth = result.Boards[:boardsBefore], statesBefore, p.round(result.Round)
		own = r.nextRound(states, truth)
	default:
		result.Round++
	}
	if own.rest() == truth.after {
		return Result{Verdict: None}
	}
	result.Fault, result.Boards = r.faultOf(own, truth), append(result.Boards, own.boards(p.course, result.Round)...)
	result.Verdict, result.At = Differs, len(result.Boards)-1
	result.Boards[result.At].Lines = r.blame(result.Fault, own, truth)

	for number := result.Round + 1; len(own.states) < len(states) && len(result.Boards) < mostBoards; number++ {
		states = states[len(own.states)-1:]
		own = r.nextRound(states, round{before: states[0].grid, after: states[len(states)-1].grid, empty: p.empty})
		result.Boards = append(result.Boards, own.boards(p.course, number)...)
	}
	return result
}

// skipIdle skips what leaves the board as it was, before anything vanishes. A fall
// may empty and refill columns that have no holes.
func (r *roles) skipIdle(states []state) []state {
	return states[lastIndexOf(until(states, r.vanishes), states[0].grid):]
}

// until returns the states before the first change by any of some lines.
func until(states []state, ends func(line int) bool) []state {
	if i := slices.IndexFunc(states[1:], func(s state) bool { return ends(s.line) }); i >= 0 {
		return states[:i+1]
	}
	return states
}

// An ownRound is a round as the program plays it.
type ownRound struct {
	states    []state // from one rest to the next
	holed     solver.Grid
	vanishing lines
}

func (o ownRound) rest() solver.Grid { return o.states[len(o.states)-1].grid }

// boards returns the board after vanishing, if it is another, and the board at rest.
func (o ownRound) boards(c course, number int) (all []Board) {
	falling := changing(o.states)
	if o.holed != o.states[0].grid && o.holed != o.rest() {
		all = append(all, Board{o.holed.Symbols(), c.stepWithin(number), lit(o.vanishing)})
		falling = writers(o.states, o.holed.Diff(o.rest()))
	}
	return append(all, Board{o.rest().Symbols(), c.stepAfter(number), lit(falling)})
}

// nextRound reads a round that may be wrong. It ends when cells vanish again after
// something has moved.
func (r *roles) nextRound(states []state, truth round) ownRound {
	own, moved := ownRound{states: states, holed: truth.before}, false
	if r.onePass() {
		own.states = states[:nearestRest(states, truth)+1]
		return own
	}
	for i := 1; i < len(states); i++ {
		was, now := states[i-1].grid, states[i]
		vanishes := r.vanishes(now.line)
		if moved && vanishes {
			own.states = states[:i]
			break
		}
		if moved = moved || r.movers.has(now.line) || moves(was, now.grid, truth); moved {
			continue
		}
		for _, cell := range was.Diff(now.grid) {
			// A search may mark a cell, and put it back.
			if symbol := now.grid.At(cell); vanishes || symbol != truth.empty {
				own.holed = own.holed.With(symbol, cell)
			}
		}
		if vanishes {
			own.vanishing.add(now.line)
		}
	}
	return own
}

// moves reports whether a change puts a colour where the round did not start with it.
func moves(was, now solver.Grid, truth round) bool {
	return slices.ContainsFunc(was.Diff(now), func(cell solver.Cell) bool {
		return now.At(cell) != truth.empty && now.At(cell) != truth.before.At(cell)
	})
}

// nearestRest guesses where a round ends in a program with no vanishing step of its own.
func nearestRest(states []state, truth round) int {
	at := len(states) - 1
	if truth.after == truth.before {
		return at
	}
	for i := at - 1; i > 0; i-- {
		if g := states[i].grid; !floats(g, truth.empty) && len(g.Diff(truth.after)) < len(states[at].grid.Diff(truth.after)) {
			at = i
		}
	}
	return at
}

func (r *roles) faultOf(own ownRound, truth round) Fault {
	switch fault := truth.faultOf(own.rest()); {
	case r.onePass() && fault == Vanished: // the board may be from a later round
		return Unclear
	case r.onePass() || fault == NotFallen:
		return fault
	case own.holed == truth.holed:
		return Garbled
	case truth.progress(own.holed) >= 0:
		return Stayed
	default:
		return Vanished
	}
}

// blame returns the lines that wrote the wrong cells, or else those of the step.
// The choice of what vanishes is made by the step's conditions.
func (r *roles) blame(fault Fault, own ownRound, truth round) []int {
	wrote := writers(own.states, own.rest().Diff(truth.after))
	switch fault {
	case Stayed, Vanished:
		const room = MaxLines / 2
		erasers := lit(own.vanishing, r.erasers)
		if len(erasers) == 0 {
			erasers = lit(wrote, changing(own.states), r.playing)
		}
		return lit(erasers[:min(len(erasers), room)], r.vanishTests, lines{r.threshold}, erasers)
	case Unclear:
		return lit(wrote, r.falling, r.vanishTests)
	}
	notErasing := func(l lines) lines { return slices.DeleteFunc(slices.Clone(l), r.vanishes) }
	if wrote = notErasing(wrote); len(wrote) > 0 {
		return lit(wrote)
	}
	return lit(notErasing(r.falling), r.fallTests)
}
