package workspace

import (
	"context"
	"time"

	"boardlab/solver"
)

// A Host is what a Workspace needs of the browser. Every callback but work
// runs later, on the workspace's goroutine.
type Host interface {
	// After calls do once the time has passed.
	After(d time.Duration, do func())

	// Background runs work, which checks its context often, without freezing
	// the page, and then calls done.
	Background(ctx context.Context, work func(context.Context), done func())

	// Ask puts a question to the Lines bot. A later question may cancel it, in
	// which case there is no reply.
	Ask(q Question, reply func(Advice, error))
}

// A task is the result of some work on the workspace's position, kept until
// the position changes.
type task[T any] struct {
	about  solver.Position
	result T
	ready  bool
	cancel context.CancelFunc
}

// of returns the result for the current position. On a board of the judge's
// size it works at once; on a larger one it starts the work in the background,
// and refreshes the workspace when that is done.
func (t *task[T]) of(w *Workspace, work func(context.Context, solver.Position) (T, error)) (result T, ready bool) {
	p := w.Position
	if p.Equal(t.about) {
		return t.result, t.ready
	}
	if t.cancel != nil {
		t.cancel()
	}
	ctx, cancel := context.WithCancel(context.Background())
	*t = task[T]{about: p, cancel: cancel}

	if isSmall(p) {
		result, err := work(ctx, p)
		t.result, t.ready = result, err == nil
		return t.result, t.ready
	}
	var late T
	var err error
	w.host.Background(ctx, func(ctx context.Context) { late, err = work(ctx, p) }, func() {
		if err == nil && ctx.Err() == nil {
			t.result, t.ready = late, true
			w.refresh()
		}
	})
	return result, false
}

// isSmall reports whether a board has no more cells than the judge's largest,
// so that any work on it fits in a frame.
func isSmall(p solver.Position) bool {
	format := p.Format()
	return p.Grid.Rows()*p.Grid.Cols() <= format.Rows.Max*format.Cols.Max
}

// A timer has at most one call outstanding.
type timer struct {
	ticket  int
	running bool
}

func (t *timer) start(host Host, d time.Duration, do func()) {
	t.ticket++
	t.running = true
	ticket := t.ticket
	host.After(d, func() {
		if t.running && t.ticket == ticket {
			t.running = false
			do()
		}
	})
}

func (t *timer) stop() { t.running = false }
