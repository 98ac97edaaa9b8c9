package e2e

import (
	"slices"
	"testing"

	"boardlab/solver"
	"boardlab/solver/columns"
)

func TestWrongOutputIsExplainedAndReplayed(t *testing.T) {
	tab := openWith(t, "7 3\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n3 2 2\n2\n2\n3\n")
	tab.paste("#my-output", " 1 1\n3 ")
	tab.waitContains("#verdict", "not the 3 you printed")
	tab.waitFor("#my-board")
	tab.click(`[data-mistake="shift-down"] button`)
	tab.waitContains("#my-caption", "cycles upward 1 time")
	tab.reopen().waitFor("#my-board")

	tab.paste("#my-output", "<img src=x>")
	tab.waitContains(`#verdict[data-status="wrong output format"]`, "<img")
	tab.paste("#my-output", "1 2 3")
	tab.waitFor(`#verdict[data-status="ok"]`)
	tab.wait(`!document.querySelector("#my-board")`)
}

func TestIllegalLinesMoveShowsWhereTheBallCanGo(t *testing.T) {
	tab := openWith(t, nearStar)
	tab.paste("#my-output", "9 8 4 1")
	tab.waitContains("#verdict", "no path")
	tab.waitFor(`#my-board [data-mark="reach"]`)
}

func TestClassLinkHidesTheAnswerUntilRevealed(t *testing.T) {
	teacher := openWith(t, secondRound)
	teacher.paste("#title", "Урок <1>")
	teacher.click("#hide-answer")
	teacher.waitText("#judge-output", "")

	pupil := teacher.reopen()
	pupil.waitText("#lesson-title", "Урок <1>")
	pupil.waitText(`[data-move="2 0"]:not([data-rank])`, "?")
	pupil.click(`[data-move="0 0"]`)
	pupil.waitText("#verdict", "Wrong answer. Try again, or reveal the answer.")
	pupil.click(`[data-move="2 0"]`)
	pupil.waitFor(`#verdict[data-status="ok"]`)
	pupil.click("#reveal")
	pupil.waitText("#judge-output", "2 0 6\n")
}

func TestFindMyBug(t *testing.T) {
	mistakes := columns.Puzzle{}.Lab().Mistakes
	bug := mistakes[slices.IndexFunc(mistakes, func(m solver.Mistake) bool { return m.ID == "missed-diagonal" })]
	tab := open(t, "")
	tab.click("#hunt-start")
	for failed := false; !failed; failed = eval[bool](tab, `!document.querySelector("#hunt-next")`) {
		tab.waitFor("#hunt-next:disabled")
		tab.paste("#my-output", bug.Solve(tab.position()).String())
		tab.click("#hunt-next")
		tab.waitFor(`#hunt-next:disabled, #hunt-status li`)
	}
	tab.waitContains("#hunt-status", "(missed-diagonal)")
	tab.waitFor(`#verdict[data-status="wrong answer"]`)
}
