// Package search tests a solution to a user's own problem against a reference.
// It starts no process.
//
// A sample does not say what is legal, and right programs may disagree on an
// illegal input. So a solution is Wrong only on a test that is known to be legal.
// On any other, the two programs merely differ.
package search

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"boardlab/solver/internal/inorder"
	"boardlab/solver/judge"
	"boardlab/solver/own"
)

// slowRuns is how often the reference may run out of time before a search ends.
const slowRuns = 2

// Options tune Run. The zero value is ready to use.
type Options struct {
	Seed    uint64
	Count   int // of tests; 0 means judge.DefaultCount
	Workers int // 0 means 1

	// After an answer of "not legal", Skip is how many tests have been tried, and
	// Illegal lists the refused ones. Boards then shrink only to the samples' least size.
	Skip    int
	Illegal []string

	Progress func(tests int, shrinking bool) // if set, called after each run
}

// search is the state of one call of Run.
type search struct {
	Options
	problem  own.Problem
	programs Programs
	grid     *grid // nil for an input of another shape
	result   Result
	slow     int // runs of the reference that timed out
}

// Run tries the samples, the generator's tests, edits of the samples, small boards
// and larger ones, and shrinks the first failure. The result does not depend on
// the number of workers. If ctx ends, it has what was found until then.
//
// The error is a words.Message, for a problem that no test can be made for.
func Run(ctx context.Context, problem own.Problem, programs Programs, options Options) (Result, error) {
	s := &search{Options: options, problem: problem, programs: programs}
	s.Count, s.Workers = max(cmp.Or(s.Count, judge.DefaultCount), len(problem.Samples)), max(s.Workers, 1)
	s.result = Result{Outcome: Passed, Validated: programs[own.Validator] != nil, Checked: programs[own.Checker] != nil}

	var err error
	if s.grid, err = newGrid(problem); err == nil {
		s.result.Layout, s.result.Card = s.grid.layout, s.grid.card
	} else if _, shapeless := problem.Layout(); programs[own.Generator] == nil || len(problem.Mends) > 0 && shapeless == nil {
		return Result{}, err
	}
	for next := s.Skip; next < s.Count && s.result.Outcome == Passed && s.slow < slowRuns && ctx.Err() == nil; {
		next = s.searchFrom(ctx, next)
	}
	if s.result.Outcome == Wrong || s.result.Outcome == Differs {
		s.investigate(ctx)
	}
	s.result.Unfinished = ctx.Err() != nil
	return s.concluded(), nil
}

// searchFrom tries tests up to a failure or a time-out, and returns how many have
// been tried. It runs a test that timed out again, alone, and records only that run.
func (s *search) searchFrom(ctx context.Context, from int) (next int) {
	var last Trial
	try := func(ctx context.Context, _, i int) Trial { return s.programs.try(ctx, s.test(ctx, from+i)) }
	inorder.Run(ctx, s.Workers, s.Count-from, try, func(t Trial) bool {
		last = t
		return !t.timedOut() && s.record(t)
	})
	if last.timedOut() {
		if t := try(ctx, 0, last.Number-1-from); ctx.Err() == nil {
			s.record(t)
		}
	}
	return last.Number
}

// test makes the test with an index.
func (s *search) test(ctx context.Context, i int) (t Trial) {
	switch origin := s.origin(i); origin {
	case Sample:
		t = Trial{Input: s.problem.Samples[i].Input, expected: s.problem.Samples[i].Output}
		if s.grid != nil {
			t.Input = s.grid.layout.Write(s.grid.samples[i])
		}
	case Generated:
		t = s.programs.generate(ctx, s.Seed+uint64(i-len(s.problem.Samples)))
	default:
		m := maker{s.grid, s.grid.rules, s.random(i)}
		if s.result.Validated && i%2 == 1 {
			m.rules = s.grid.partlyLoose(m.random)
		}
		t = Trial{Origin: origin, unfit: true}
		if b, ok := m.board(origin); ok {
			t.Input = s.grid.layout.Write(b)
			t.unfit = slices.Contains(s.Illegal, t.Input)
		}
	}
	t.Number = i + 1
	return t
}

func (s *search) random(stream int) *rand.Rand {
	const spread = 0x9e3779b97f4a7c15 // so that neighbouring streams start far apart
	return rand.New(rand.NewPCG(s.Seed*spread, uint64(stream+1)*spread))
}

// origin shares out the tests. A generator gets all of them, unless a validator
// can vouch for others.
func (s *search) origin(i int) Origin {
	samples := len(s.problem.Samples)
	if i < samples {
		return Sample
	}
	percent := 100 * (i - samples) / (s.Count - samples)
	if s.programs[own.Generator] != nil {
		if percent < 50 || s.grid == nil || !s.result.Validated {
			return Generated
		}
		percent = 2 * (percent - 50)
	}
	switch {
	case percent < 20:
		return Edited
	case percent < 90:
		return Small
	}
	return Large
}

// record notes a trial, and reports whether the search goes on.
func (s *search) record(t Trial) bool {
	r := &s.result
	switch {
	case t.unfit:
		r.Refused++
	case !t.Failed():
		r.Agreed[t.Origin]++
	case t.Culprit == own.Solution:
		r.Outcome, r.Test = outcomeOf(t), t
	case t.Culprit == own.Generator, t.Culprit == own.Validator, t.Origin == Sample, t.Legal && !t.timedOut():
		r.Outcome, r.Test = Broken, t
	default: // the test may be illegal, or too large for a simple reference
		if r.Unanswered++; r.Unanswered == 1 {
			r.Test = t
		}
		if t.timedOut() {
			s.slow++
		}
	}
	if s.Progress != nil {
		s.Progress(t.Number, false)
	}
	return r.Outcome == Passed && s.slow < slowRuns
}

func outcomeOf(failed Trial) Outcome {
	if failed.Legal {
		return Wrong
	}
	return Differs
}

// concluded refuses a pass that rests on too little.
func (s *search) concluded() Result {
	r := s.result
	r.CutShort = s.slow >= slowRuns
	if r.Outcome == Passed && !r.Unfinished && (r.Unanswered > r.Tests() || r.CutShort && r.Agreed[Large] == 0 && r.Test.Origin != Large) {
		r.Outcome = Broken
	}
	return r
}

// Once tries one input, which is legal only if it is a sample or a validator says so.
func Once(ctx context.Context, problem own.Problem, programs Programs, input string) Result {
	t := Trial{Input: input, Origin: Edited}
	for i, sample := range problem.Samples {
		if slices.Equal(strings.Fields(sample.Input), strings.Fields(input)) {
			t.Origin, t.Number, t.expected = Sample, i+1, sample.Output
		}
	}
	t = programs.try(ctx, t)
	r := Result{Outcome: Passed, Test: t, Single: true, Validated: programs[own.Validator] != nil, Checked: programs[own.Checker] != nil}
	switch {
	case t.Culprit == own.Solution:
		r.Outcome = outcomeOf(t)
	case t.Failed() || t.unfit:
		r.Outcome = Broken
	}
	return r
}
