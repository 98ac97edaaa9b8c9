package workspace

import (
	"slices"
	"time"

	"boardlab/solver"
	"boardlab/solver/judge"
)

const (
	stepTime   = 750 * time.Millisecond
	travelTime = 320 * time.Millisecond
)

// playback is the state of stepping through frames.
type playback struct {
	timer
	forward bool // whether the step shown was reached from the one before
}

func (p *playback) stop() { p.running, p.forward = false, false }

// replay builds the frames of the move looked at, and of the user's own.
func (w *Workspace) replay() {
	s, mine := &w.shown, w.MyMove()
	switch {
	case w.Hidden:
		s.move = mine
	case w.Move != nil:
		s.move = w.Move
	case !w.Playing:
		s.move = w.AnswerMove()
	}
	s.frames = w.framesOf(s.move)
	if w.Hidden && s.move == nil {
		s.frames = []solver.Frame{{Grid: w.Position.Grid, Movers: s.frames[0].Movers, Caption: answerHidden.With()}}
	}
	if mine != nil && !slices.Equal(mine, s.move) {
		s.myFrames = w.framesOf(mine)
	}
}

func (w *Workspace) framesOf(move solver.Move) []solver.Frame {
	if w.Playing {
		return w.currentGame().Replay(move)
	}
	return w.puzzle.Replay(w.Position, move)
}

// Frames returns the whole replay of ShownMove. There are none without a position.
func (w *Workspace) Frames() []solver.Frame { return w.shown.frames }

// ShownMove returns the move that is replayed, if any.
func (w *Workspace) ShownMove() solver.Move { return w.shown.move }

// AnswerMove returns the move of the judge output, if it has one.
func (w *Workspace) AnswerMove() solver.Move { return w.Position.Format().Move(w.shown.answer) }

// MyMove returns the move of the user's own output, if it has one.
func (w *Workspace) MyMove() solver.Move {
	if w.shown.verdict == nil {
		return nil
	}
	return w.Position.Format().Move(w.shown.verdict.Given)
}

// Frame returns the step shown, with the time in which its movers should
// travel. There must be a position.
func (w *Workspace) Frame() (frame solver.Frame, travel time.Duration) {
	return w.frameOf(w.shown.frames)
}

// MyFrame is Frame for the user's own move, if that is another.
func (w *Workspace) MyFrame() (frame solver.Frame, travel time.Duration, ok bool) {
	if w.shown.myFrames == nil {
		return frame, 0, false
	}
	frame, travel = w.frameOf(w.shown.myFrames)
	return frame, travel, true
}

// frameOf holds the last frame while a longer replay beside it goes on.
func (w *Workspace) frameOf(frames []solver.Frame) (frame solver.Frame, travel time.Duration) {
	step := w.CurrentStep()
	if w.player.forward && step < len(frames) {
		travel = travelTime
	}
	return frames[min(step, len(frames)-1)], travel
}

// LastStep returns the number of the final step; the first is 0.
func (w *Workspace) LastStep() int { return max(len(w.shown.frames), len(w.shown.myFrames), 1) - 1 }

// CurrentStep returns the number of the step shown.
func (w *Workspace) CurrentStep() int { return min(w.Step, w.LastStep()) }

// GoTo shows the nearest step there is, and pauses.
func (w *Workspace) GoTo(step int) {
	step = min(max(step, 0), w.LastStep())
	w.player.timer.stop()
	if step != w.CurrentStep() {
		w.player.forward = step == w.CurrentStep()+1
	}
	w.Step = step
}

// Autoplaying reports whether the steps advance by themselves.
func (w *Workspace) Autoplaying() bool { return w.player.running }

// TogglePlay pauses, or plays on to the last step; from there, it starts again.
func (w *Workspace) TogglePlay() {
	switch {
	case w.player.running:
		w.player.timer.stop()
	case w.CurrentStep() == w.LastStep():
		w.GoTo(0)
		w.playOn()
	default:
		w.advance()
	}
}

func (w *Workspace) advance() {
	w.GoTo(w.CurrentStep() + 1)
	w.playOn()
}

func (w *Workspace) playOn() {
	if w.CurrentStep() < w.LastStep() {
		w.player.start(w.host, stepTime, w.advance)
	}
}

// Look shows the first step of a move; nil means the answer's own.
func (w *Workspace) Look(move solver.Move) {
	w.Move, w.Step = move, 0
	w.player.stop()
	w.refresh()
}

// Try plays a move to see what would happen. While the answer is hidden, it is
// also the pupil's attempt, to be judged.
func (w *Workspace) Try(attempt solver.Answer) {
	format := w.Position.Format()
	if w.Hidden {
		w.MyOutput = attempt.String()
		w.Look(nil)
	} else {
		w.Look(format.Move(attempt))
	}
	w.advance()
}

// ShowDeparture goes to the step at which a known mistake leaves the truth.
func (w *Workspace) ShowDeparture(d judge.Diagnosis) {
	if slices.Equal(d.Move, w.MyMove()) || slices.Equal(d.Move, w.AnswerMove()) {
		d.Move = nil // it is on one of the two boards already
	}
	w.Look(d.Move)
	w.GoTo(d.Step)
}

// Departures returns the cells at which known mistakes leave the truth in the
// current step of a move.
func (w *Workspace) Departures(move solver.Move) (cells []solver.Cell) {
	if w.shown.verdict == nil || w.Hidden {
		return nil
	}
	for _, d := range w.shown.verdict.Diagnoses {
		if d.Step == w.CurrentStep() && slices.Equal(d.Move, move) {
			cells = append(cells, d.Cells...)
		}
	}
	return cells
}
