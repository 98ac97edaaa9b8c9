package e2e

import (
	"strings"
	"testing"

	"boardlab/solver/link"
)

func TestWrongOutputIsExplainedAndReplayed(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
	tab := openWith(t, nearStar)
	tab.paste("#my-output", "9 8 4 1")
	tab.waitContains("#verdict", "no path")
	tab.waitFor(`#my-board [data-mark="reach"]`)
}

func TestClassLinkHidesTheAnswerUntilRevealed(t *testing.T) {
	t.Parallel()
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

func TestAHiddenLinesAnswerIsInNoLink(t *testing.T) {
	t.Parallel()
	tab := openWith(t, lastChance)
	tab.waitText("#judge-output", "1 2 1 1\n")
	tab.click("#hide-answer")
	tab.waitFor("#play-from-here:disabled")
	tab.waitText("#judge-output", "")
	if state, err := link.Parse(tab.url()); err != nil || !state.Hidden || state.Answer != nil || state.Move != nil {
		t.Errorf("the link holds %+v: %v", state, err)
	}
}

func TestAPupilStartsBlankWhateverTheTeacherTried(t *testing.T) {
	t.Parallel()
	teacher := open(t, "")
	teacher.click("#hide-answer")
	teacher.paste("#judge-input", "Input\n"+secondRound+"Output\n2 0 6\n")
	teacher.waitValue("#my-output", "")
	teacher.click(`[data-move="2 0"]`)
	teacher.waitFor(`#verdict[data-status="ok"]`)
	teacher.waitShared("2 0 6")

	for _, pupil := range []*tab{open(t, teacher.url()), teacher.openBeside(teacher.url())} {
		pupil.waitContains("#caption", "The answer is hidden")
		if shown := pupil.value("#my-output") + pupil.text("#verdict") + pupil.text("#judge-output"); shown != "" {
			t.Errorf("the pupil sees %q", shown)
		}
	}
}

func TestTitleAndHidingStayWithAnotherTest(t *testing.T) {
	t.Parallel()
	other := strings.Replace(secondRound, "1 1 3", "4 4 3", 1)
	tab := open(t, "")
	tab.paste("#title", "Lesson")
	tab.click("#hide-answer")
	for _, change := range []func(){
		func() { tab.click("#random") },
		func() { tab.choose("#examples", "Example 3") },
		func() {
			tab.paste("#judge-input", `{"tests": [{"input": `+quote(secondRound)+`, "output": "2 0 6"}, {"input": `+quote(other)+`, "output": "2 0 6"}]}`)
		},
		func() { tab.choose("#tests", "Test 2") },
	} {
		before := tab.url()
		change()
		tab.wait("location.href !== " + quote(before))
		tab.waitText("#lesson-title", "Lesson")
		tab.waitFor("#reveal")
		tab.waitValue("#my-output", "")
	}
}

func TestAClassLinkOpenedAgainInItsTabStartsBlank(t *testing.T) {
	t.Parallel()
	teacher := open(t, "")
	teacher.turnTo("puyo")
	teacher.click("#hide-answer")
	teacher.wait(`!document.body.textContent.includes("Five rounds")`)
	task := teacher.waitString("location.href", "be hidden", func(got string) bool { return strings.Contains(got, "-h-") })

	tab := open(t, task)
	for _, reopen := range []func(){
		func() { tab.run("location.href = " + quote(task)) },
		func() { tab.visit(task) },
		func() { tab.click("#reveal"); tab.waitText("#judge-output", "5\n"); tab.visit(task) },
	} {
		tab.paste("#my-output", "5")
		tab.waitFor(`#verdict[data-status="ok"]`)
		reopen()
		tab.waitValue("#my-output", "")
		tab.waitText("#judge-output", "")
	}
}
