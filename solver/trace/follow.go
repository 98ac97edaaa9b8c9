package trace

import (
	"cmp"
	"context"
	"slices"

	"boardlab/solver"
	"boardlab/solver/judge"
)

// A Recorder runs a program on a test. It may leave out the variables that are not
// among the names, unless there are none.
type Recorder func(test solver.Position, names []string) Run

// Follow finds a program's board, and compares it with the true one on a test that
// has no Error. It records two runs. The first, on the puzzle's Probe, shows which
// variables hold the board and how, and which lines vanish and fall.
func Follow(ctx context.Context, p solver.Position, record Recorder) Result {
	probe := p.Puzzle.Lab().Probe
	if probe.IsZero() {
		return Result{Verdict: None}
	}
	onProbe := newTrial(ctx, probe, record(probe, nil))
	variables, names := onProbe.variables()
	if len(variables) == 0 {
		return Result{Verdict: None}
	}

	onTest := newTrial(ctx, p, record(p, names))
	var best finding
	for _, v := range variables {
		f := onTest.follow(v)
		f.progress += v.onProbe.progress

		// Where both answers are right, a variable that leaves the rules may just not be the board.
		// Nor is one that never changes, unless the program too says that nothing happens.
		doubtful := f.Verdict == Differs && !onTest.wrong && !onProbe.wrong
		if still := !f.changes && !v.onProbe.changes; f.Verdict == None || doubtful || still && !onProbe.saysStill {
			continue
		}
		if best.Verdict == "" || f.progress > best.progress || f.progress == best.progress && f.Verdict == Agrees {
			best = f
		}
	}
	best.Verdict, best.WrongAnswer = cmp.Or(best.Verdict, None), onTest.wrong
	return best.Result
}

// A trial is one recorded run, beside the truth.
type trial struct {
	Run
	test      solver.Position
	courses   []course
	wrong     bool
	saysStill bool  // whether its answer is that nothing vanishes
	chosen    []int // the courses of the move that it printed and of the best one, where there are such
}

func newTrial(ctx context.Context, test solver.Position, run Run) trial {
	t := trial{Run: run, test: test, courses: courses(test)}
	best, _ := test.Puzzle.(solver.Exact).Solve(ctx, test) // with no answer, the caller has lost interest
	verdict := judge.Review(test, run.Output, best)
	t.wrong = verdict.Status != judge.OK
	if given := verdict.Given; test.Format().GridAnswer {
		t.saysStill = test.Format().AnswerGrid(given) == test.Grid
	} else {
		t.saysStill = len(given) > 0 && given[len(given)-1] == 0
	}
	for _, answer := range []solver.Answer{verdict.Given, best} {
		if i := indexOfMove(t.courses, test.Format().Move(answer)); i >= 0 {
			t.chosen = append(t.chosen, i)
		}
	}
	return t
}

// A variable is one that held the probe.
type variable struct {
	name    string
	layout  layout
	roles   *roles
	onProbe finding
}

// variables also returns every name under which the program knows them.
func (t trial) variables() (all []variable, names []string) {
	empty := t.test.Format().Empty()
	boards := slices.Compact([]solver.Grid{t.test.Grid, t.courses[0].start})
	for e, value := range t.snapshots() {
		for _, g := range boards {
			// A program may turn its board over after reading it.
			l, ok := findLayout(value, g, empty)
			if ok && !slices.ContainsFunc(all, func(v variable) bool { return v.name == e.Name && v.layout.equal(l) }) {
				all = append(all, variable{name: e.Name, layout: l, roles: &roles{}})
			}
		}
	}
	for i, v := range all {
		all[i].onProbe = t.follow(v)
		names = append(names, all[i].onProbe.names...)
	}
	slices.Sort(names)
	return all, slices.Compact(names)
}

// A finding is what one variable says of a trial.
type finding struct {
	Result
	names    []string
	progress int  // how many true boards it held
	changes  bool // whether anything happened to it after the start
}

func (t trial) follow(v variable) finding {
	states, names := t.timeline(v.name, v.layout, t.test)
	plays := t.plays(states)
	f := finding{Result: Result{Verdict: None}, names: names, progress: v.roles.study(plays)}
	f.changes = slices.ContainsFunc(plays, func(p play) bool { return len(p.states) > 1 })

	// The user cares most about the move printed, and then about the best one.
	rank := func(p play) int {
		return slices.IndexFunc(slices.Concat(t.chosen, []int{-1}), func(i int) bool { return i < 0 || t.courses[i].start == p.start })
	}
	slices.SortStableFunc(plays, func(a, b play) int { return rank(a) - rank(b) })
	for _, p := range plays {
		result := v.roles.compare(p)
		if f.Verdict == None || f.Verdict == Agrees && result.Verdict == Differs {
			f.Result = result
		}
	}
	if f.Verdict == Agrees && t.Cut {
		f.Result = Result{Verdict: None}
	}
	for _, i := range t.chosen {
		if c := t.courses[i]; c.move != nil && t.wrong && !t.Cut && f.Verdict != Differs && len(plays) > 0 && indexOf(states, 0, c.start) < 0 {
			f.Result = notLanded(c, states, t.test.Grid, plays[0].states[0].line)
		}
	}
	return f
}

// A play is the part of a timeline in which the program plays one course.
type play struct {
	course
	states []state // the first is the start
	cut    bool    // whether the recording ends in it
}

// plays cuts a timeline wherever the start of another course first appears.
func (t trial) plays(states []state) (all []play) {
	waiting := map[solver.Grid]course{}
	for _, c := range slices.Backward(t.courses) { // of the moves that land alike, the first counts
		waiting[c.start] = c
	}
	for i, s := range states {
		c, starts := waiting[s.grid]
		if !starts {
			continue
		}
		delete(waiting, s.grid)
		if last := len(all) - 1; last >= 0 {
			length := len(all[last].states) - len(states[i:])
			all[last].states, all[last].cut = all[last].states[:length], false
		}
		all = append(all, play{c, states[i:], t.Cut})
	}
	return all
}

// notLanded shows the nearest board that the program has to a move's landing.
func notLanded(c course, states []state, test solver.Grid, landing int) Result {
	own := test
	for _, s := range states {
		if len(s.grid.Diff(c.start)) < len(own.Diff(c.start)) {
			own = s.grid
		}
	}
	return Result{Verdict: Differs, Fault: NotLanded, Move: c.move, Boards: []Board{{own.Symbols(), c.step, lit(lines{landing})}}}
}
