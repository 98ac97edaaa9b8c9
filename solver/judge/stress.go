package judge

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"boardlab/solver"
)

// DefaultCount is how many tests Stress tries unless told otherwise.
const DefaultCount = 1000

const (
	sharpTests  = 30   // after the suite, before the profiles
	shrinkRuns  = 2000 // at most
	shrinkHangs = 8    // at most, since each costs a whole time limit
	evidence    = 300  // answers kept to test the suspects against
)

// A Solution answers one input, and returns soon after ctx ends. Calls overlap,
// but never two for one worker, which is from 0 to Workers-1.
//
// An error is the solution's failure: a crash, endless output, or a hang, for
// which errors.Is(err, context.DeadlineExceeded) must hold. For trouble that is
// not its fault, such as a missing program, cancel the context given to Stress.
type Solution func(ctx context.Context, worker int, input string) (output string, err error)

// StressOptions tune Stress. The zero value is ready to use.
type StressOptions struct {
	Seed     uint64
	Count    int            // of tests; 0 means DefaultCount
	Workers  int            // 0 means 1
	Profile  string         // the only one to use; "" means the suite, sharp tests, then a mix
	Progress func(Progress) // if set, called after each run, on the goroutine of Stress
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

	// Suspects are those of the verdict's diagnoses that fit the solution's
	// other answers too. On a small board, the rest fit by chance.
	Suspects []Diagnosis

	Runs       int // the number of the test that failed, from 1
	ShrinkRuns int
}

// Stress runs a solution until it fails, then shrinks the test to a small one
// that is still valid and fails in the same way. The result does not depend on
// the number of workers, and is nil if every test passes.
//
// The error is for an unknown profile, or is the cause of ctx. If ctx ends
// while a test is being shrunk, the failure so far comes with that error.
func Stress(ctx context.Context, puzzle solver.Puzzle, solution Solution, options StressOptions) (*Failure, error) {
	tests, err := options.tests(puzzle)
	if err != nil {
		return nil, err
	}
	s := &stress{runner: runner{solution, max(1, options.Workers)}, report: options.Progress}
	s.run(ctx, tests, func(t trial) bool {
		s.progress.Tests++
		return s.record(t, t.failed())
	})
	original := s.failing.test
	if original.IsZero() {
		return nil, context.Cause(ctx)
	}
	shrink(puzzle.Lab(), original, func(tests []solver.Position) int { return s.firstFailing(ctx, tests) })
	return s.failure(original), context.Cause(ctx)
}

func (o StressOptions) tests(puzzle solver.Puzzle) (iter.Seq[lazyTest], error) {
	count := cmp.Or(o.Count, DefaultCount)
	if o.Profile != "" {
		only, err := profileNamed(puzzle, o.Profile)
		return numbered(count, func(i int) solver.Position { return only.Generate(newRandom(o.Seed, i)) }), err
	}
	lab, suite := puzzle.Lab(), Suite(puzzle)
	return numbered(count, func(i int) solver.Position {
		switch random := newRandom(o.Seed, i); {
		case i < len(suite):
			return suite[i]
		case i < len(suite)+sharpTests:
			return lab.Sharp(random)
		default:
			return byWeight(lab.Profiles, random).Generate(random)
		}
	}), nil
}

// stress is the state of one call of Stress.
type stress struct {
	runner
	report   func(Progress)
	progress Progress
	failing  trial   // the smallest so far
	answered []trial // the first few with a readable answer
	hangs    int     // while shrinking
}

// record notes a trial, and reports whether the search goes on.
func (s *stress) record(t trial, found bool) bool {
	if found {
		s.failing, s.progress.Failing = t, t.test
	}
	if t.verdict.Given != nil && (found || len(s.answered) < evidence) {
		s.answered = append(s.answered, t)
	}
	if s.report != nil {
		s.report(s.progress)
	}
	return !found
}

// firstFailing serves shrink until the runs allowed for it are spent.
func (s *stress) firstFailing(ctx context.Context, tests []solver.Position) int {
	spent := func() bool { return s.progress.ShrinkRuns >= shrinkRuns || s.hangs >= shrinkHangs }
	if spent() {
		return -1
	}
	s.run(ctx, numbered(len(tests), func(i int) solver.Position { return tests[i] }), func(t trial) bool {
		s.progress.ShrinkRuns++
		if t.hung() {
			s.hangs++
		}
		return s.record(t, t.failsLike(s.failing)) && !spent()
	})
	return slices.IndexFunc(tests, s.failing.test.Equal)
}

func (s *stress) failure(original solver.Position) *Failure {
	f := &Failure{
		Original: original, Shrunk: s.failing.test, Output: s.failing.output, Err: s.failing.err,
		Runs: s.progress.Tests, ShrinkRuns: s.progress.ShrinkRuns,
	}
	if f.Err == nil {
		f.Verdict = Check(f.Shrunk, f.Output, nil)
	}
	for _, d := range f.Verdict.Diagnoses {
		if !slices.ContainsFunc(s.answered, func(t trial) bool { return !d.Mistake.Gives(t.test, t.verdict.Given) }) {
			f.Suspects = append(f.Suspects, d)
		}
	}
	return f
}
