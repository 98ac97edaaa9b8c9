package stress

import (
	"context"
	"errors"
	"strings"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver/judge"
	"boardlab/solver/own"
	"boardlab/solver/own/search"
	"boardlab/solver/words"
)

// ownOutputLimit has room for a generator's large test.
const ownOutputLimit = 1 << 20

// An ownJob runs the programs of a user's own problem.
type ownJob struct {
	order    protocol.Order
	jobs     map[own.Role]*job
	ctx      context.Context // ends on Stop, or with a refusal of any of the jobs
	progress func(protocol.Report)
}

func (s *Searcher) doOwn(ctx context.Context, order protocol.Order, progress func(protocol.Report)) protocol.Report {
	o := &ownJob{order: order, jobs: map[own.Role]*job{}, progress: progress}
	var cancel context.CancelFunc
	o.ctx, cancel = context.WithCancel(ctx)
	defer cancel()

	for _, role := range own.Roles {
		source, needed := o.sourceOf(role)
		if !needed {
			continue
		}
		j := newJob(s.pool.engine(role), source, own.Judge, progress)
		j.ctx, j.cancel, j.outputLimit = o.ctx, cancel, ownOutputLimit
		switch refusal := j.engine.prepare(ctx, source, order.Own.Headers, progress); {
		case ctx.Err() != nil:
			return protocol.Stopped()
		case refusal.State == protocol.Error:
			return about(role, refusal)
		}
		o.jobs[role] = j
	}
	switch {
	case order.Own.Answer:
		return o.answer()
	case order.Once:
		return o.once()
	}
	return o.search()
}

func (o *ownJob) sourceOf(role own.Role) (source protocol.Source, needed bool) {
	source, needed = o.order.Own.Helpers[role]
	switch {
	case o.order.Own.Answer:
		needed = role == own.Reference
	case role == own.Solution:
		return o.order.Source, true
	case role == own.Generator && o.order.Once:
		needed = false
	}
	return source, needed
}

// about makes a report name a helper. Its lines are not the solution's, so they go into the text.
func about(role own.Role, r protocol.Report) protocol.Report {
	if role == own.Solution {
		return r
	}
	r.Headline = protocol.TextOf(ofProgram.With(role.Title(), r.Headline.Message()))
	for i, n := range r.Notes {
		if n.Line > 0 {
			r.Notes[i] = note(atLine.With(n.Line, n.Text.Message()), 0)
		}
	}
	return r
}

func (o *ownJob) programs() search.Programs {
	programs := search.Programs{}
	for role, j := range o.jobs {
		programs[role] = func(ctx context.Context, call search.Call) (string, error) {
			j.args, j.files = call.Args, call.Files
			output, err := j.run(ctx, 0, call.Input)
			if fault, ok := errors.AsType[*judge.Fault](err); ok {
				fault.Stderr = j.replies[call.Input].Stderr
			}
			return output, err
		}
	}
	return programs
}

// interrupted is the result of a job that ended early.
func (o *ownJob) interrupted(byUser protocol.Report) protocol.Report {
	for role, j := range o.jobs {
		if j.refusal.State == protocol.Error {
			return about(role, j.refusal)
		}
	}
	return byUser
}

func (o *ownJob) answer() protocol.Report {
	j := o.jobs[own.Reference]
	output, err := j.run(o.ctx, 0, o.order.Test)
	if o.ctx.Err() != nil {
		return o.interrupted(protocol.Stopped())
	}
	if fault, failed := errors.AsType[located](err); failed {
		r := protocol.NewReport(protocol.Error, noAnswerHere.With())
		r.Notes = []protocol.Note{note(fault.Why, fault.line)}
		return about(own.Reference, r)
	}
	return protocol.Report{State: protocol.Passed, Own: protocol.OwnReport{Answer: output}}
}

func (o *ownJob) once() protocol.Report {
	o.progress(protocol.NewReport(protocol.Running, runningOnce.With()))
	result := search.Once(o.ctx, o.order.Own.Problem, o.programs(), o.order.Test)
	if o.ctx.Err() != nil {
		return o.interrupted(protocol.Stopped())
	}
	return o.describe(result)
}

func (o *ownJob) search() protocol.Report {
	options := search.Options{Seed: seed, Skip: o.order.Own.Skip, Illegal: o.order.Own.Illegal, Progress: func(tests int, shrinking bool) {
		if shrinking {
			o.progress(protocol.NewReport(protocol.Running, shrinkingOwn.With()))
		} else {
			o.progress(protocol.Progress(protocol.Running, triedSoFar.With(tests, judge.DefaultCount), tests, judge.DefaultCount))
		}
	}}
	options.Progress(options.Skip, false)
	result, err := search.Run(o.ctx, o.order.Own.Problem, o.programs(), options)
	if why, refused := errors.AsType[words.Message](err); refused {
		return protocol.NewReport(protocol.Error, why)
	}
	if result.Outcome == search.Passed && result.Unfinished {
		return o.interrupted(protocol.NewReport(protocol.Idle, stoppedAfter.With(result.Tests())))
	}
	return o.describe(result)
}

var states = map[search.Outcome]protocol.State{
	search.Passed: protocol.Passed, search.Wrong: protocol.Failed, search.Differs: protocol.Differs, search.Broken: protocol.Error,
}

func (o *ownJob) describe(result search.Result) protocol.Report {
	r, t := protocol.NewReport(states[result.Outcome], result.Headline()), result.Test
	for _, message := range result.Notes() {
		r.Say(message)
	}
	if result.Outcome == search.Passed && !o.order.Once {
		r.Warnings = o.jobs[own.Solution].warnings
		return r
	}
	r.Test, r.Output, r.Answered, r.Stderr = t.Input, t.Output, t.Err == nil, judge.Stderr(t.Err)
	r.Own = protocol.OwnReport{Answer: t.Answer, Number: t.Number}
	if result.Layout.Cells != "" {
		r.Own.Layout = result.Layout.String()
	}
	if other := result.Other; other.Input != "" {
		r.Own.Other = protocol.Trial{Title: protocol.TextOf(result.OtherTitle()), Input: other.Input, Output: strings.TrimSpace(other.Output), Answer: other.Answer}
	}
	switch fault, _ := errors.AsType[located](t.Err); {
	case t.Culprit == own.Solution:
		j := o.jobs[own.Solution]
		r.Notes[0].Line, r.Stderr = j.lineOf(t.Input, t.Err), j.replies[t.Input].Stderr
		r.Warnings = j.describe(t.Input, t.Output, t.Err).Warnings
	case fault.line > 0:
		r.Notes[0] = note(atLine.With(fault.line, t.Reason), 0)
	}
	return r
}
