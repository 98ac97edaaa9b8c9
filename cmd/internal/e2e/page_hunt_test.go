package e2e

import (
	"slices"
	"testing"

	"boardlab/solver"
	"boardlab/solver/columns"
)

func (tab *tab) rightAnswer(solver.Position) string { return tab.text("#judge-output") }

// answerHunt hands in a program's output for the test on the board.
func (tab *tab) answerHunt(program func(solver.Position) string) {
	tab.t.Helper()
	tab.waitFor("#hunt-next:disabled")
	status := tab.text("#hunt-status")
	tab.paste("#my-output", program(tab.position()))
	tab.click("#hunt-next")
	tab.wait(query("#hunt-status") + ".textContent !== " + quote(status))
}

func TestFindMyBugEndsOnTheFailingTest(t *testing.T) {
	t.Parallel()
	mistakes := columns.Puzzle{}.Lab().Mistakes
	bug := mistakes[slices.IndexFunc(mistakes, func(m solver.Mistake) bool { return m.ID == "missed-last-column" })]
	tab := open(t, "")
	tab.click("#hunt-start")
	tab.waitFor("#hunt-next")
	for eval[bool](tab, `!!document.querySelector("#hunt-next, #hunt-resume")`) {
		if eval[bool](tab, `!!document.querySelector("#hunt-resume")`) {
			tab.click("#hunt-resume")
		}
		tab.answerHunt(func(p solver.Position) string { return bug.Solve(p).String() })
	}
	tab.waitContains("#hunt-status", "fails test")
	tab.waitContains("#hunt-status", "the last column were never tried")
	tab.waitFor(`#verdict[data-status="wrong answer"]`)
}

func TestFindMyBugTakesACrashFromTheClipboard(t *testing.T) {
	tab := open(t, "")
	tab.click("#hunt-start")
	tab.click("#hunt-copy")
	tab.waitContains("#toast", "test is copied")
	test := tab.value("#judge-input")
	tab.ctrlV("Segmentation fault (core dumped)\n")
	tab.waitValue("#my-output", "Segmentation fault (core dumped)\n")
	tab.click("#hunt-next")
	tab.waitContains("#hunt-status", "fails test 1: it gave no answer")
	tab.waitValue("#judge-input", test)

	tab.click("#hunt-retry")
	tab.click("#hunt-silent")
	tab.waitContains("#hunt-status", "crashed")
}
