package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

func TestAnExampleReplacesAnyBoardInOneStep(t *testing.T) {
	t.Parallel()
	tab := open(t, "")
	for _, text := range []string{"4 1\n0\n0\n0\n0\n7\n7\n7\n", "1 4\npppp\n", strings.Replace(nearStar, "50000", "7", 1)} {
		tab.paste("#judge-input", text)
		tab.settle()
		tab.waitValue("#examples", "-1")
		tab.focus("#examples")
		tab.press(kb.ArrowDown)
		tab.waitValue("#judge-input", puzzles.Read(text, nil).Position.Puzzle.Lab().Examples[0].Position.Text())
		tab.click("#undo")
		tab.waitValue("#judge-input", text)
	}
}

func TestArrowsStepAfterAnExampleIsChosen(t *testing.T) {
	t.Parallel()
	example := puzzles.All()[0].Lab().Examples[1]
	tab := open(t, "")
	tab.choose("#examples", example.Title.In(words.English))
	tab.waitValue("#judge-input", example.Position.Text())
	tab.press(kb.ArrowRight)
	tab.waitContains("#step-number", "1 /")
	tab.waitValue("#judge-input", example.Position.Text())
}

func TestAWholeInputReplacesTheBoxAndAPartGoesInIt(t *testing.T) {
	tab := open(t, "")
	under := tab.reach("#judge-input").cell(19, 1, 20, 2)
	tab.clickAt(under)
	tab.ctrlV(secondRound)
	tab.waitValue("#judge-input", secondRound)
	tab.waitText("#judge-output", "2 0 6\n")

	tab.press(kb.Backspace + kb.Backspace)
	tab.ctrlV("3\n\n")
	tab.waitValue("#judge-input", strings.TrimSuffix(secondRound, "2\n")+"3\n\n")
}

func TestThePasteButtonTakesTheClipboard(t *testing.T) {
	tab := open(t, "", withPhone())
	tab.allowClipboard()
	tab.run("navigator.clipboard.writeText(" + quote(fourPieces) + ")")
	tab.tap("#paste")
	tab.waitValue("#judge-input", fourPieces)
}

func TestCtrlZInTheBoxUndoesAStroke(t *testing.T) {
	t.Parallel()
	tab := openWith(t, secondRound)
	painted := tab.paint("9", 5, 0)
	tab.click("#judge-input")
	tab.press("7")
	tab.wait(query("#judge-input") + ".value !== " + quote(painted))
	for _, want := range []string{painted, secondRound} {
		tab.pressOnLayout("KeyZ", "z", kb.ModifierCtrl)
		tab.waitValue("#judge-input", want)
	}
}

func TestUndoLeavesTheTitleAndTheOutput(t *testing.T) {
	t.Parallel()
	tab := openWith(t, secondRound)
	tab.paint("9", 5, 0)
	tab.click("#title")
	tab.press("Mine")
	tab.click("#my-output")
	tab.press("2 0 6")
	tab.click("#undo")
	tab.waitValue("#judge-input", secondRound)
	tab.waitText("#lesson-title", "Mine")
	tab.waitFor(`#verdict[data-status="ok"]`)
}

func TestAnOutputStaysWithItsPuzzle(t *testing.T) {
	t.Parallel()
	tab := openWith(t, fourPieces)
	tab.paste("#my-output", "0 1 1 1 0")
	tab.paste("#judge-input", secondRound)
	tab.waitText("#judge-output", "2 0 6\n")
	tab.waitValue("#my-output", "")
}

func TestChoosingAnErrorSelectsItsPlace(t *testing.T) {
	t.Parallel()
	tab := openWith(t, strings.Replace(secondRound, "0 2 3", "0 2 ж", 1))
	tab.waitText(".input .gutter", "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n")
	tab.click("#notices button")
	tab.wait(`((box) => box.id === "judge-input" && box.value.slice(box.selectionStart, box.selectionEnd) === "ж")(document.activeElement)`)
}

func TestFocusStaysUsefulByKeyboard(t *testing.T) {
	t.Parallel()
	tab := openWith(t, secondRound)
	enter := func(button, then string) {
		t.Helper()
		tab.focus(button)
		tab.press(kb.Enter)
		tab.settle()
		tab.wait("document.activeElement.matches(" + quote(then) + ")")
	}
	enter("#step-last", "#step-play")
	tab.download(func() { enter("#save-png", "#save-png") })
	enter("#hide-answer", "#hide-answer")
	enter("#reveal", ".stage button:enabled")
	enter("#hunt-start", "#hunt-copy")
	tab.paste("#my-output", tab.text("#judge-output"))
	tab.waitFor("#hunt-next:enabled")
	enter("#hunt-next", "#hunt-copy")
}
