package e2e

import (
	"strings"
	"testing"

	"boardlab/solver/lines/gamelog"
	"boardlab/solver/link"
	"boardlab/solver/puzzles"
)

var shortRow = strings.Replace(secondRound, "0 2 2", "0 2", 1)

func linkTo(text string) string {
	return "#" + link.State{Position: puzzles.Read(text, nil).Position}.Fragment()
}

// paint clicks one cell with a colour, and returns the input that this gives.
func (tab *tab) paint(symbol string, row, column int) string {
	tab.t.Helper()
	before := tab.value("#judge-input")
	tab.click(`[data-paint="` + symbol + `"]`)
	tab.waitFor(`#board[data-painting="true"]`)
	tab.clickAt(tab.cell(row, column))
	return tab.waitString(query("#judge-input")+".value", "change", func(got string) bool { return got != before })
}

func (tab *tab) turnTo(puzzle string) {
	tab.t.Helper()
	tab.click(`[data-puzzle="` + puzzle + `"]`)
	tab.waitFor(`[data-puzzle="` + puzzle + `"][aria-pressed="true"]`)
}

// waitShared waits until a text is in the storage that other tabs see.
func (tab *tab) waitShared(text string) {
	tab.t.Helper()
	tab.wait("Object.values(localStorage).some((item) => item.includes(" + quote(strings.Trim(quote(text), `"`)) + "))")
}

func TestEachPuzzleKeepsItsWorkThroughAReload(t *testing.T) {
	t.Parallel()
	tab := openWith(t, shortRow)
	tab.turnTo("columns")
	tab.turnTo("tetromino")
	painted := tab.paint("z", 8, 0)
	tab.paste("#title", "Урок")
	tab.paste("#my-output", "1 2 3")
	tab.turnTo("lines")
	tab.set("#bot-style", "1")
	tab.set("#pace", "3")
	tab.turnTo("columns")
	tab.waitValue("#judge-input", shortRow)
	tab.turnTo("lines")
	tab.reload()

	tab.waitValue("#bot-style", "1")
	tab.waitValue("#pace", "3")
	tab.turnTo("tetromino")
	tab.waitValue("#judge-input", painted)
	tab.waitValue("#title", "Урок")
	tab.waitValue("#my-output", "1 2 3")
	tab.turnTo("columns")
	tab.waitValue("#judge-input", shortRow)
	tab.waitContains("#notices", "Line 6")
	tab.waitValue("#my-output", "")
}

func TestAGameSurvivesAReloadWithItsUndoAndItsLog(t *testing.T) {
	t.Parallel()
	tab := openGame(t)
	var last string
	for range 14 {
		last = tab.value("#judge-input")
		tab.playAnyMove()
	}
	tab.reload()
	tab.waitText("#turn-label", "Turn 15 of 15")
	if records, err := gamelog.Read(string(tab.save("#save-log"))); err != nil || len(records) != 15 {
		t.Errorf("the log has %d records: %v", len(records), err)
	}
	tab.click("#undo")
	tab.waitValue("#judge-input", last)
	tab.waitText("#turn-label", "Turn 14 of 14")
}

func TestALogAndAHuntSurviveAReload(t *testing.T) {
	t.Parallel()
	tab := openWith(t, logWithAMissingMove())
	tab.click("#turn-next")
	tab.turnTo("columns")
	tab.click("#hunt-start")
	tab.answerHunt(tab.rightAnswer)
	tab.reload()
	tab.waitContains("#hunt-status", "Test 2 of")
	tab.waitFor("#test:not([hidden]) #hunt-next")
	tab.turnTo("lines")
	tab.waitText("#turn-label", "Turn 2 of 4")
}

func TestTwoTabsKeepTheirOwnWork(t *testing.T) {
	t.Parallel()
	first := openWith(t, secondRound)
	first.waitShared(secondRound)
	second := first.openBeside("")
	second.waitValue("#judge-input", secondRound)
	painted := second.paint("9", 5, 0)
	second.waitShared(painted)
	first.paste("#judge-input", shortRow)
	first.waitShared(shortRow)

	second.reload()
	second.waitValue("#judge-input", painted)
	third := first.openBeside("")
	third.waitValue("#judge-input", shortRow)
	third.openBoard(1)
	third.waitValue("#judge-input", painted)
}

func TestALinkNeverDestroysSavedWork(t *testing.T) {
	t.Parallel()
	tab := openWith(t, secondRound)
	painted := tab.paint("9", 5, 0)
	tab.waitShared(painted)

	reader := tab.openBeside(linkTo(tallestWell))
	reader.waitValue("#judge-input", tallestWell)
	reader.waitContains("#toast", "Undo brings your own board back")
	reader.reload()
	tab.visit(linkTo(tallestWell))
	tab.waitValue("#judge-input", tallestWell)
	tab.reload()

	tab.openBeside("").waitValue("#judge-input", painted)
	reader.click("#undo")
	reader.waitValue("#judge-input", painted)
	tab.click("#undo")
	tab.waitValue("#judge-input", painted)
}

func TestBackReturnsFromAPuzzleOrAnExample(t *testing.T) {
	t.Parallel()
	typed := "Input:\n" + secondRound
	tab := openWith(t, typed)
	tab.click("#step-next")
	tab.waitContains("#step-number", "1 /")
	tab.choose("#examples", "A tie")
	tab.waitFor(`[data-rank="tie"]`)
	tab.turnTo("tetromino")

	tab.run("history.back()")
	tab.waitFor(`[data-rank="tie"]`)
	tab.run("history.back()")
	tab.waitValue("#judge-input", typed)
	tab.waitContains("#step-number", "1 /")
	tab.run("history.go(2)")
	tab.waitFor("#legend")
}

func TestFullStorageBreaksNothing(t *testing.T) {
	t.Parallel()
	tab := openWith(t, secondRound, withScript(`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`))
	tab.waitContains("#storage-warning", "storage is full")
	tab.turnTo("tetromino")
	tab.turnTo("columns")
	tab.reload()
	tab.waitText("#judge-output", "2 0 6\n")
}

// Safari throws when the history is written too often.
func TestARefusedHistoryStopsNothingAndAReloadKeepsTheGame(t *testing.T) {
	t.Parallel()
	tab := openGame(t)
	tab.playAnyMove()
	tab.run(`for (const name of ["pushState", "replaceState"]) history[name] = () => { throw new DOMException("too often", "SecurityError") }`)
	tab.playAnyMove()
	behind := tab.url()
	tab.turnTo("puyo")
	tab.turnTo("lines")
	tab.playAnyMove()
	tab.run(`delete history.pushState; delete history.replaceState`)
	tab.wait("location.href !== " + quote(behind))

	tab.run(`history.replaceState(history.state, "", ` + quote(behind) + `)`)
	tab.reload()
	tab.waitText("#turn-label", "Turn 4 of 4")
}
