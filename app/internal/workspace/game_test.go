package workspace

import (
	"errors"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/judge"
)

func TestStaleAdviceIsDropped(t *testing.T) {
	w, host := pasted(fourInARow)
	w.SetTail(0, 5)
	host.replies[0](Advice{Move: solver.Answer{9, 1, 5, 1}}, nil)
	equal(t, "the output", w.Output(), "")
	equal(t, "the output", host.advise().String()+"\n", w.Output())
}

func TestLinkKeepsTheBotsMove(t *testing.T) {
	w, host := pasted(fourInARow)
	host.replies[0](Advice{Move: solver.Answer{9, 1, 5, 1}}, nil)
	w.GoTo(3)
	later := new(fakeHost)
	other := New(later, w.Fragment())
	later.advise()
	equal(t, "the output under another bot", other.Output(), "9 1 5 1\n")
	equal(t, "the step", other.CurrentStep(), 3)
}

func TestFailedBotIsReported(t *testing.T) {
	w, host := pasted(fourInARow)
	host.replies[0](Advice{}, errors.New("gone"))
	contains(t, said(w), "bot could not be loaded")
	equal(t, "solving", w.Solving(), false)
	w.Paste(secondRound)
	equal(t, "what is said of Columns", said(w), "")
}

func TestGameLinkRestoresTheBallsToCome(t *testing.T) {
	w, _ := pasted(fourInARow)
	w.NewGame(7)
	w.Play(legalMove(w.Position))
	other, before := reopens(t, w), w.Text()
	for _, player := range []*Workspace{w, other} {
		player.Play(legalMove(player.Position))
	}
	equal(t, "the other's board", other.Text(), w.Text())
	equal(t, "the number of balls", 81-strings.Count(w.Text(), "_"), 11)
	w.Undo()
	equal(t, "the board after undo", w.Text(), before)
}

func TestIllegalMoveIsShownNotMade(t *testing.T) {
	w, _ := pasted(fourInARow)
	w.PlayFromHere(1)
	w.Play(solver.Move{1, 1, 2, 1})
	frame, _ := w.Frame()
	contains(t, frame.Caption.Error(), "is taken")
	equal(t, "the board", w.Text(), fourInARow)
}

func TestHintIsTheCarefulStylesMove(t *testing.T) {
	w, host := pasted(fourInARow)
	w.PlayFromHere(1)
	host.advise()
	equal(t, "the move shown before a hint", w.ShownMove().String(), "")
	w.Hint()
	equal(t, "the style asked", host.questions[len(host.questions)-1].Style, StyleSurvive)
	equal(t, "the hint", host.advise().String(), w.ShownMove().String())
}

func TestWatchStepBackAndTakeOver(t *testing.T) {
	w, host := pasted(fourInARow)
	w.NewGame(7)
	w.ToggleWatch()
	for range 4 {
		host.advise()
		host.tick()
	}
	w.ToggleWatch()
	host.advise()
	host.tick()
	turns, shown := w.Turns()
	equal(t, "the turns", [2]int{len(turns), shown}, [2]int{5, 4})

	w.GoToTurn(1)
	equal(t, "the move replayed", w.ShownMove().String(), turns[1].Move.String())
	w.Play(legalMove(w.Position))
	turns, _ = w.Turns()
	equal(t, "the turns after taking over", len(turns), 3)
}

func TestWatchingEndsWithTheGame(t *testing.T) {
	w, host := pasted(fourInARow)
	w.NewGame(7)
	w.ToggleWatch()
	for moves := 0; w.Watching() && moves < 100; moves++ {
		host.advise()
		host.tick()
	}
	equal(t, "the game being over", w.GameOver() && !w.Watching(), true)
}

func TestLogFlagsAnIllegalMove(t *testing.T) {
	w, host := pasted(fourInARow + "1 1 2 1\n" + fourInARow + "9 1 5 1\n")
	host.advise()
	contains(t, said(w), "is taken")
	equal(t, "the verdict", w.Verdict().Status, judge.WrongAnswer)
	w.GoToTurn(1)
	equal(t, "the verdict", w.Verdict().Status, judge.OK)
	equal(t, "the move played", reopens(t, w).MyOutput, "9 1 5 1")
}
