package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"
)

func nthBoard(n int) string { return fmt.Sprintf("#boards [data-board]:nth-child(%d)", n+1) }

func (tab *tab) waitBoards(count int) {
	tab.t.Helper()
	tab.waitString(`String(document.querySelectorAll("#boards [data-board]").length)`, fmt.Sprint("be ", count), func(got string) bool { return got == fmt.Sprint(count) })
}

func (tab *tab) openBoard(n int) {
	tab.t.Helper()
	tab.click(nthBoard(n))
}

func (tab *tab) loadBoards(content []byte) {
	tab.t.Helper()
	file := filepath.Join(tab.t.TempDir(), "boards.json")
	if err := os.WriteFile(file, content, 0o644); err != nil {
		tab.t.Fatal(err)
	}
	tab.upload("#boards-file", file)
}

func TestBoardsAreListedRenamedDeletedAndTakenToAnotherBrowser(t *testing.T) {
	t.Parallel()
	tab := open(t, "")
	other := tab.openBeside("")
	tab.paint("9", 4, 0)
	painted := tab.paint("8", 4, 2)
	tab.set("#examples", "1")
	tab.paste("#judge-input", shortRow)
	other.waitBoards(2)

	other.click(nthBoard(1) + " .rename")
	other.waitFor(nthBoard(1) + " input:focus")
	other.insert("<b>Урок</b>")
	other.press(kb.Enter)
	tab.waitContains(nthBoard(1), "<b>Урок</b>Columns · 10×7")
	other.waitFor(nthBoard(1) + " .thumbnail svg")
	if other.value("#judge-input") == painted {
		t.Error("renaming a board opened it")
	}
	for _, undo := range []func(){func() { other.click("#undelete-board") }, func() { other.press("z", kb.ModifierCtrl) }} {
		other.click(nthBoard(1) + " .delete")
		tab.waitBoards(1)
		undo()
		tab.waitBoards(2)
	}

	school := open(t, "")
	school.loadBoards([]byte(secondRound))
	school.waitContains("#toast", "Nothing was changed")
	school.loadBoards(tab.save("#save-boards"))
	school.waitBoards(2)
	school.reload()
	school.openBoard(1)
	school.waitValue("#judge-input", painted)
	school.waitText("#lesson-title", "<b>Урок</b>")
	school.openBoard(0)
	school.waitValue("#judge-input", shortRow)
}

func TestABoardOutlivesATabThatClosesInMidStroke(t *testing.T) {
	t.Parallel()
	tab := open(t, "")
	other := tab.openBeside("")
	tab.paint("9", 4, 0)
	painted := tab.paint("8", 4, 2)
	call(tab, page.Close, cdp.Empty{})
	other.set("#examples", "1")
	other.until("the last stroke", func() (bool, string) {
		other.run(query(nthBoard(0)) + "?.click()")
		return other.value("#judge-input") == painted, "another board opens"
	})
	other.waitBoards(1)
}

func TestAFullDatabaseIsReportedUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	tab := openWith(t, secondRound)
	tab.openBeside("").waitBoards(1)
	tab.run(`window.put = IDBObjectStore.prototype.put; IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError") }`)
	painted := tab.paint("9", 5, 0)
	tab.waitContains("#storage-warning", "storage is full")
	if saved := string(tab.save("#storage-warning button")); !strings.Contains(saved, strings.Trim(quote(painted), `"`)) {
		t.Errorf("the file lacks the painted board: %s", saved)
	}
	tab.run("IDBObjectStore.prototype.put = put")
	tab.waitText("#storage-warning", "")
}

func TestWhatTheFirstReleaseStoredMovesIntoTheLibrary(t *testing.T) {
	t.Parallel()
	sample, err := os.ReadFile("../../../app/internal/workspace/testdata/v1-earlier-boards.json")
	if err != nil {
		t.Fatal(err)
	}
	tab := open(t, "", withScript(`for (const [key, item] of Object.entries(`+string(sample)+`)) localStorage.setItem(key, JSON.stringify(item))`))
	tab.waitText("#turn-label", "Turn 1 of 4")
	tab.wait(`!Object.keys(localStorage).some((key) => key.includes(".v1."))`)

	later := tab.openBeside("")
	later.waitText("#turn-label", "Turn 1 of 4")
	later.waitBoards(4)
	later.click("#code-history summary")
	later.click("#code-history [data-version]:last-child")
	later.waitValue("#solution", "print(input())\n")
}
