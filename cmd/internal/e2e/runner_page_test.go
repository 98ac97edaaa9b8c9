package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boardlab/cmd/internal/server"
	"boardlab/cmd/internal/site"
)

func TestSourceGoesToItsBoxAndStaysInTheBrowser(t *testing.T) {
	t.Parallel()
	host := newHost(t, suite.handler)
	tab := open(t, host.url, withServiceWorker())
	tab.paste("#judge-input", secondRound)
	tab.waitText("#judge-output", "2 0 6\n")
	python, cpp, c := source(t, "columns.py"), source(t, "columns.cpp"), source(t, "columns.c")
	holds := func(text, language string) {
		t.Helper()
		tab.waitValue("#solution", text)
		tab.waitValue("#solution-language", language)
		tab.waitValue("#judge-input", secondRound)
		tab.waitValue("#my-output", "")
		tab.wait(query("#solution") + ".checkVisibility()")
	}

	tab.paste("#judge-input", python)
	holds(python, "python")
	tab.waitContains("#solution-about", "The first run of Python downloads")
	tab.focus("#my-output")
	tab.insert(cpp)
	holds(cpp, "cpp")
	tab.click("#solution-back")
	holds(python, "python")

	file := filepath.Join(t.TempDir(), "a.txt")
	if err := os.WriteFile(file, []byte("\uFEFF"+strings.ReplaceAll(c, "\n", "\r\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	tab.upload("#open-file", file)
	holds(c, "c")
	tab.run(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([` + quote(python) + `], "a.py"));
		document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	}`)
	holds(python, "python")

	tab.paste("#solution", strings.Repeat("x", 300_000))
	tab.waitContains("#toast", "at most 256 KiB")
	holds(python, "python")

	address := tab.url()
	tab.paste("#solution", c)
	tab.choose("#solution-language", "C++")
	tab.reload()
	holds(c, "cpp")
	if tab.url() != address {
		t.Errorf("the source changed the link from %s to %s", address, tab.url())
	}
	tab.wait("navigator.serviceWorker.controller")
	if bytes := host.sentUnder("/"+site.RunnersFolder) - host.sentUnder("/"+site.RunnersFolder+"editor-"); bytes > 0 {
		t.Errorf("%d bytes of the runners were downloaded unasked", bytes)
	}
}

func (h *host) sentUnder(folder string) (bytes int) {
	for _, d := range h.log() {
		if strings.HasPrefix(d.path, folder) {
			bytes += d.bytes
		}
	}
	return bytes
}

func TestRunnersWorkFromAStaticSubPathAndThenOffline(t *testing.T) {
	t.Parallel()
	files, err := suite.sources.Assemble(site.Options{Base: "/a/lab/"})
	if err != nil {
		t.Fatal(err)
	}
	static := http.StripPrefix("/a/lab", http.FileServerFS(asFS(files)))
	host := newHost(t, static)
	tab := openSolution(t, host.url+"a/lab/", withServiceWorker())
	tab.tolerate("404|net::ERR_|blob:null") // Pyodide says much about a spoilt file
	tab.paste("#judge-input", secondRound)
	programs := []string{"print(2, 0, 6)", "#include <stdio.h>\nint main() { puts(\"2 0 6\"); }"}

	for _, spoilt := range []string{"stress.wasm", "python.js", "pyodide.asm.wasm", "python_stdlib.zip"} {
		host.deploy(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.Contains(r.URL.Path, spoilt) {
				w.Header().Set("Cache-Control", "no-store")
				_, _ = w.Write([]byte("<p>Log in to use this network"))
			} else {
				static.ServeHTTP(w, r)
			}
		}))
		tab.runOnce(programs[0], "error", "Check the connection")
	}
	host.deploy(static)
	for _, program := range programs {
		tab.runOnce(program, "passed")
	}

	tab.wait("navigator.serviceWorker.controller")
	host.stop()
	tab.reload()
	for _, program := range programs {
		tab.runOnce(program, "passed")
	}
}

func TestRunnerWorksOnPlainHTTP(t *testing.T) {
	t.Parallel()
	tab := openSolution(t, strings.Replace(suite.url, "127.0.0.1", classroom, 1), withPhone(), withLanguages("ru"))
	tab.search(source(t, "columns.py", bugs[0].edits...), "failed", "Решение не проходит тест", "брать последний ход, а не первый.")
	tab.waitEditor()
}

func TestSiteWithoutRunnersOffersTheHunt(t *testing.T) {
	t.Parallel()
	files, err := suite.sources.WithoutRunners().Assemble(site.Options{})
	if err != nil {
		t.Fatal(err)
	}
	handler, err := server.New(asFS(files))
	if err != nil {
		t.Fatal(err)
	}
	tab := open(t, newHost(t, handler).url)
	tab.click("#open-solution")
	tab.waitContains("#solution-about", "built without npm")
	tab.paste("#solution", "print(1)")
	tab.click("#solution-run")
	tab.waitContains("#solution-result", "by hand")
	tab.click("#hunt-start")
	tab.waitFor("#hunt-next")
}

func TestLineNumbersFollowTheText(t *testing.T) {
	tab := open(t, "")
	tab.focus("#judge-input")
	tab.insert(tallestWell)
	tab.run(query("#judge-input") + ".scrollTop = 100")
	tab.wait(`((box) => box.scrollTop > 0 && Math.abs(box.previousSibling.scrollTop - box.scrollTop) < 2)(` + query("#judge-input") + `)`)
}
