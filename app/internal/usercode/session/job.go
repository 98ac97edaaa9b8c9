package session

import (
	"context"
	"strings"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/own"
)

// A job is one press of a button.
type job struct {
	puzzle  solver.Puzzle
	order   protocol.Order
	report  protocol.Report // the latest
	cancel  context.CancelFunc
	stopped bool // by the user
}

// Search looks for a test that the solution fails, starting with the last one
// that it did fail, and opens it.
func (s *Session) Search() {
	s.presses++
	s.begin(protocol.Order{Test: s.failing[s.workspace.Puzzle()]})
}

// RunOnBoard runs the solution once on the board shown, and hands in its output.
func (s *Session) RunOnBoard() {
	s.presses++
	v := s.workspace.View()
	if !isRunnable(v) {
		s.outcomes[v.Puzzle] = outcome{order: protocol.Order{Source: s.source()}, report: protocol.NewReport(protocol.Error, noBoard.With())}
		return
	}
	s.begin(protocol.Order{Test: v.Position.Text(), Once: true})
}

func isRunnable(v workspace.View) bool {
	_, invalid := v.FirstError()
	return !invalid && !v.Position.IsZero()
}

// Stop ends the job under way, or the following of its boards. A failure that it has found is kept.
func (s *Session) Stop() {
	s.stopFollowing()
	if j := s.job; j != nil {
		j.cancel()
		j.stopped = true
		if j.report.State == protocol.Loading { // the worker may not be listening yet
			s.finish(j, protocol.Stopped())
		}
	}
}

// ShowTest opens the test that the outcome is about.
func (s *Session) ShowTest() {
	if o := s.outcomes[s.workspace.Puzzle()]; o.order.Puzzle == own.Name && o.report.Test != "" {
		s.workspace.OpenOwnRun(o.report.Test, o.report.Own.Layout, o.printed(), o.report.Own.Answer)
	} else if !o.test.IsZero() {
		s.workspace.OpenRun(o.test, o.printed(), o.report.RuledOut)
	}
}

// begin fills in the rest of an order.
func (s *Session) begin(order protocol.Order) {
	puzzle, source := s.workspace.Puzzle(), s.source()
	if s.job != nil && s.job.puzzle == puzzle {
		return
	}
	s.Stop() // another puzzle's job gives way
	s.dropTracing(puzzle)

	ctx, cancel := context.WithCancel(context.Background())
	order.Source, order.Puzzle = source, puzzle.Spec().Name
	if skip := order.Own.Skip; puzzle == workspace.Own {
		order.Own = s.ownOrder()
		order.Own.Skip, order.Own.Illegal = skip, s.refused()
	}
	j := &job{puzzle: puzzle, order: order, report: protocol.Starting(source.Language), cancel: cancel}
	s.job = j
	switch language := protocol.Foreign(source.Text); {
	case s.runtimes.Worker == "":
		s.finish(j, protocol.Unsupported(NoRunners.With(), 0))
	case strings.TrimSpace(source.Text) == "":
		s.finish(j, protocol.NewReport(protocol.Error, noSource.With()))
	case language != "" && !source.Chosen:
		s.finish(j, protocol.Unsupported(otherLanguage.With(language), 0))
	case ownRefusal(order).State != "":
		s.finish(j, ownRefusal(order))
	default:
		s.keep(source) // a borrowed source becomes the puzzle's own
		s.closeVersion(order.Puzzle)
		s.start(ctx, order, func(report protocol.Report) { s.receive(j, report) })
	}
}

func (s *Session) receive(j *job, report protocol.Report) {
	switch {
	case !j.report.State.Busy(): // it was stopped while loading
	case report.State.Busy():
		j.report = report
		if report.State == protocol.Running {
			s.loaded[j.order.Source.Language] = true
		}
	default:
		s.finish(j, report)
	}
}

// finish ends a job. What it found goes on the board only if the user is still
// at the same puzzle with the same code; otherwise ShowTest opens it.
func (s *Session) finish(j *job, report protocol.Report) {
	j.cancel()
	j.report = report
	o := outcome{order: j.order, report: report}
	if report.Test != "" && j.puzzle != workspace.Own {
		o.test = solver.ParsePosition(j.puzzle, report.Test)
	}
	s.outcomes[j.puzzle] = o
	s.keepOutcome(j.order, report)
	switch {
	case j.order.Once:
	case report.State == protocol.Failed:
		s.failing[j.puzzle] = report.Test
	case report.State == protocol.Passed:
		delete(s.failing, j.puzzle)
	}
	if s.job != j {
		return
	}
	s.job = nil
	if j.puzzle == s.workspace.Puzzle() && s.source().SameProgram(j.order.Source) && !s.isOutdated(j.order) {
		s.show(o)
	}
	if !j.stopped {
		s.followOutcome(o)
	}
}

func (s *Session) show(o outcome) {
	v := s.workspace.View()
	switch judged := o.report.State == protocol.Passed || o.report.State == protocol.Failed; {
	case o.order.Puzzle == own.Name:
		s.showOwn(o)
	case !judged:
	case o.order.Once:
		if o.test.Equal(v.Position) {
			s.workspace.SetPrinted(o.printed())
		}
	case o.report.Log != "":
		s.workspace.Load(o.report.Log)
	case o.report.State == protocol.Failed:
		s.ShowTest()
	case v.Verdict != nil && v.Verdict.Status != judge.OK:
		s.workspace.DropPrinted()
	}
}
