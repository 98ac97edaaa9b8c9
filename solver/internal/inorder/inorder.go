// Package inorder runs trials in parallel, and reports them in order, so that
// nothing depends on the number of workers.
package inorder

import "context"

// A Trial is the result of one run.
type Trial interface {
	// Failed reports whether the trial is likely to end the search. While such
	// a one waits for its turn, no new run starts.
	Failed() bool
}

// A job is a trial under way. Its result may be read once it has been sent to
// the channel of finished jobs.
type job[T Trial] struct {
	trial    T
	worker   int
	cancel   context.CancelFunc
	finished bool
}

// Run calls try for each i below count, and hands the trials to visit in that
// order. It stops when visit returns false or ctx ends, and returns when no run
// is left. No two calls of try at one time have the same worker.
func Run[T Trial](ctx context.Context, workers, count int, try func(ctx context.Context, worker, i int) T, visit func(T) bool) {
	var (
		idle     []int
		queue    []*job[T] // started and not yet visited
		finished = make(chan *job[T], workers)
		stopped  bool
		failures int // in the queue
	)
	for worker := workers - 1; worker >= 0; worker-- {
		idle = append(idle, worker)
	}
	await := func() {
		done := <-finished
		done.finished, idle = true, append(idle, done.worker)
		if done.trial.Failed() {
			failures++
		}
		for ; !stopped && len(queue) > 0 && queue[0].finished; queue = queue[1:] {
			if queue[0].trial.Failed() {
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
		running, cancel := context.WithCancel(ctx)
		j := &job[T]{worker: idle[len(idle)-1], cancel: cancel}
		queue, idle = append(queue, j), idle[:len(idle)-1]
		go func() {
			defer cancel()
			j.trial = try(running, j.worker, i)
			finished <- j
		}()
	}
	for len(idle) < workers {
		if stopped {
			for _, j := range queue {
				j.cancel()
			}
		}
		await()
	}
}
