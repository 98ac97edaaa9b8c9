package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"boardlab/cmd/internal/site"
)

// inEditor returns the JavaScript for the first element of the editor's inside that matches.
func inEditor(selector string) string {
	return query("#solution") + ".shadowRoot.querySelector(" + quote(selector) + ")"
}

func (tab *tab) waitEditor() {
	tab.t.Helper()
	tab.wait(inEditor(".cm-content"))
}

func TestEditorComesLateLosesNothingAndStaysOffline(t *testing.T) {
	t.Parallel()
	held := make(chan struct{})
	release := sync.OnceFunc(func() { close(held) })
	defer release()
	host := newHost(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/editor.js") {
			<-held
		}
		suite.handler.ServeHTTP(w, r)
	}))
	tab := open(t, host.url, withServiceWorker())
	tab.wait("navigator.serviceWorker.controller")
	if strings.Contains(strings.Join(tab.requests(), " "), "editor.js") {
		t.Error("the editor was asked for before the code was opened")
	}
	tab.click("#open-solution")
	tab.waitFor("#solution:focus")
	tab.press("print()" + kb.ArrowLeft + "1")
	release()
	tab.waitEditor()
	tab.press("2")
	tab.waitValue("#solution", "print(12)")

	tab.wait(`caches.match(new URL(goappGetenv("BOARDLAB_EDITOR"), location), { ignoreVary: true })`)
	tab.tolerate("net::ERR_")
	host.stop()
	tab.reload()
	tab.waitEditor()
	tab.waitValue("#solution", "print(12)")
}

func TestTheNoticesHaveTheEditorsPackages(t *testing.T) {
	files, err := suite.sources.Assemble(site.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"@codemirror/view", "@lezer/python", "style-mod"} {
		if !regexp.MustCompile(`(?s)\n` + name + `\n=+\n.{0,100}Copyright`).Match(files[site.NoticesFile]) {
			t.Errorf("the notices lack the licence of %s", name)
		}
	}
}

func TestEditorIndentsSearchesAndUndoesInEachPuzzle(t *testing.T) {
	t.Parallel()
	tab := openSolution(t, "", withLanguages("ru"))
	tab.waitEditor()
	board := tab.value("#judge-input")
	const start = "if a:\n\tb\nif c:"
	tab.insert(start)
	tab.press(kb.Enter + "p1" + kb.Enter + kb.Tab + "e")
	tab.waitValue("#solution", start+"\n\tp1\n\t\te")
	tab.press(kb.Tab, kb.ModifierShift)
	call(tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "ㅎ", SelectionStart: 1, SelectionEnd: 1})
	tab.insert("한")
	const typed = start + "\n\tp1\n\te한"
	tab.waitValue("#solution", typed)
	tab.press(kb.Escape + kb.Tab)
	tab.waitFor(":focus:not(#solution)")
	tab.press(kb.Tab, kb.ModifierShift)
	tab.waitFor("#solution:focus")
	tab.press(kb.Escape)
	tab.press(kb.Tab, kb.ModifierShift)
	tab.waitFor("#solution-open:focus")
	tab.press(kb.Tab)
	tab.wait(inEditor(".cm-content:focus"))

	tab.turnTo("puyo")
	perform(tab, "typing", chromedp.SendKeys(chromedp.CSS("#solution"), "word"))
	tab.waitValue("#solution", "word"+typed)
	tab.press("z", kb.ModifierCtrl)
	tab.waitValue("#solution", typed)
	tab.paste("#solution", "print(2)")
	tab.turnTo("columns")
	tab.waitValue("#solution", typed)
	tab.focus("#solution")
	tab.press("zzzzzzzzzz", kb.ModifierCtrl)
	tab.waitValue("#solution", "")
	tab.press("y", kb.ModifierCtrl)
	tab.waitValue("#solution", start)

	tab.press("f", kb.ModifierCtrl)
	tab.wait(inEditor(`[placeholder="Найти"]:focus`))
	tab.press("b" + kb.Enter + kb.Escape + "2")
	tab.waitValue("#solution", "if a:\n\t2\nif c:")
	tab.waitValue("#judge-input", board)
}

func TestEditorHasRoomAndShowsErrorsInItsGutter(t *testing.T) {
	t.Parallel()
	tab := openSolution(t, "", withViewport(1280, 800))
	tab.waitEditor()
	tab.insert(strings.Repeat("#"+strings.Repeat("-", 79)+"\n", 29) + "#")
	tab.wait(inEditor(".cm-line:nth-child(30)"))
	tab.wait(`((box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight)(` + inEditor(".cm-scroller") + `)`)
	tab.inView("#solution", "#solution-run", "#board", "#step-next")

	const wrong = "print(1))"
	tab.paste("#solution", strings.Repeat("a = 1\n", 200)+wrong)
	tab.press(kb.Enter, kb.ModifierCtrl)
	tab.waitFor("#solution-result:not(:empty)")
	tab.finish("error", "Line 201")
	tab.wait(inEditor(".cm-lint-marker-error"))
	tab.wait(inEditor(".cm-lintRange-error") + ".textContent === " + quote(wrong))
	tab.click(`[data-line="201"]`)
	tab.press("b")
	tab.waitValue("#solution", strings.Repeat("a = 1\n", 200)+"b")

	tab.reach("#judge-input")
	tab.search("import java.util.*;", "error", "Java")
	tab.inView("#solution-result")
	tab.wait(query("#solution-result") + ".offsetTop >= " + query(".texts") + ".scrollTop")
	tab.waitFor("#trace-printed[open]")

	file := filepath.Join(t.TempDir(), "a.py")
	if err := os.WriteFile(file, []byte("print(1)\n# \xef\xee\xeb\xe5\n"), 0o600); err != nil { // in Windows-1251
		t.Fatal(err)
	}
	tab.upload("#solution-file", file)
	tab.waitContains("#solution-encoding", "Line 2 Some letters are lost, as the file's encoding is not UTF-8")
}
