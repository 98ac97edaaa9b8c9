package judge

import (
	"cmp"
	"context"
	"slices"

	"boardlab/solver"
)

// DefaultCount is how many tests Stress tries unless told otherwise.
const DefaultCount = 1000

const (
	sharpTests   = 30   // after the suite, before the profiles
	shrinkRuns   = 2000 // at most
	shrinkCostly = 6    // runs that use up a limit, at most
	keptAnswers  = 300  // to test the suspects against, besides the suite's

	// How often a failure must repeat. The shrunk test is the one that gets the
	// blame, and is quick to run.
	repeatsAsFound = 3
	repeatsShrunk  = 20
)

// A Solution answers one input, and returns soon after ctx ends. Calls overlap,
// but never two for one worker, which is from 0 to Workers-1.
//
// An error is the solution's failure, and should be a *Fault. For trouble that
// is not its fault, such as a missing program, cancel the context given to Stress.
type Solution func(ctx context.Context, worker int, input string) (output string, err error)

// StressOptions tune Stress. The zero value is ready to use.
type StressOptions struct {
	Seed     uint64
	Count    int               // of tests; 0 means DefaultCount
	Workers  int               // 0 means 1
	Profile  string            // the only one to use; "" means the suite, sharp tests, then a mix
	Tests    []solver.Position // if set, the only ones to try
	Progress func(Progress)    // if set, called after each test, on the goroutine of Stress
}

// Progress is how far Stress has got.
type Progress struct {
	Tests      int             // tried so far
	ShrinkRuns int             // made so far
	Failing    solver.Position // the smallest failing test so far; zero until there is one
}

// A Failure is a test that a solution fails.
type Failure struct {
	Original solver.Position // as found
	Shrunk   solver.Position // which Output, Err and Verdict are about
	Output   string
	Err      error   // from the Solution
	Verdict  Verdict // means nothing unless Err is nil

	// Flaky is set if the solution passed Shrunk when it was run again, alone.
	// The test is then not to blame, and there are no Suspects.
	Flaky bool

	// Suspects are those of the verdict's diagnoses that fit the solution's
	// answers to the whole Suite, and its other answers too. On a small board,
	// the rest fit by chance.
	Suspects []Diagnosis

	Answered   bool // whether any run gave a well-formed answer
	Unfinished bool // whether the context ended before the test was fully shrunk

	Runs       int // the number of the test that failed, from 1
	ShrinkRuns int
}

// Stress runs a solution until it fails, then shrinks the test to a small one
// that is still valid and fails in the same way. It does not shrink a test that
// exceeds the memory limit. A time-out counts only if it repeats with nothing
// else running. The result does not depend on the number of workers, and is nil
// if every test passes.
//
// The error is for an unknown profile, or is the cause of ctx. If ctx ends
// after a failure, that failure comes with the error, and has no Suspects.
func Stress(ctx context.Context, puzzle solver.Puzzle, solution Solution, options StressOptions) (*Failure, error) {
	count, test, err := options.tests(puzzle)
	if err != nil {
		return nil, err
	}
	s := &stress{runner: runner{solution, max(1, options.Workers)}, report: options.Progress}
	for s.progress.Tests < count && s.failing.test.IsZero() && ctx.Err() == nil {
		from := s.progress.Tests
		s.search(ctx, count-from, func(i int) solver.Position { return test(from + i) })
	}
	if s.failing.test.IsZero() {
		return nil, context.Cause(ctx)
	}
	return s.investigate(ctx), context.Cause(ctx)
}

func (o StressOptions) tests(puzzle solver.Puzzle) (count int, test func(i int) solver.Position, err error) {
	if o.Tests != nil {
		return len(o.Tests), func(i int) solver.Position { return o.Tests[i] }, nil
	}
	count = cmp.Or(o.Count, DefaultCount)
	if o.Profile != "" {
		only, err := profileNamed(puzzle, o.Profile)
		return count, func(i int) solver.Position { return only.Generate(newRandom(o.Seed, i)) }, err
	}
	lab, suite := puzzle.Lab(), Suite(puzzle)
	return count, func(i int) solver.Position {
		switch random := newRandom(o.Seed, i); {
		case i < len(suite):
			return suite[i]
		case i < len(suite)+sharpTests:
			return lab.Sharp(random)
		default:
			return byWeight(lab.Profiles, random).Generate(random)
		}
	}, nil
}

// stress is the state of one call of Stress.
type stress struct {
	runner
	report   func(Progress)
	progress Progress
	failing  trial   // the smallest so far
	answered []trial // the first few with a readable answer
	costly   int     // runs while shrinking
}

// search tries tests up to the first failure or time-out. It runs a test that
// timed out once more, alone, and records only that run.
func (s *stress) search(ctx context.Context, count int, test func(i int) solver.Position) {
	var late []solver.Position
	tally := func(t trial) bool {
		s.progress.Tests++
		return s.record(t, t.Failed())
	}
	s.run(ctx, count, test, func(t trial) bool {
		if t.fault() == TimeLimit {
			late = append(late, t.test)
			return false
		}
		return tally(t)
	})
	s.runAll(ctx, late, tally)
}

// record notes a trial, and reports whether the search goes on.
func (s *stress) record(t trial, found bool) bool {
	if found {
		s.failing, s.progress.Failing = t, t.test
	}
	if t.verdict.Given != nil && (found || len(s.answered) < keptAnswers) {
		s.answered = append(s.answered, t)
	}
	if s.report != nil {
		s.report(s.progress)
	}
	return !found
}

// firstFailing serves shrink until the runs allowed for it are spent.
func (s *stress) firstFailing(ctx context.Context, tests []solver.Position) int {
	spent := func() bool { return s.progress.ShrinkRuns >= shrinkRuns || s.costly >= shrinkCostly }
	if spent() {
		return -1
	}
	s.runAll(ctx, tests, func(t trial) bool {
		s.progress.ShrinkRuns++
		if t.costly() {
			s.costly++
		}
		return s.record(t, t.failsLike(s.failing)) && !spent()
	})
	return slices.IndexFunc(tests, s.failing.test.Equal)
}
