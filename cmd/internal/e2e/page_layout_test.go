package e2e

import (
	"strings"
	"testing"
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
		if b := tab.box(selector); b.X < 0 || b.Y < 0 || b.X+b.Width > width || b.Y+b.Height > height || b.Width == 0 {
			tab.t.Errorf("%s is at %+v in a viewport of %v×%v", selector, b, width, height)
		}
	}
}

func TestTallestWellFitsALaptop(t *testing.T) {
	tab := openWith(t, tallestWell, withViewport(1280, 640))
	tab.inView("#board", "#step-play", `[data-paint="9"]`, "#redo", "#judge-output", "#heat-map")
	if b := tab.box("#board"); b.Width*26 != b.Height*15 || b.Width < 15*14 {
		t.Errorf("the board is %v×%v", b.Width, b.Height)
	}
}

func TestPhoneHasEverythingBesideTheBoard(t *testing.T) {
	tab := open(t, "", withPhone(), withLanguages("ru"))
	for text, last := range map[string]string{tallestWell: "9", fourPieces: "z", nearStar: "M"} {
		tab.paste("#judge-input", text)
		tab.waitFor(`[data-paint="` + last + `"]`)
		tab.waitAnyAnswer()
		tab.run("scrollTo(0, 0)")
		tab.inView("#board", "#step-first", "#step-last", "#undo", `[data-paint="`+last+`"]`)
	}
	tab.paste("#judge-input", tallestWell)
	tab.paste("#my-output", "14 2 1")
	tab.waitFor("#my-board")
	tab.run("scrollTo(0, 0)")
	tab.inView("#board", "#my-board")
}

func TestFingerPaintsOrScrolls(t *testing.T) {
	tab := openWith(t, "4 1\n.\n.\n.\n.\n", withPhone())
	tab.run("scrollTo(0, 0)")
	tab.tap(`[data-paint="a"]`)
	tab.waitFor(`#board[data-painting="true"]`)
	tab.swipe(tab.cell(3, 0), tab.cell(2, 0), tab.cell(1, 0), tab.cell(0, 0))
	tab.waitText("#judge-output", "0\n1\n0\n0\n0\n")
	if scrolled := eval[float64](tab, "scrollY"); scrolled != 0 {
		t.Errorf("painting scrolled the page by %v px", scrolled)
	}
	beside := func(row int) point { return point{20, tab.cell(row, 0).y} }
	tab.swipe(beside(3), beside(2), beside(1), beside(0))
	tab.wait("scrollY > 0")
}

func TestLanguageIsChosenSwitchedAndRemembered(t *testing.T) {
	tab := openWith(t, "2 5\naaaaa\n.....\n", withLanguages("uk", "ru-RU"))
	tab.waitContains("#notices", "из 5 клеток")
	tab.wait(`document.documentElement.lang === "ru"`)
	tab.click("#language")
	tab.waitContains("#notices", "5 cells")
	tab.reload()
	tab.waitContains("#notices", "5 cells")
	tab.wait(`localStorage.getItem("boardlab.lang") === "en"`)
}
