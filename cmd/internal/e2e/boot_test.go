package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
)

// waitBootSays waits until the loading screen visibly says one thing and not another.
func (tab *tab) waitBootSays(want, not string) {
	tab.t.Helper()
	tab.waitString(query("#boot")+".innerText", fmt.Sprintf("say %q and not %q", want, not), func(got string) bool {
		return strings.Contains(got, want) && !strings.Contains(got, not)
	})
}

// servedApp returns the app as the server sends it in an encoding.
func servedApp(encoding string) []byte {
	request := httptest.NewRequest(http.MethodGet, "/web/app.wasm", nil)
	request.Header.Set("Accept-Encoding", encoding)
	response := httptest.NewRecorder()
	suite.handler.ServeHTTP(response, request)
	return response.Body.Bytes()
}

// The host here is as unhelpful as can be: no length, and no media type.
func TestLoaderShowsTrueProgress(t *testing.T) {
	t.Parallel()
	packed := servedApp("gzip")
	resume := make(chan struct{})
	host := newHost(t, intercept("/web/app.wasm", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(packed[:len(packed)/2])
		_ = http.NewResponseController(w).Flush()
		select {
		case <-resume:
			_, _ = w.Write(packed[len(packed)/2:])
		case <-r.Context().Done():
		}
	}))
	tab := newTab(t)
	tab.visit(host.url)
	tab.waitBootSays("Loading", "загружается")
	tab.run("window.bar = " + query("#boot progress"))
	tab.wait("bar.checkVisibility() && bar.position > 0.3 && bar.position < 0.7")

	close(resume)
	tab.waitAnyAnswer()
	tab.wait(fmt.Sprintf("bar.value === %d && bar.position === 1 && !bar.isConnected", len(servedApp("identity"))))
}

func TestFailedLoadIsReportedAndKeepsTheLink(t *testing.T) {
	t.Parallel()
	const fragment = "#v1-whatever-it-holds"
	whole := servedApp("identity")
	for name, handler := range map[string]http.Handler{
		"no app":     intercept("/web/app.wasm", http.NotFound),
		"no runtime": intercept("/wasm_exec.js", http.NotFound),
		"no script":  intercept("/app.js", http.NotFound),
		"a captive portal": intercept("/web/app.wasm", func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprint(w, "<html>Please log in")
		}),
		"a dropped connection": intercept("/web/app.wasm", func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "application/wasm")
			_, _ = w.Write(whole[:len(whole)/4])
			panic(http.ErrAbortHandler)
		}),
	} {
		t.Run(name, func(t *testing.T) {
			host := newHost(t, handler)
			tab := newTab(t)
			tab.tolerate("Failed to load resource|Refused to execute script")
			tab.visit(host.url + fragment)
			tab.waitBootSays("could not load", "Loading")
			if got := tab.url(); got != host.url+fragment {
				t.Errorf("the address is now %s", got)
			}
			if name == "no app" {
				host.deploy(suite.handler)
				tab.reloadBy(func() { tab.click("#boot-reload") })
			}
		})
	}
}

func TestLoaderSpeaksTheUsersLanguage(t *testing.T) {
	t.Parallel()
	const english, russian = "could not load", "Не удалось загрузить"
	tab := newTab(t, withLanguages("uk", "ru-RU", "en"), withScript("delete window.WebAssembly"))
	tab.visit("")
	tab.waitBootSays(russian, english)

	tab.run(`localStorage.setItem("boardlab.lang", "en")`)
	tab.click("#boot-reload")
	tab.waitBootSays(english, russian)
}

func TestPageWithoutScriptsSaysSo(t *testing.T) {
	t.Parallel()
	tab := newTab(t)
	call(tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	tab.visit("")
	tab.waitBootSays("needs JavaScript", "Loading")
	tab.waitBootSays("нужен JavaScript", "Reload")
}

func TestStoppedAppIsReportedAndKeepsTheBoard(t *testing.T) {
	t.Parallel()
	// onclick is go-app's Go function, which reads its first argument's target.
	for name, script := range map[string]string{
		"a panic": `onclick()`,
		"a trap":  `onclick({ get target() { throw new Error("trap") } })`,
	} {
		t.Run(name, func(t *testing.T) {
			tab := open(t, "")
			tab.tolerate("Go panic|trap|already exited")
			link := tab.pasteSmallBoard()

			tab.run("setTimeout(() => {" + script + "})")
			tab.waitBootSays("has stopped", "could not load")
			if got := tab.url(); got != link {
				t.Errorf("the address went from %s to %s", link, got)
			}
			tab.reloadBy(func() { tab.click("#boot-reload") })
			tab.waitSmallBoard()
		})
	}
}

func TestAppSurvivesBlockedSiteData(t *testing.T) {
	t.Parallel()
	tab := open(t, "", withScript(`
		const get = () => { throw new DOMException("Access is denied", "SecurityError") };
		for (const name of ["localStorage", "sessionStorage", "caches"]) Object.defineProperty(window, name, { get, configurable: true });
		Object.defineProperty(navigator, "serviceWorker", { get });
		window.BroadcastChannel = function () { get() };`))
	tab.pasteSmallBoard()
	tab.reload()
	tab.waitSmallBoard()
}

func TestAppSurvivesOddAddresses(t *testing.T) {
	t.Parallel()
	tab := open(t, suite.url+"index.html?from=chat#abc%zz")
	tab.pasteSmallBoard()
	tab.visit(suite.url + "?from=chat#100%")
	tab.waitString(query("#notices")+".textContent", "report the bad link", func(got string) bool { return got != "" })
	tab.pasteSmallBoard()
}
