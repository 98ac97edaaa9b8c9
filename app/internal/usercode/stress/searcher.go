// Package stress finds the bug in the user's own solution: it compiles the
// source in a runtime's worker, runs judge.Stress on it, and puts the outcome
// into words. It is plain Go, and names no puzzle.
package stress

import (
	"context"
	"time"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/puzzles"
)

// A Final is what a puzzle asks of a solution that has passed every test, such
// as a match. It changes the result.
type Final func(ctx context.Context, run judge.Solution, progress func(protocol.Report), result *protocol.Report)

// A Searcher does one job at a time, and keeps its runtime for the next.
type Searcher struct {
	engine engine
	finals map[solver.Puzzle]Final
}

// New returns a Searcher that has loaded nothing yet.
func New(runtimes Runtimes, start func(script string) Worker, finals map[solver.Puzzle]Final) *Searcher {
	return &Searcher{engine: engine{runtimes: runtimes, start: start}, finals: finals}
}

// Do carries out an order, or as much of it as it can before ctx ends.
func (s *Searcher) Do(ctx context.Context, order protocol.Order, progress func(protocol.Report)) protocol.Report {
	j := &job{
		engine: &s.engine, source: order.Source, progress: throttled(progress),
		limit: timeLimit(order.Source.Language), replies: map[string]reply{},
	}
	j.ctx, j.cancel = context.WithCancel(ctx)
	defer j.cancel()
	if !j.prepare(j.progress) {
		return j.interrupted(protocol.Stopped())
	}

	puzzle := puzzles.Named(order.Puzzle)
	test := puzzles.Read(order.Test, puzzle).Position
	if order.Once {
		return j.once(test)
	}
	return j.search(puzzle, test, s.finals[puzzle])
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
