package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"boardlab/solver"
	"boardlab/solver/puzzles"
)

const (
	secondRound = "7 3\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 2 2\n0 2 3\n1 1 3\n3\n2\n2\n" // 2 0 6
	fourPieces  = "4 4\nbb.a\n.bba\n.cca\ncc.a\n"                                   // 0 1 1 1 0
)

// lastChance has one move that does not end the game, so any bot plays 1 2 1 1.
const lastChance = `_ R R R R G B Y P
R M R G B Y P C M
R G B Y P C M R G
B Y P C M R G B Y
P C M R G B Y P C
M R G B Y P C M R
G B Y P C M R G B
Y P C M R G B Y P
C M R G B Y P C M

0
`

// nearStar is a roomy board, where 9 8 5 3 completes four lines.
const nearStar = `_ _ B _ B _ B _ Y
R _ _ B B B _ _ _
B B B B _ _ _ _ _
_ G _ B B B _ M _
_ _ B _ B _ B _ _
_ P _ _ _ C _ _ _
_ _ _ Y _ _ _ R _
_ M _ _ _ G _ _ B
C _ _ P _ _ _ _ _

50000
`

// openWith returns a tab into which a text has been pasted, with the focus on no control.
func openWith(t testing.TB, text string, options ...option) *tab {
	t.Helper()
	tab := open(t, "", options...)
	before := tab.url()
	tab.paste("#judge-input", text)
	tab.wait("location.href !== " + quote(before))
	tab.run("document.activeElement.blur()")
	tab.settle()
	return tab
}

// settle waits for the render that follows what was just done.
func (tab *tab) settle() {
	tab.t.Helper()
	tab.wait("new Promise((done) => setTimeout(() => requestAnimationFrame(() => setTimeout(done, 20, true)), 20))")
}

func (tab *tab) position() solver.Position {
	tab.t.Helper()
	return puzzles.Read(tab.value("#judge-input"), nil).Position
}

// cell returns the middle of a cell of the board.
func (tab *tab) cell(row, column int) point {
	tab.t.Helper()
	g := tab.position().Grid
	return tab.reach("#board").cell(row, column, g.Rows(), g.Cols())
}

// set gives a list, a slider or a number field a value, as a user's choice does.
func (tab *tab) set(selector, value string) {
	tab.t.Helper()
	tab.waitFor(selector)
	tab.run(`{ const field = ` + query(selector) + `; field.value = ` + quote(value) + `;
		for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, { bubbles: true })) }`)
}

// reopen checks that the address shows the same in a browser that has never seen it.
func (tab *tab) reopen() *tab {
	tab.t.Helper()
	tab.settle()
	other := open(tab.t, tab.url())
	for _, selector := range []string{"#judge-output", "#step-text", "#step-number", "#verdict"} {
		other.waitText(selector, tab.text(selector))
	}
	other.waitValue("#my-output", tab.value("#my-output"))
	return other
}

func TestOneClickShowsACascade(t *testing.T) {
	t.Parallel()
	tab := open(t, "")
	tab.waitText("#notices", "")
	tab.click("#step-play")
	tab.waitContains("#caption", "Round")
	tab.waitFor(`#board [data-mark="run"]`)
	tab.click("#step-play")
	tab.waitContains("#step-play", "Play")
	for _, request := range tab.requests() {
		if strings.Contains(request, "web/worker") {
			t.Errorf("Columns loaded %s", request)
		}
	}
}

func TestPasteStepAndLink(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, input, output, lastStep, caption string }{
		{"columns", secondRound, "2 0 6\n", strings.Repeat("0 0 0\n", 4) + "0 2 0\n0 2 0\n1 1 0\n", "6 vanished in all"},
		{"tetromino", fourPieces, "0\n1\n1\n1\n0\n", "bb.a\n.bba\n.cca\ncc.a\n", "type 3 (S)"},
		{"lines", lastChance, "1 2 1 1\n", strings.Replace(lastChance[:9*18], "R", "_", 5), "the score is 10"},
	} {
		t.Run(c.name, func(t *testing.T) {
			tab := openWith(t, c.input)
			tab.waitText("#judge-output", c.output)
			tab.waitText("#notices", "")
			tab.waitFor("#step-first:disabled + #step-previous:disabled")
			entries := eval[int](tab, "history.length")

			tab.click("#step-last")
			tab.waitText("#step-text", c.lastStep)
			tab.waitContains("#caption", c.caption)
			tab.waitFor("#step-next:disabled + #step-last:disabled")
			tab.click("#step-first")
			tab.click("#step-next")
			tab.press(kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft)
			tab.waitContains("#step-number", "2 /")
			tab.waitValue("#step-slider", "2")
			tab.reopen().waitValue("#judge-input", c.input)
			tab.set("#step-slider", "1")
			tab.waitContains("#step-number", "1 /")
			if now := eval[int](tab, "history.length"); now != entries {
				t.Errorf("stepping took the history from %d entries to %d", entries, now)
			}
		})
	}
}

