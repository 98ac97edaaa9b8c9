package judge

import (
	"context"

	"boardlab/solver"
)

// A trial is one run of a solution.
type trial struct {
	test    solver.Position
	output  string
	err     error
	verdict Verdict // without diagnoses; the zero value if there is an error
}

func (t trial) failed() bool { return t.err != nil || t.verdict.Status != OK }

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

// A job is a trial under way. Its results may be read once it has been sent
// to the channel of finished jobs.
type job struct {
	trial
	worker   int
	cancel   context.CancelFunc
	finished bool
}

// run tries the tests in parallel, but hands the trials to visit in the order
// of the tests, so that nothing depends on the number of workers. It stops when
// visit returns false or ctx ends, and returns when no run is left. Each test
// is made on its worker, so that a slow generator holds up no other.
func (r runner) run(ctx context.Context, count int, test func(i int) solver.Position, visit func(trial) bool) {
	var (
		idle     []int
		queue    []*job // started and not yet visited
		finished = make(chan *job, r.workers)
		stopped  bool
		failures int // in the queue; while there is one, a new run would be wasted
	)
	for worker := r.workers - 1; worker >= 0; worker-- {
		idle = append(idle, worker)
	}
	await := func() {
		done := <-finished
		done.finished, idle = true, append(idle, done.worker)
		if done.failed() {
			failures++
		}
		for ; !stopped && len(queue) > 0 && queue[0].finished; queue = queue[1:] {
			if queue[0].failed() {
				failures--
			}
			stopped = ctx.Err() != nil || !visit(queue[0].trial)
		}
	}
	for i := range count {
		for !stopped && (len(idle) == 0 || failures > 0) {
			await()
		}
		if stopped || ctx.Err() != nil {
			break
		}
		queue = append(queue, r.start(ctx, idle[len(idle)-1], func() solver.Position { return test(i) }, finished))
		idle = idle[:len(idle)-1]
	}
	for len(idle) < r.workers {
		if stopped {
			for _, j := range queue {
				j.cancel()
			}
		}
		await()
	}
}

func (r runner) start(ctx context.Context, worker int, test func() solver.Position, finished chan<- *job) *job {
	ctx, cancel := context.WithCancel(ctx)
	j := &job{worker: worker, cancel: cancel}
	go func() {
		defer cancel()
		j.test = test()
		j.output, j.err = r.solution(ctx, worker, j.test.Text())
		if j.fault() == WrongFile && Review(j.test, "", nil).Status == OK {
			j.err = nil // no answer was due
		}
		if j.err == nil {
			j.verdict = review(j.test, j.output, solve(j.test))
		}
		finished <- j
	}()
	return j
}

// runAll is run for tests that are already made.
func (r runner) runAll(ctx context.Context, tests []solver.Position, visit func(trial) bool) {
	r.run(ctx, len(tests), func(i int) solver.Position { return tests[i] }, visit)
}
