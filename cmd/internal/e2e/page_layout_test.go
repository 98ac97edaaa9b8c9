package e2e

import (
	"fmt"
	"strings"
	"testing"

	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

var tallestWell = "26 15\n" + strings.Repeat(strings.Repeat("0 ", 14)+"0\n", 26) + "1\n2\n3\n"

// inView checks that elements lie whole in the viewport, with nothing scrolling sideways.
func (tab *tab) inView(selectors ...string) {
	tab.t.Helper()
	width, height := eval[float64](tab, "document.documentElement.clientWidth"), eval[float64](tab, "innerHeight")
	if wide := eval[float64](tab, "document.documentElement.scrollWidth"); wide > width {
		tab.t.Errorf("the page is %v px wide in a viewport of %v", wide, width)
	}
	for _, selector := range selectors {
		if b := tab.box(selector); b.X < 0 || b.Y < -1 || b.X+b.Width > width || b.Y+b.Height > height+1 || b.Width == 0 {
			tab.t.Errorf("%s is at %+v in a viewport of %v×%v", selector, b, width, height)
		}
	}
}

func TestTallestWellFitsALaptop(t *testing.T) {
	t.Parallel()
	tab := openWith(t, tallestWell, withViewport(1280, 640))
	tab.inView("#board", "#step-play", `[data-paint="9"]`, "#redo", "#judge-output", "#heat-map")
	if b := tab.box("#board"); b.Width*26 != b.Height*15 || b.Width < 15*14 {
		t.Errorf("the board is %v×%v", b.Width, b.Height)
	}
}

func TestTheFirstScreenHasThePasteAndTheAnswer(t *testing.T) {
	t.Parallel()
	for _, device := range []option{withViewport(360, 640), withViewport(1366, 660)} {
		tab := open(t, "", device, withLanguages("ru"))
		for _, puzzle := range puzzles.All() {
			tab.turnTo(puzzle.Spec().Name)
			tab.waitAnyAnswer()
			tab.waitContains("#intro", puzzle.Spec().Statement.Source.In(words.Russian))
			tab.waitContains("#rules", puzzle.Spec().Statement.Output.In(words.Russian))
			tab.waitContains("#profile", puzzle.Lab().Profiles[0].Title.In(words.Russian))
			tab.inView(".tagline", "#intro", "#paste", "#judge-input", "#judge-output")
		}
	}
}

func TestWhatChangesTheBoardIsInViewWithIt(t *testing.T) {
	t.Parallel()
	for _, device := range []option{withViewport(360, 640), withViewport(1366, 660)} {
		tab := open(t, "", device, withLanguages("ru"))
		for _, c := range []struct {
			input, output string
			controls      []string
		}{
			{"7 3\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n3 2 2\n2\n2\n3\n", "1 1 3", []string{"[data-mistake] button", "#continue"}},
			{tallestWell, "14 2 1", []string{`[data-move="14 2"]`, "#random"}},
			{fourPieces, "", []string{`[data-type="T"]`, "#turn-stamp", `[data-paint="z"]`}},
			{logWithAMissingMove(), "", []string{"#fault-next", "#turn", ".candidate", "#turn-next"}},
		} {
			tab.paste("#judge-input", c.input)
			tab.paste("#my-output", c.output)
			for _, control := range c.controls {
				tab.reach("#step-number")
				tab.reach(control)
				tab.inView(control, "#board", "#caption", "#step-number", "#undo")
			}
		}
	}
}

func TestThreeDigitCountsFitTheMap(t *testing.T) {
	t.Parallel()
	well := strings.Replace(tallestWell, strings.Repeat(strings.Repeat("0 ", 14)+"0\n", 8)+"1\n", strings.Repeat(strings.Repeat("1 ", 14)+"1\n", 8)+"1\n", 1)
	tab := openWith(t, well, withViewport(360, 640))
	tab.wait(`[...document.querySelectorAll(".heat")].some((cell) => cell.textContent.length === 3)`)
	tab.wait(`[...document.querySelectorAll(".heat")].every((cell) => cell.scrollWidth <= cell.clientWidth && cell.clientWidth >= 24)`)
}

func TestFingerPaintsOrScrolls(t *testing.T) {
	t.Parallel()
	tab := openWith(t, "4 1\n.\n.\n.\n.\n", withPhone())
	tab.reach("#step-number")
	tab.tap(`[data-paint="a"]`)
	top := eval[float64](tab, "scrollY")
	tab.waitFor(`#board[data-painting="true"]`)
	tab.swipe(tab.cell(3, 0), tab.cell(2, 0), tab.cell(1, 0), tab.cell(0, 0))
	tab.waitText("#judge-output", "0\n1\n0\n0\n0\n")
	if scrolled := eval[float64](tab, "scrollY"); scrolled != top {
		t.Errorf("painting scrolled the page by %v px", scrolled-top)
	}
	beside := func(row int) point { return point{345, tab.cell(row, 0).y} }
	tab.swipe(beside(3), beside(2), beside(1), beside(0))
	tab.wait(fmt.Sprint("scrollY > ", top))
}

func TestLanguageIsChosenSwitchedAndRemembered(t *testing.T) {
	t.Parallel()
	tab := openWith(t, "2 5\naaaaa\n.....\n", withLanguages("uk", "ru-RU"))
	tab.waitContains("#notices", "из 5 клеток")
	tab.wait(`document.documentElement.lang === "ru"`)
	tab.click("#language")
	tab.waitContains("#notices", "5 cells")
	tab.reload()
	tab.waitContains("#notices", "5 cells")
	tab.wait(`localStorage.getItem("boardlab.lang") === "en"`)
}

func TestNoTextIsCutOffOrRunsTogether(t *testing.T) {
	t.Parallel()
	log, _ := hastyLog(t, 20)
	for _, device := range []option{withViewport(360, 640), withViewport(1280, 720)} {
		tab := openWith(t, log, device, withLanguages("ru"))
		whole := func(selector string) {
			t.Helper()
			tab.wait(fmt.Sprintf("((e) => e.scrollHeight <= e.clientHeight + 1)(%s)", query(selector)))
		}
		tab.click("#review")
		tab.waitFor("#review:disabled")
		tab.click("#worst-moves button")
		tab.waitContains("#caption", "теряет")
		whole("#caption")
		tab.paste("#title", strings.Repeat("Найдите лучший ход. ", 10))
		tab.click("#hide-answer")
		tab.waitFor("#reveal")
		whole("#lesson-title")
		whole(".lesson > :first-child")
		tab.click(`[data-tab="explore"]`)
		tab.wait(`[...document.querySelectorAll(".tabs button")].map((tab) => {
			const text = new Range();
			text.selectNodeContents(tab);
			return text.getBoundingClientRect();
		}).every((text, i, all) => (all[i + 1]?.left ?? ` + query(".tabs") + `.getBoundingClientRect().right + 6) - text.right >= 11)`)
	}
}

func TestAnErrorSelectsOnlyItsSymbol(t *testing.T) {
	t.Parallel()
	tab := openWith(t, secondRound)
	for wrong, text := range map[string]string{
		"X":  strings.Repeat("......\n", 11) + "RRXG..\n",
		"12": strings.Replace(secondRound, "0 2 2", "0 12 2", 1),
	} {
		tab.focus("#judge-input")
		tab.run(query("#judge-input") + ".setSelectionRange(9999, 9999)")
		tab.insert(text)
		tab.waitValue("#judge-input", text)
		tab.click("#notices .error")
		tab.wait("((box) => box.value.slice(box.selectionStart, box.selectionEnd))(" + query("#judge-input") + ") === " + quote(wrong))
	}
}