func TestAddressKeepsUpWithAHeldKey(t *testing.T) {
	t.Parallel()
	tab := openWith(t, secondRound)
	tab.press(strings.Repeat(kb.ArrowRight+kb.ArrowLeft, 40) + kb.End)
	tab.wait(`location.hash.includes("-s6-")`)
}

func TestBadTextStaysBesideItsError(t *testing.T) {
	t.Parallel()
	bad := "  " + strings.Replace(secondRound, "0 2 3", "0 <b>12</b>x 3", 1) + "\n "
	tab := openWith(t, bad)
	tab.waitContains("#notices", "Line 7")
	tab.waitText("#judge-output", "")
	tab.waitValue("#judge-input", bad)
	tab.reload()
	tab.waitValue("#judge-input", bad)
}

func TestTypingSolvesAtOnce(t *testing.T) {
	t.Parallel()
	tab := openWith(t, "")
	tab.focus("#judge-input")
	tab.press("1 4\rpppp")
	tab.waitText("#judge-output", "0\n1\n0\n0\n0\n")
	tab.waitValue("#judge-input", "1 4\npppp")
	tab.waitContains("#step-number", "0 /") // "p" is a shortcut elsewhere
}

func TestLinksInTheBoxAndTheAddress(t *testing.T) {
	t.Parallel()
	_, fragment, _ := strings.Cut(openWith(t, secondRound).url(), "#")
	tab := openWith(t, "Look: (https://example.org/lab/#"+fragment+").")
	tab.waitText("#judge-output", "2 0 6\n")
	tab.waitValue("#judge-input", secondRound)

	for _, bad := range []string{fragment[:len(fragment)-1], "abc%zz"} {
		tab.visit("#" + bad)
		tab.waitContains("#notices", "link")
		tab.waitText("#judge-output", "")
		tab.wait(`!document.querySelector("#board")`)
		tab.visit("#" + fragment)
		tab.waitText("#judge-output", "2 0 6\n")
	}
	open(t, "#"+fragment[:20]).waitContains("#notices", "cut short")
}

func TestLegendLightsUpAType(t *testing.T) {
	t.Parallel()
	tab := openWith(t, fourPieces)
	tab.waitText(`[data-type="Z"] .count`, "1")
	tab.click(`[data-type="Z"]`)
	tab.waitContains("#caption", "1 piece of type 4 (Z)")
	tab.reopen().waitFor(`[data-type="Z"][aria-pressed="true"]`)
	tab.clickAt(tab.cell(3, 3))
	tab.waitContains("#caption", "(I), turned 90°")
}

func TestHeatMapReplaysAnyMove(t *testing.T) {
	t.Parallel()
	tab := openWith(t, "7 3\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 0 1\n2 0 2\n1 3 3\n2\n2\n1\n")
	tab.waitText(`[data-move="0 2"][data-rank="best"]`, "3")
	tab.waitText(`[data-rank="tie"]`, "3")
	tab.click(`[data-move="2 0"]`)
	tab.waitFor(`[data-move="2 0"][aria-pressed="true"]:focus`)
	tab.click("#step-last")
	tab.waitContains(".heading", "Move 2 0")
	tab.waitText("#judge-output", "0 2 3\n")
	tab.reopen().waitFor(`[data-move="2 0"][aria-pressed="true"]`)
	tab.click("#best-move")
	tab.waitContains(".heading", "Best move: 0 2")
}

func TestMotionIsReducedOnRequest(t *testing.T) {
	t.Parallel()
	for animated, options := range map[bool][]option{true: nil, false: {withReducedMotion()}} {
		tab := openWith(t, secondRound, options...)
		tab.click("#step-next")
		tab.waitContains("#step-number", "1 /")
		if got := eval[bool](tab, `!!document.querySelector("#board animateMotion")`); got != animated {
			t.Errorf("animated is %v, want %v", got, animated)
		}
	}
}
