package judge

import (
	"context"
	"slices"

	"boardlab/solver"
)

// investigate makes sure of the failure just found, shrinks it, and looks for
// its cause.
func (s *stress) investigate(ctx context.Context) *Failure {
	original := s.failing.test
	repeats := s.failing.fault() == TimeLimit || s.repeats(ctx, repeatsAsFound) // search has repeated a time-out
	if repeats && s.failing.fault() != MemoryLimit {
		shrink(original.Puzzle.Lab(), original, func(tests []solver.Position) int { return s.firstFailing(ctx, tests) })
		repeats = s.repeats(ctx, repeatsShrunk)
	}
	f := &Failure{
		Original: original, Shrunk: s.failing.test, Output: s.failing.output, Err: s.failing.err, Flaky: !repeats,
		Runs: s.progress.Tests, ShrinkRuns: s.progress.ShrinkRuns,
	}
	if f.Err == nil {
		f.Verdict = Check(f.Shrunk, f.Output, nil)
	}
	if repeats {
		f.Suspects = s.suspects(ctx, f.Verdict.Diagnoses)
	}
	f.Answered, f.Unfinished = len(s.answered) > 0, ctx.Err() != nil
	return f
}

// repeats runs the failing test again, alone, and reports whether it always
// fails. One costly run is enough.
func (s *stress) repeats(ctx context.Context, times int) bool {
	always := true
	runner{s.solution, 1}.runAll(ctx, slices.Repeat([]solver.Position{s.failing.test}, times), func(t trial) bool {
		always = t.Failed()
		return always && !t.costly()
	})
	return always
}

// suspects keeps the diagnoses that fit every answer so far, and then the
// answers to the rest of the suite. A crash or a hang there fits none.
func (s *stress) suspects(ctx context.Context, diagnoses []Diagnosis) []Diagnosis {
	suspects := slices.Clone(diagnoses)
	ruleOut := func(t trial) (someLeft bool) {
		suspects = slices.DeleteFunc(suspects, func(d Diagnosis) bool { return !fits(d.Mistake, t.test, t.verdict.Given) })
		return len(suspects) > 0
	}
	unanswered := Suite(s.failing.test.Puzzle)
	for _, t := range s.answered {
		ruleOut(t)
		unanswered = slices.DeleteFunc(unanswered, t.test.Equal)
	}
	if len(suspects) > 0 {
		s.runAll(ctx, unanswered, ruleOut)
	}
	if ctx.Err() != nil {
		return nil
	}
	return suspects
}
