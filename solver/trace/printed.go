package trace

import (
	"slices"

	"boardlab/solver"
)

// Printed compares the boards that a program has printed, with any text between
// them, on a test that has no Error. They may be from any moments of the cascade,
// and may all be upside down.
func Printed(p solver.Position, log string) Result {
	if !Follows(p.Puzzle) {
		return Result{Verdict: None}
	}
	boards, all := boardsIn(log, p), courses(p)
	if len(boards) == 0 || len(all) == 0 {
		return Result{Verdict: None}
	}
	turned := slices.Clone(boards)
	for i, b := range boards {
		turned[i].grid = upsideDown(b.grid)
	}
	upright, other := locateAll(all, p.Grid, boards), locateAll(all, p.Grid, turned)
	if len(slices.DeleteFunc(slices.Clone(other), moment.isLost)) > len(slices.DeleteFunc(slices.Clone(upright), moment.isLost)) {
		return judgeMoments(other)
	}
	return judgeMoments(upright)
}

func upsideDown(g solver.Grid) solver.Grid {
	rows := make([]string, g.Rows())
	for i := range rows {
		rows[i] = g.Row(g.Rows() - 1 - i)
	}
	return solver.GridOf(rows...)
}

// A stage is how far a round has got.
type stage int

const (
	lost stage = iota // the board is on no true way
	vanishing
	holed
	falling
	atRest
)

// A moment is a printed board's place in a course.
type moment struct {
	state
	course *course
	number int // of the round; 0 is the start, and -1 the test before its piece lands
	stage  stage
}

func (m moment) isLost() bool { return m.stage == lost }

func locateAll(all []course, test solver.Grid, boards []state) (moments []moment) {
	last := moment{course: &all[0], number: -1}
	for _, b := range boards {
		m := last.course.locate(b)
		for i := range all { // two moves may lead to one board
			if other := all[i].locate(b); m.isLost() && !other.isLost() || m.stage != atRest && other.stage == atRest {
				m = other
			}
		}
		switch {
		case b.grid == test && m.stage != atRest:
			m = moment{b, last.course, -1, atRest}
		case m.isLost():
			m = nearest(all, last, b)
		}
		moments, last = append(moments, m), m
	}
	for i := len(moments) - 2; i >= 0; i-- {
		if m := moments[i+1].course.locate(moments[i].state); moments[i].stage != atRest && !m.isLost() {
			moments[i] = m
		}
	}
	return moments
}

func (c *course) locate(b state) moment {
	m := moment{state: b, course: c}
	if b.grid == c.start {
		m.stage = atRest
	}
	for m.isLost() && m.number < len(c.rounds) {
		m.number++
		m.stage = c.round(m.number).stageOf(b.grid)
	}
	return m
}

// nearest gives a lost board to the round that comes next, unless it is more like
// one of another course.
func nearest(all []course, last moment, b state) moment {
	found, least := last, len(b.grid.Symbols())+1
	consider := func(c *course) {
		for number := 1; number <= len(c.rounds)+1; number++ {
			truth := c.round(number)
			if distance := min(len(b.grid.Diff(truth.holed)), len(b.grid.Diff(truth.after))); distance < least {
				found, least = moment{b, c, number, lost}, distance
			}
		}
	}
	consider(last.course)
	for i := range all {
		consider(&all[i])
	}
	if found.course == last.course && last.number >= 0 {
		if found.number = last.number; last.stage == atRest {
			found.number++
		}
	}
	return found
}

// stageOf lets each column be at a stage of its own.
func (r round) stageOf(g solver.Grid) stage {
	switch {
	case g == r.after:
		return atRest
	case g == r.holed:
		return holed
	case r.progress(g) >= 0:
		return vanishing
	}
	for col := range g.Cols() {
		column := func(g solver.Grid) solver.Grid { return g.Window(solver.Cell{Col: col}, g.Rows(), 1, r.empty) }
		one := round{column(r.before), column(r.holed), column(r.after), r.empty}
		if own := column(g); one.progress(own) < 0 && own.Settled(r.empty) != one.after {
			return lost
		}
	}
	return falling
}

func judgeMoments(moments []moment) Result {
	at := firstWrong(moments)
	result := Result{Verdict: Differs}
	if at < 0 {
		result.Verdict, at = Agrees, len(moments)-1
	}
	shown := moments[at]
	result.Move, result.Round = shown.course.move, max(0, shown.number)
	for i, m := range moments {
		if m.course != shown.course {
			continue
		}
		step := m.course.stepAfter(m.number)
		switch {
		case m.number < 0:
			step = 0
		case (m.stage == vanishing || m.stage == holed) && (i != at || result.Verdict == Agrees):
			step = m.course.stepWithin(m.number)
		}
		if i == at {
			result.At = len(result.Boards)
		}
		result.Boards = append(result.Boards, Board{m.grid.Symbols(), step, []int{m.line}})
	}
	if result.Verdict == Differs {
		result.Fault = shown.course.round(shown.number).faultOf(shown.grid)
	}
	return result
}

// firstWrong returns the first board after which its course comes to no true rest, or -1.
func firstWrong(moments []moment) int {
	for i, m := range moments {
		later := moments[i+1:]
		if next := slices.IndexFunc(later, func(l moment) bool { return l.course != m.course }); next >= 0 {
			later = later[:next]
		}
		recovers := slices.ContainsFunc(later, func(l moment) bool {
			return !l.isLost() && (l.number > m.number || l.number == m.number && l.stage >= holed && l.stage > m.stage || l.stage == atRest)
		})
		goesOn := len(later) > 0 && (!later[0].isLost() || m.stage == holed)
		switch {
		case m.stage == atRest || recovers:
		case m.isLost():
			return i
		case goesOn:
		case m.stage != holed || m.number < len(m.course.rounds): // a right program may print nothing after its last fall
			return i
		}
	}
	return -1
}
