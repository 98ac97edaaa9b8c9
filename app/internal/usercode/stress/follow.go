package stress

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver"
	"boardlab/solver/puzzles"
	"boardlab/solver/trace"
)

// A recording ends at these limits.
const (
	recordingTime   = 4 * time.Second
	recordingEvents = 20_000
)

// Follow compares the boards of an order's source with the true ones, on its test.
func (s *Searcher) Follow(ctx context.Context, order protocol.Order, _ func(trace.Result)) trace.Result {
	// Cancelling a call to the runtime would end it, and the next run would have to load it again.
	whole := context.WithoutCancel(ctx)
	j := s.newJob(order, func(protocol.Report) {})
	p := solver.ParsePosition(puzzles.Named(order.Puzzle), order.Test)
	if p.IsZero() || !trace.Follows(p.Puzzle) || solver.Worst(p.Problems()) == solver.Error ||
		j.engine.prepare(whole, order.Source, nil, j.progress).State == protocol.Error || ctx.Err() != nil || !j.engine.watch(whole) {
		return trace.Result{Verdict: trace.None}
	}
	return trace.Follow(ctx, p, func(test solver.Position, names []string) trace.Run {
		if ctx.Err() != nil {
			return trace.Run{Cut: true}
		}
		return j.record(whole, test, names)
	})
}

func (j *job) record(ctx context.Context, p solver.Position, names []string) trace.Run {
	t := j.testOf(p.Text(), recordingTime)
	t.Watch = &watch{Side: max(p.Grid.Rows(), p.Grid.Cols()) + trace.Margin, Cells: len(p.Grid.Symbols()), Names: names, Events: recordingEvents}
	r := j.engine.call(ctx, t)
	run := trace.Run{Cut: r.End != ""}
	run.Output, _ = j.readOutput(r)
	for events := json.NewDecoder(strings.NewReader(r.Recording)); len(run.Events) < recordingEvents; {
		var e trace.Event
		if events.Decode(&e) != nil {
			break
		}
		run.Events = append(run.Events, e)
	}
	return run
}
