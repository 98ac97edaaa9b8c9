package session

import (
	"slices"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/trace"
	"boardlab/solver/words"
)

// The states of a Trace that has no verdict. Like the verdicts they are public, as data-state.
const (
	Untraced  trace.Verdict = "idle"
	Following trace.Verdict = "running"
)

// A Trace is what the page shows of the program's own boards. Once the code has
// changed it is Untraced, but keeps its boards for the user to mend the code by.
type Trace struct {
	Offered bool // whether there is a cascade that the user may see
	Log     string
	Printed bool // whether the boards, and so the lines, are the log's

	State  trace.Verdict
	Says   words.Message
	Faulty []int // the lines to blame

	Count, First, At int    // how many boards there are, the one to show first, and the one shown
	Text             string // the board shown, in the judge's rows
	Lines            []int  // that made it

	Beside bool // whether it stands beside the right one
	own    draw.Figure
	marked []solver.Cell
}

// tracingOn returns the tracing of the board shown, if there is one. The right
// boards would give a hidden answer away.
func (s *Session) tracingOn(v workspace.View) *tracing {
	if t := s.tracings[v.Puzzle]; t != nil && !v.Hidden && t.test.Equal(v.Position) {
		return t
	}
	return nil
}

func (s *Session) traceView(v workspace.View) Trace {
	shown := Trace{Offered: trace.Follows(v.Puzzle) && !v.Hidden, Log: s.logs[v.Puzzle], State: Untraced}
	t := s.tracingOn(v)
	if t == nil {
		return shown
	}
	if t.cancel != nil {
		shown.State, shown.Says = Following, following.With()
		return shown
	}

	shown.Printed, shown.State, shown.Says = t.printed, t.result.Verdict, t.says
	if len(t.result.Boards) > 0 {
		t.describe(&shown, v)
	}
	if t.isStale(s.source()) {
		shown.State, shown.Faulty, shown.Lines = Untraced, nil, nil
	}
	return shown
}

// describe fills in the board that belongs to the step shown.
func (t *tracing) describe(shown *Trace, v workspace.View) {
	r := t.result
	shown.Count, shown.First, shown.At = len(r.Boards), r.At, r.At
	if shown.Beside = t.beside && slices.Equal(v.Move, r.Move); shown.Beside {
		shown.At = t.boardAt(v.Step)
		shown.Lines = r.Boards[shown.At].Lines
	}
	grid, caption := r.Boards[shown.At].Grid(t.test), rightSoFar.With()
	if r.Verdict == trace.Differs {
		shown.Faulty = r.Boards[r.At].Lines
		switch {
		case shown.At > r.At:
			caption = afterDifference.With()
		case shown.At == r.At:
			caption = firstDifference.With()
			if r.Boards[r.At].Step == v.Step {
				shown.marked = grid.Diff(frameOf(v).Grid)
			}
		}
	}
	shown.Text = t.test.Format().GridText(grid)
	shown.own = draw.Figure{
		Heading: ownBoard.With(), Look: v.Puzzle.Spec().Look,
		Frame: solver.Frame{Grid: grid, Caption: caption, Marks: []solver.Mark{{Kind: solver.Fault, Cells: shown.marked}}},
	}
	shown.own.Look.Total = nil
}

// boardAt lets the program's boards follow the replay's own buttons. Several may
// belong to one step, or none.
func (t *tracing) boardAt(step int) int {
	boards := t.result.Boards
	for _, preferred := range []int{t.at, t.result.At} {
		if boards[preferred].Step == step {
			return preferred
		}
	}
	at := len(boards) - 1
	for at > 0 && boards[at].Step > step {
		at--
	}
	return at
}

func frameOf(v workspace.View) solver.Frame { return v.Frames()[min(v.Step, len(v.Frames())-1)] }

// Figures returns the right board and the program's, if they stand side by side,
// or else the usual figures.
func (t Trace) Figures(v workspace.View, usual []draw.Figure) []draw.Figure {
	if !t.Beside {
		return usual
	}
	right := usual[0]
	right.Heading, right.Frame = rightBoard.With(), frameOf(v)
	right.Frame.Marks = append([]solver.Mark{{Kind: draw.Note, Cells: t.marked}}, right.Frame.Marks...)
	return []draw.Figure{right, t.own}
}
