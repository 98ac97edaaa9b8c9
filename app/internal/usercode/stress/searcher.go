// Package stress finds the bug in the user's own code: it compiles the source in
// a runtime's worker, runs judge.Stress on it under the judge's rules, and puts
// the outcome into words. It is plain Go.
package stress

import (
	"context"
	"time"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/worker"
	"boardlab/solver"
	"boardlab/solver/own"
	"boardlab/solver/puzzles"
)

// A Searcher does one job at a time, and keeps its runtimes for the next.
type Searcher struct{ pool *pool }

// New returns a Searcher that has loaded nothing yet.
func New(runtimes Runtimes) *Searcher {
	return &Searcher{&pool{runtimes: runtimes, engines: map[own.Role]*engine{}, clients: map[protocol.Language]*worker.Client{}}}
}

// Do carries out an order, or as much of it as it can before ctx ends.
func (s *Searcher) Do(ctx context.Context, order protocol.Order, progress func(protocol.Report)) protocol.Report {
	result := s.do(ctx, order, progress)
	result.Command = order.Command()
	return result
}

func (s *Searcher) do(ctx context.Context, order protocol.Order, progress func(protocol.Report)) protocol.Report {
	s.pool.keepFor(order)
	if order.Puzzle == own.Name {
		return s.doOwn(ctx, order, throttled(progress))
	}
	puzzle := puzzles.Named(order.Puzzle)
	j := s.newJob(order, throttled(progress))
	j.ctx, j.cancel = context.WithCancel(ctx)
	defer j.cancel()

	switch refusal, test := j.engine.prepare(ctx, order.Source, nil, j.progress), solver.ParsePosition(puzzle, order.Test); {
	case ctx.Err() != nil:
		return protocol.Stopped()
	case refusal.State == protocol.Error:
		return refusal
	case order.Once:
		return j.once(test)
	default:
		return j.search(puzzle, test)
	}
}

func (s *Searcher) newJob(order protocol.Order, progress func(protocol.Report)) *job {
	return newJob(s.pool.engine(own.Solution), order.Source, puzzles.Named(order.Puzzle).Spec().Judge, progress)
}

func newJob(e *engine, source protocol.Source, rules solver.Judge, progress func(protocol.Report)) *job {
	j := &job{engine: e, source: source, judge: rules, outputLimit: outputLimit, progress: progress, replies: map[string]reply{}}
	j.limit = j.fullLimit()
	return j
}

// throttled passes on a few reports a second, and the first of each stage:
// showing one costs the page more than a test does.
func throttled(progress func(protocol.Report)) func(protocol.Report) {
	const interval = 200 * time.Millisecond
	var last protocol.Report
	var sent time.Time
	return func(r protocol.Report) {
		newStage := r.State != last.State || r.Total != last.Total || r.State == protocol.Loading && r.Total == 0 && r.Headline != last.Headline
		if newStage || time.Since(sent) >= interval {
			last, sent = r, time.Now()
			progress(r)
		}
	}
}
