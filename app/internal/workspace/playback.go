package workspace

import (
	"context"
	"slices"
	"time"

	"boardlab/solver"
	"boardlab/solver/judge"
)

const stepTime = 750 * time.Millisecond

// playback is the state of stepping through a replay.
type playback struct {
	cancel  context.CancelFunc // of the next automatic step, if one is due
	forward bool               // whether the step shown was reached from the one before
}

func (p *playback) playing() bool { return p.cancel != nil }

func (p *playback) pause() {
	if p.playing() {
		p.cancel()
		p.cancel = nil
	}
}

func (w *Workspace) step() int { return min(max(w.current().step, 0), w.analysis.lastStep()) }

// GoTo shows the nearest step there is, and pauses.
func (w *Workspace) GoTo(number int) {
	d := w.current()
	d.step = min(max(number, 0), w.analysis.lastStep())
	w.playback.pause()
	if d.step != w.step() {
		w.playback.forward = d.step == w.step()+1
	}
	w.apply(change{kind: step}, d)
}

// StepBy goes some steps on, or back if they are negative.
func (w *Workspace) StepBy(steps int) { w.GoTo(w.step() + steps) }

// TogglePlay pauses, or plays on to the last step; from there, it starts again.
func (w *Workspace) TogglePlay() {
	switch {
	case w.playback.playing():
		w.playback.pause()
	case w.step() == w.analysis.lastStep():
		w.playFrom(0)
	default:
		w.playFrom(w.step() + 1)
	}
}

func (w *Workspace) playFrom(first int) {
	w.GoTo(first)
	if w.step() < w.analysis.lastStep() {
		ctx, cancel := context.WithCancel(w.scene)
		w.playback.cancel = cancel
		w.host.After(ctx, stepTime, func() { w.playFrom(w.step() + 1) })
	}
}

// Look shows the first step of a move; nil means the answer's own.
func (w *Workspace) Look(move solver.Move) {
	d := w.current()
	d.move, d.step = move, 0
	w.apply(change{kind: look}, d)
}

// Try plays a move to see what would happen. While the answer is hidden, it is
// the pupil's attempt, to be judged.
func (w *Workspace) Try(attempt solver.Answer) {
	if d := w.current(); d.hidden {
		d.output = output{text: attempt.String()}
		w.apply(change{kind: browse}, d)
	} else {
		w.Look(w.shown.Spec().Format.Move(attempt))
	}
	w.playFrom(1)
}

// ShowDeparture goes to the step at which a known mistake leaves the truth.
func (w *Workspace) ShowDeparture(d judge.Diagnosis) {
	a := w.analysis
	if slices.Equal(d.Move, a.myMove) || slices.Equal(d.Move, w.shown.Spec().Format.Move(a.answer)) {
		d.Move = nil // it is on one of the two boards already
	}
	w.brush = Brush{}
	w.Look(d.Move)
	w.GoTo(d.Step)
}
