package workspace

import (
	"slices"
	"strings"

	"boardlab/solver"
	"boardlab/solver/judge"
)

// A hunt is "Find my bug": tests that the user runs by hand, one at a time.
type hunt struct {
	*judge.Hunt
	tests   []solver.Position // all that it began with
	answers []huntAnswer
	resting bool // whether it waits on a wrong answer, for the user to look at it
}

type huntAnswer struct {
	test    solver.Position
	output  string
	verdict judge.Verdict
}

func newHunt(puzzle solver.Puzzle, tests []solver.Position, outputs []string) *hunt {
	h := &hunt{Hunt: judge.NewHuntOn(puzzle, tests), tests: tests}
	for _, output := range outputs {
		h.answer(output)
	}
	return h
}

func (h *hunt) answer(output string) {
	if test, ok := h.Test(); ok {
		verdict := h.Submit(output)
		h.answers = append(h.answers, huntAnswer{test, output, verdict})
		h.resting = verdict.Status != judge.OK
	}
}

func (h *hunt) outputs() (outputs []string) {
	for _, a := range h.answers {
		outputs = append(outputs, a.output)
	}
	return outputs
}

// failure returns the index of the last wrong answer, or -1.
func (h *hunt) failure() int {
	for i, a := range slices.Backward(h.answers) {
		if a.verdict.Status != judge.OK {
			return i
		}
	}
	return -1
}

// rulesOut reports whether a document is one of the hunt's tests, with an output
// of the program that it hunts in, whose other answers do not fit a mistake.
func (h *hunt) rulesOut(d document, mistake solver.Mistake) bool {
	if h == nil || !slices.ContainsFunc(h.tests, d.position.Equal) {
		return false
	}
	changed := func(a huntAnswer) bool { return a.test.Equal(d.position) && a.output != d.output.text }
	isSuspect := func(m solver.Mistake) bool { return m.ID == mistake.ID }
	return !slices.ContainsFunc(h.answers, changed) && !slices.ContainsFunc(h.Suspects(), isSuspect)
}

// isCrash reports whether an output that is no answer has none in it either, as
// "Answer: 5" does.
func isCrash(output string) bool {
	output = strings.ToLower(output)
	return !strings.ContainsAny(output, "0123456789") ||
		slices.ContainsFunc([]string{"error", "fault", "exception", "traceback", "abort", "panic"}, func(word string) bool {
			return strings.Contains(output, word)
		})
}

// A HuntView is the hunt in the puzzle shown. The zero HuntView is none.
type HuntView struct {
	Done, Total int
	More        bool // whether a test is left
	Asking      bool // whether the user should answer it now
	OnTest      bool // and it is on the board

	Failed    int  // the number of the last test that failed, from 1; 0 if none did
	Crashed   bool // whether its output was no answer at all
	Malformed bool // whether it was an answer in the wrong format
	OnFailure bool // whether that test is on the board
	Corrected bool // and the user has since given the right output
	Suspects  []solver.Mistake
}

func (w *Workspace) huntView() (v HuntView) {
	h, position := w.hunts[w.shown], w.current().position
	if h == nil {
		return v
	}
	test, more := h.Test()
	v.Done, v.Total = h.Progress()
	v.More, v.Asking = more, more && !h.resting
	v.OnTest = v.Asking && test.Equal(position)
	if i := h.failure(); i >= 0 && !v.Asking {
		v.Failed, v.Suspects = i+1, h.Suspects()
		failure, verdict := h.answers[i], w.analysis.verdict
		if failure.verdict.Status == judge.WrongFormat {
			v.Crashed = isCrash(failure.output)
			v.Malformed = !v.Crashed
		}
		v.OnFailure = failure.test.Equal(position)
		v.Corrected = v.OnFailure && verdict != nil && verdict.Status == judge.OK
	}
	return v
}

// StartHunt opens the first test of a new hunt.
func (w *Workspace) StartHunt() {
	w.hunts[w.shown] = newHunt(w.shown, judge.Suite(w.shown), nil)
	w.EndGesture()
	w.ResumeHunt()
}

// EndHunt forgets the hunt. A failing test stays on the board, to be studied;
// any other of its tests gives way to the board from before the hunt.
func (w *Workspace) EndHunt() {
	h, onFailure := w.hunts[w.shown], w.huntView().OnFailure
	delete(w.hunts, w.shown)
	w.analyse()
	if h == nil || onFailure || !slices.ContainsFunc(h.tests, w.current().position.Equal) {
		return
	}
	for _, c := range slices.Backward(w.history.past) {
		if c.before.puzzle == w.shown && !slices.ContainsFunc(h.tests, c.before.position.Equal) {
			w.apply(change{kind: reopen}, c.before)
			return
		}
	}
}

// ResumeHunt opens the test that is to be answered next, or else the one that failed.
func (w *Workspace) ResumeHunt() {
	h := w.hunts[w.shown]
	if h == nil {
		return
	}
	h.resting = false
	if test, more := h.Test(); more {
		w.openHuntTest(test, "")
	} else {
		w.ShowFailure()
	}
}

// SubmitOutput hands in the user's output, even none. The hunt goes on if it
// was right, and otherwise stays to replay the failure. A corrected output takes
// the place of the wrong one.
func (w *Workspace) SubmitOutput() {
	if v := w.huntView(); v.Corrected {
		w.takeBackFailure()
	} else if !v.OnTest {
		return
	}
	h := w.hunts[w.shown]
	h.answer(w.current().output.text)
	if h.resting {
		w.analyse()
		w.playFrom(0)
	} else {
		w.ResumeHunt()
	}
}

// ShowFailure opens the last test that failed, with the output given for it.
func (w *Workspace) ShowFailure() {
	if h := w.hunts[w.shown]; h != nil && h.failure() >= 0 {
		failure := h.answers[h.failure()]
		w.openHuntTest(failure.test, failure.output)
	}
}

// RetryFailure takes back the last wrong answer, which may have been a slip,
// and those after it.
func (w *Workspace) RetryFailure() {
	if h := w.hunts[w.shown]; h != nil && h.failure() >= 0 {
		w.takeBackFailure()
		w.ResumeHunt()
	}
}

func (w *Workspace) takeBackFailure() {
	h := w.hunts[w.shown]
	w.hunts[w.shown] = newHunt(w.shown, h.tests, h.outputs()[:h.failure()])
}

func (w *Workspace) openHuntTest(test solver.Position, text string) {
	d := w.current().afresh(inputOf(test))
	d.output = output{text: text}
	w.brush = Brush{}
	w.apply(change{kind: supply, gesture: hunting, visit: len(w.hunts[w.shown].answers) == 0}, d)
}
