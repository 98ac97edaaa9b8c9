package stress

import (
	"context"
	"errors"
	"slices"
	"time"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver"
	"boardlab/solver/judge"
)

// A job is one press of a button: a source, and what its runs have shown.
type job struct {
	engine   *engine
	source   protocol.Source
	judge    solver.Judge
	progress func(protocol.Report)

	outputLimit int
	args        []string          // of the next run
	files       map[string]string // that it may read

	ctx    context.Context // ends on Stop, or with a refusal
	cancel context.CancelFunc

	limit, slowest time.Duration // on this browser's clock
	timeOuts       int           // in a row
	streamsOnly    bool          // whether it suits only the judges that have no files
	inFile         bool          // whether the last answer was in the judge's file
	endless        bool          // whether its recursion is known to be

	refusal  protocol.Report
	replies  map[string]reply // by input, where there is more to show than the output
	warnings []protocol.Note  // of all runs
	notable  string           // the input that led to the refusal, or else to the first warning
}

// A located fault has the line of the source that it is about, or 0.
type located struct {
	*judge.Fault
	line int
}

func (l located) Unwrap() error { return l.Fault }

// run is a judge.Solution for one worker.
func (j *job) run(_ context.Context, _ int, input string) (string, error) {
	r := j.runTimed(input)
	if refusal := r.refusal(); refusal.State == protocol.Error && j.ctx.Err() == nil {
		j.refusal, j.notable = refusal, input
		if r.End == endMissing || r.End == endImport { // which no test causes
			j.notable = ""
		}
		j.cancel()
	}
	if j.ctx.Err() != nil {
		return "", j.ctx.Err()
	}

	if r.Stderr != "" || len(r.Warnings) > 0 {
		j.replies[input] = reply{Stderr: r.Stderr, Warnings: r.Warnings}
	}
	if warnings := withWarnings(j.warnings, r.Warnings); len(warnings) > len(j.warnings) {
		if len(j.warnings) == 0 {
			j.notable = input
		}
		j.warnings = warnings
	}
	output, fault := j.answerOf(input, r)
	if fault.Fault == nil {
		return output, nil
	}
	return output, fault
}

// answerOf returns what the judge would read, and what it would hold against the run.
func (j *job) answerOf(input string, r reply) (output string, fault located) {
	output, misplaced := j.readOutput(r)
	container := slices.IndexFunc(r.Warnings, func(w warning) bool {
		return w.Kind == "container" && !slices.Contains(j.engine.built.AddressLines, w.Line)
	})
	switch {
	case len(r.Missed) > 0 && !r.ReadStdin && !r.ReadFile:
		why := noFile.With(r.Missed[0], judge.Streams(j.judge))
		return output, located{&judge.Fault{Kind: judge.WrongFile, Why: why}, lineWith(j.source.Text, r.Missed[0])}
	case container >= 0:
		w := r.Warnings[container]
		return output, located{&judge.Fault{Kind: judge.Crash, Why: badContainerUse.With(w.Detail)}, w.Line}
	case r.End == endTime:
		return output, located{judge.OutOfTime(j.judgesTime()), r.Line}
	case r.End == endMemory && r.Detail == endless:
		return output, located{&judge.Fault{Kind: judge.MemoryLimit, Why: recursionTookMemory.With()}, r.Line}
	case r.End == endMemory:
		return output, located{judge.OutOfMemory(j.judge.Memory), r.Line}
	case r.End == endOutput || len(output) > j.outputLimit:
		return output, located{judge.EndlessOutput(j.outputLimit), r.Line}
	case r.End != "":
		crash := r.crash()
		crash.Status = r.status()
		return output, located{crash, r.Line}
	case misplaced.Fault == nil && j.judge.BothOrNeither && j.inFile != r.ReadFile:
		return j.answerOnStreams(input, output)
	}
	return output, misplaced
}

func (j *job) readOutput(r reply) (output string, misplaced located) {
	rules := j.judge
	if j.streamsOnly {
		rules.InputFile, rules.OutputFile = "", ""
	}
	output, j.inFile, misplaced.Fault = judge.Output(rules, r.Stdout, r.Files)
	for name := range r.Files {
		misplaced.line = max(misplaced.line, lineWith(j.source.Text, name))
	}
	return output, misplaced
}

// answerOnStreams gives a program that mixes a file with a stream its other
// chance: at a judge that has no files.
func (j *job) answerOnStreams(input, mixed string) (string, located) {
	if !j.streamsOnly {
		j.streamsOnly = true
		if output, fault := j.answerOf(input, j.runTimed(input)); fault.Fault == nil && output != "" {
			return output, fault
		}
		j.streamsOnly = false
	}
	return mixed, located{judge.MixedStreams(j.judge), max(lineWith(j.source.Text, j.judge.InputFile), lineWith(j.source.Text, j.judge.OutputFile))}
}

// describe returns what one run has to show, without a headline or notes.
func (j *job) describe(test string, output string, err error) protocol.Report {
	r := j.replies[test]
	built := j.engine.built
	return protocol.Report{
		State: protocol.Failed, Test: test, Output: output, Answered: err == nil, Stderr: r.Stderr,
		Warnings: withWarnings(notes(slices.Concat(built.Suspects, built.Warnings)), r.Warnings),
	}
}

// lineOf returns the line that a run's error is about, or 0.
func (j *job) lineOf(test string, err error) int {
	fault, _ := errors.AsType[located](err)
	if fault.line == 0 && judge.KindOf(err) == judge.TimeLimit && j.source.Language != protocol.Python && j.ctx.Err() == nil {
		j.progress(protocol.NewReport(protocol.Running, findingTheLoop.With()))
		return j.engine.runSlowly(j.ctx, j.testOf(test, j.fullLimit())).Line
	}
	return fault.line
}

// noteOf words a run's error.
func (j *job) noteOf(test string, err error) protocol.Note {
	fault, _ := errors.AsType[located](err)
	return note(fault.Why, j.lineOf(test, err))
}
