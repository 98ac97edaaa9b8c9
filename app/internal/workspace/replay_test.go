package workspace

import (
	"slices"
	"testing"

	"boardlab/solver"
	"boardlab/solver/judge"
)

func TestPlayRunsToTheEndAndStartsAgain(t *testing.T) {
	w, host := pasted(secondRound)
	w.TogglePlay()
	for range w.LastStep() {
		host.tick()
	}
	equal(t, "the step", w.CurrentStep(), 6)
	equal(t, "playing", w.Autoplaying(), false)
	w.TogglePlay()
	equal(t, "the step", w.CurrentStep(), 0)
	w.GoTo(2)
	host.tick()
	equal(t, "the step after a pause", w.CurrentStep(), 2)
}

func TestOnlyAStepForwardIsAnimated(t *testing.T) {
	w, _ := pasted(secondRound)
	for _, c := range []struct {
		step  int
		moves bool
	}{{1, true}, {2, true}, {1, false}, {4, false}} {
		w.GoTo(c.step)
		_, travel := w.Frame()
		equal(t, "being animated", travel > 0, c.moves)
	}
}

func TestAnotherMoveLeavesTheOutput(t *testing.T) {
	w, _ := pasted(secondRound)
	w.Try(solver.Answer{0, 1, 0})
	equal(t, "the output", w.Output(), "2 0 6\n")
	equal(t, "the reopened move", reopens(t, w).ShownMove().String(), "0 1")
}

func TestOwnMoveReplaysBesideTheBest(t *testing.T) {
	w, _ := pasted(secondRound)
	w.SetMyOutput("0 0 0")
	w.GoTo(w.LastStep())
	best, _ := w.Frame()
	mine, _, beside := reopens(t, w).MyFrame()
	if !beside || mine.Grid == best.Grid {
		t.Errorf("the user's move ends on %v, beside %v", mine.Grid, best.Grid)
	}
	w.SetMyOutput("2 0 6")
	_, _, beside = w.MyFrame()
	equal(t, "a second board for the same move", beside, false)
}

func TestHiddenAnswerGivesNothingAway(t *testing.T) {
	for _, text := range []string{secondRound, tetrominoes} {
		teacher, _ := pasted(text)
		teacher.SetMyOutput(teacher.Output())
		teacher.SetTitle("Урок 1")
		teacher.SetHidden(true)
		pupil := reopens(t, teacher)
		frame, _ := pupil.Frame()
		if pupil.Output()+pupil.MyOutput != "" || pupil.LastStep() > 0 || len(frame.Marks) > 0 || frame.Total > 0 {
			t.Errorf("the pupil sees %q, %q and %+v", pupil.Output(), pupil.MyOutput, frame)
		}
		equal(t, "the title", pupil.Title, "Урок 1")
	}
}

func TestPupilTriesAndReveals(t *testing.T) {
	w, _ := pasted(secondRound)
	w.SetHidden(true)
	w.Try(solver.Answer{0, 0, 0})
	equal(t, "the verdict", w.Verdict().Status, judge.WrongAnswer)
	equal(t, "the move shown", w.ShownMove().String(), "0 0")
	w.SetHidden(false)
	equal(t, "the output", w.Output(), "2 0 6\n")
	equal(t, "the move shown", w.ShownMove().String(), "2 0")
}

func TestHuntStopsAtTheFirstFailureAndNamesIt(t *testing.T) {
	w, _ := pasted(secondRound)
	isBug := func(m solver.Mistake) bool { return m.ID == "shift-down" }
	mistakes := w.Puzzle().Lab().Mistakes
	bug := mistakes[slices.IndexFunc(mistakes, isBug)]
	w.StartHunt()
	w.SetMyOutput("oops")
	equal(t, "accepting an unreadable output", w.CanSubmit(), false)
	for w.OnHuntTest() {
		w.SetMyOutput(bug.Solve(w.Position).String())
		w.Submit()
	}
	equal(t, "having stopped", w.Hunt().Stopped, true)
	equal(t, "the verdict on show", w.Verdict().Status, judge.WrongAnswer)
	equal(t, "suspecting the bug", slices.ContainsFunc(w.Hunt().Suspects(), isBug), true)
}
