package stress

import (
	"context"
	"errors"
	"time"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/puzzles"
)

// A job is one press of a button: a source, and what its runs have shown.
type job struct {
	engine   *engine
	source   protocol.Source
	progress func(protocol.Report)

	ctx    context.Context // ends on Stop, or with a refusal
	cancel context.CancelFunc

	limit, slowest time.Duration
	answered       bool // whether any run has printed something in the puzzle's format
	refusal        protocol.Report
	replies        map[string]reply // by input, where there is more to show than the output
	warnings       []protocol.Note  // of all runs
	notable        string           // the input that led to the refusal, or else to the first warning
}

// timeLimit is five times the judges' usual, as in "boardlab stress". Python
// gets twice that, as it runs about twice as slowly here.
func timeLimit(language protocol.Language) time.Duration {
	if language == protocol.Python {
		return 10 * time.Second
	}
	return 5 * time.Second
}

// A Fault is a run that gave no answer: a crash, a hang, or a limit passed.
type Fault struct {
	Note protocol.Note
	end  end
}

func (f *Fault) Error() string { return f.Note.Text.English }

// Is tells package judge the kind of fault.
func (f *Fault) Is(target error) bool {
	return f.end == endTime && target == context.DeadlineExceeded || f.end == endMemory && target == judge.ErrMemoryLimit
}

// prepare reports whether the solution can run.
func (j *job) prepare(report func(protocol.Report)) bool {
	return j.ctx.Err() == nil && j.accepts(j.engine.prepare(j.ctx, j.source, report))
}

// accepts ends the job on a reply that leaves nothing to judge.
func (j *job) accepts(r reply) bool {
	if refusal := r.refusal(); refusal.State == protocol.Error && j.ctx.Err() == nil {
		j.refusal = refusal
		j.cancel()
	}
	return j.ctx.Err() == nil
}

// run is a judge.Solution for one worker.
func (j *job) run(_ context.Context, _ int, input string) (string, error) {
	if !j.prepare(func(protocol.Report) {}) { // the last run may have cost the worker
		return "", j.ctx.Err()
	}
	start := time.Now()
	r := j.engine.run(j.ctx, input, j.limit)
	if !j.accepts(r) {
		if r.End != endMissing { // which no test causes
			j.notable = input
		}
		return "", j.ctx.Err()
	}

	if r.Stderr != "" || len(r.Warnings) > 0 {
		j.replies[input] = reply{Stderr: r.Stderr, Warnings: r.Warnings}
	}
	if len(j.warnings) == 0 && len(r.Warnings) > 0 {
		j.notable = input
	}
	j.warnings = withWarnings(j.warnings, r.Warnings)
	if r.End == "" {
		j.slowest = max(j.slowest, time.Since(start))
		j.answered = j.answered || isAnswer(input, r.output())
		return r.output(), nil
	}
	fault := &Fault{r.fault(j.limit), r.End}
	if r.End == endTime {
		// Shrinking a hang takes several more. Each need only outlast the runs that end.
		j.limit = min(j.limit, (10*j.slowest).Truncate(time.Second)+time.Second)
	}
	return r.output(), fault
}

func isAnswer(input, output string) bool {
	return judge.Review(puzzles.Read(input, nil).Position, output, nil).Status != judge.WrongFormat
}

// describe returns what one run has to show, without a headline.
func (j *job) describe(test solver.Position, output string, err error) protocol.Report {
	r := j.replies[test.Text()]
	result := protocol.Report{State: protocol.Failed, Test: test.Text(), Output: output, Answered: err == nil, Stderr: r.Stderr, Warnings: withWarnings(nil, r.Warnings)}
	if fault, ok := errors.AsType[*Fault](err); ok {
		result.Notes = []protocol.Note{fault.Note}
	}
	return result
}
