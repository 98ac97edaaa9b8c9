package judge

import (
	"context"

	"boardlab/solver"
	"boardlab/solver/internal/inorder"
)

// A trial is one run of a solution.
type trial struct {
	test    solver.Position
	output  string
	err     error
	verdict Verdict // without diagnoses; the zero value if there is an error
}

func (t trial) Failed() bool { return t.err != nil || t.verdict.Status != OK }

func (t trial) fault() FaultKind { return KindOf(t.err) }

// costly reports whether the run used up a whole limit of time or memory.
func (t trial) costly() bool { return t.fault() == TimeLimit || t.fault() == MemoryLimit }

// failsLike reports whether t fails in the same way, so that shrinking does not
// stray from one bug to another.
func (t trial) failsLike(other trial) bool {
	return t.fault() == other.fault() && t.verdict.Status == other.verdict.Status
}

// A runner runs a solution on several workers.
type runner struct {
	solution Solution
	workers  int
}

// run tries the tests in parallel, and hands the trials to visit in their order.
// Each test is made on its worker, so that a slow generator holds up no other.
func (r runner) run(ctx context.Context, count int, test func(i int) solver.Position, visit func(trial) bool) {
	inorder.Run(ctx, r.workers, count, func(ctx context.Context, worker, i int) trial {
		t := trial{test: test(i)}
		t.output, t.err = r.solution(ctx, worker, t.test.Text())
		if t.fault() == WrongFile && Review(t.test, "", nil).Status == OK {
			t.err = nil // no answer was due
		}
		if t.err == nil {
			t.verdict = review(t.test, t.output, solve(t.test))
		}
		return t
	}, visit)
}

// runAll is run for tests that are already made.
func (r runner) runAll(ctx context.Context, tests []solver.Position, visit func(trial) bool) {
	r.run(ctx, len(tests), func(i int) solver.Position { return tests[i] }, visit)
}
