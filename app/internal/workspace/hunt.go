package workspace

import (
	"boardlab/solver"
	"boardlab/solver/judge"
)

// A Hunt is "Find my bug": tests that the user runs by hand, one at a time.
type Hunt struct {
	*judge.Hunt
	puzzle  solver.Puzzle
	Failed  bool // whether any answer so far was wrong
	Stopped bool // whether it rests on the wrong answer just given
}

// Hunt returns the hunt in the puzzle on show, or nil.
func (w *Workspace) Hunt() *Hunt {
	if w.hunt == nil || w.hunt.puzzle != w.puzzle {
		return nil
	}
	return w.hunt
}

// StartHunt opens the first test of a new hunt.
func (w *Workspace) StartHunt() {
	w.hunt = &Hunt{Hunt: judge.NewHunt(w.puzzle), puzzle: w.puzzle}
	w.OpenHuntTest()
}

// EndHunt forgets the hunt.
func (w *Workspace) EndHunt() { w.hunt = nil }

func (w *Workspace) huntTest() (test solver.Position, ok bool) {
	if w.Hunt() == nil {
		return test, false
	}
	return w.hunt.Test()
}

// OpenHuntTest shows the test that is to be answered, if one is left.
func (w *Workspace) OpenHuntTest() {
	if test, ok := w.huntTest(); ok {
		w.hunt.Stopped = false
		w.Open(test)
	}
}

// OnHuntTest reports whether the position is the test that is to be answered.
func (w *Workspace) OnHuntTest() bool {
	test, ok := w.huntTest()
	return ok && test.Equal(w.Position)
}

// CanSubmit reports whether the output box holds an answer to that test. An
// unreadable one is more likely a slip of the mouse than a bug.
func (w *Workspace) CanSubmit() bool {
	v := w.shown.verdict
	return w.OnHuntTest() && v != nil && v.Status != judge.WrongFormat
}

// Submit hands in the user's output. It goes on to the next test if that was
// right, and otherwise stays to replay the failure.
func (w *Workspace) Submit() {
	if !w.CanSubmit() {
		return
	}
	if w.hunt.Submit(w.MyOutput).Status == judge.OK {
		w.OpenHuntTest()
		return
	}
	w.hunt.Failed, w.hunt.Stopped = true, true
	w.GoTo(0)
	w.playOn()
}
