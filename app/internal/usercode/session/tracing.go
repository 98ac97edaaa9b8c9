package session

import (
	"context"
	"slices"
	"strings"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver"
	"boardlab/solver/trace"
	"boardlab/solver/words"
)

// Follow asks the worker for a program's boards, and returns at once. The result
// comes on the page's goroutine.
type Follow func(ctx context.Context, order protocol.Order, done func(trace.Result))

// A tracing is a program's own boards on one test, with what they were made for.
type tracing struct {
	test    solver.Position
	source  protocol.Source
	printed bool               // whether they are from a log, and so of no source
	cancel  context.CancelFunc // while the worker follows them
	result  trace.Result
	says    words.Message // kept, as explaining replays every move

	beside bool // whether they are to stand beside the right boards
	at     int  // the one that was stepped to last
}

func (t *tracing) isStale(source protocol.Source) bool {
	return !t.printed && !t.source.SameProgram(source)
}

// followOutcome asks for the boards of the run that an outcome is about.
func (s *Session) followOutcome(o outcome) {
	judged := o.report.State == protocol.Failed || o.report.State == protocol.Passed && o.order.Once
	if !judged || o.test.IsZero() || !trace.Follows(o.test.Puzzle) {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	t, order := &tracing{test: o.test, source: o.order.Source, cancel: cancel}, o.order
	s.tracings[o.test.Puzzle], order.Test = t, o.report.Test
	s.follow(ctx, order, func(result trace.Result) {
		if ctx.Err() == nil {
			cancel()
			t.cancel = nil
			s.takeBoards(t, result)
		}
	})
}

// takeBoards goes to the first difference, unless the user has turned to something else.
func (s *Session) takeBoards(t *tracing, result trace.Result) {
	t.result, t.at, t.says = result, result.At, result.Explain(t.test)
	if t.printed && result.Verdict == trace.None {
		t.says = noBoardsInLog.With(t.test.Grid.Rows(), t.test.Grid.Cols())
	}
	if v := s.workspace.View(); s.tracingOn(v) == t && result.Verdict == trace.Differs && !t.isStale(s.source()) && !v.Painting() {
		s.ShowBoard(result.At)
	}
}

// stopFollowing frees the worker.
func (s *Session) stopFollowing() {
	for puzzle, t := range s.tracings {
		if t.cancel != nil {
			s.dropTracing(puzzle)
		}
	}
}

func (s *Session) dropTracing(puzzle solver.Puzzle) {
	if t := s.tracings[puzzle]; t != nil && t.cancel != nil {
		t.cancel()
	}
	delete(s.tracings, puzzle)
}

// SetLog takes a program's debug output, and compares the boards in it with those
// of the test shown.
func (s *Session) SetLog(log string) {
	v := s.workspace.View()
	s.logs[v.Puzzle] = log
	s.dropTracing(v.Puzzle)
	switch {
	case strings.TrimSpace(log) == "":
	case !isRunnable(v):
		s.host.Announce(noTest.With())
	default:
		t := &tracing{test: v.Position, printed: true}
		s.tracings[v.Puzzle] = t
		s.takeBoards(t, trace.Printed(v.Position, log))
	}
}

// ShowBoard puts one of the program's boards beside the right one.
func (s *Session) ShowBoard(number int) {
	v := s.workspace.View()
	t := s.tracingOn(v)
	if t == nil || len(t.result.Boards) == 0 {
		return
	}
	t.beside, t.at = true, min(max(number, 0), len(t.result.Boards)-1)
	if !slices.Equal(v.Move, t.result.Move) {
		s.workspace.Look(t.result.Move)
	}
	s.workspace.GoTo(t.result.Boards[t.at].Step)
}

// HideBoards goes back to the answer's own replay.
func (s *Session) HideBoards() {
	if t := s.tracingOn(s.workspace.View()); t != nil {
		t.beside = false
		s.workspace.Look(nil)
	}
}
