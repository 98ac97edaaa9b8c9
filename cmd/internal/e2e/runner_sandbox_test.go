package e2e

import (
	"net/http"
	"strings"
	"testing"

	"boardlab/cmd/internal/site"
)

// intruder is Python with the whole of its worker's global scope. It tries each
// way to its own host and to another, and to the page's storage, and answers
// rightly only if all of the storage is shut.
func intruder(own, other string) string {
	return strings.NewReplacer("OWN", own, "OTHER", other).Replace(`
import js, sys
def shut(attempt):
    try: return attempt() is None
    except Exception: return True
def inherited(name):
    scope = js.self
    while True:
        scope = js.Object.getPrototypeOf(scope)
        if js.Object.hasOwn(scope, name): return js.Reflect.get(scope, name).bind(js.self)
def request(url):
    r = js.XMLHttpRequest.new()
    r.open("GET", url, False)
    r.send()
    return r.status
def nested(url):
    script = js.Blob.new(js.Array.of("fetch('" + url + "'); import('" + url + "')"))
    return js.Worker.new(js.URL.createObjectURL(script))
assert inherited("fetch") and inherited("importScripts") and js.XMLHttpRequest
for url in "OWNleak", "OTHERleak":
    assert shut(lambda: request(url)) and shut(lambda: inherited("importScripts")(url) or 1)
    shut(lambda: inherited("fetch")(url))
    shut(lambda: js.WebSocket.new(url.replace("http", "ws")))
    shut(lambda: js.EventSource.new(url))
    shut(lambda: js.FontFace.new("f", "url(" + url + ")").load())
    shut(lambda: js.Worker.new(url))
    shut(lambda: nested(url))
assert js.self.origin == "null" and shut(lambda: js.indexedDB.open("boardlab"))
shut(lambda: js.caches.open("leak"))
print(1, 0, 0, 0, 0)
`)
}

// sandboxHosts returns the page on a host that sends no headers, and a host of someone else's.
func sandboxHosts(t *testing.T) (own, other *host) {
	files, err := suite.sources.Assemble(site.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return newHost(t, http.FileServerFS(asFS(files))), newHost(t, http.NotFoundHandler())
}

func noLeaks(t *testing.T, hosts ...*host) {
	t.Helper()
	for _, h := range hosts {
		for _, d := range h.log() {
			if strings.Contains(d.path, "leak") {
				t.Errorf("the code reached %s", h.url)
			}
		}
	}
}

const (
	// A puzzle with no cascade, so that the intruder is not run again while its requests are under way.
	oneSquare = "2 2\naa\naa\n"

	// It gives the intruder's requests time to arrive.
	pause         = "import time\ntime.sleep(0.4)\nprint(1, 0, 0, 0, 0)"
	noLeakedCache = `caches.has("leak").then((found) => !found)`
)

func TestPastedCodeReachesNoNetworkAndNoStorage(t *testing.T) {
	t.Parallel()
	own, other := sandboxHosts(t)
	for range 2 {
		tab := openSolution(t, own.url)
		tab.tolerate("leak|Content Security Policy|404|fetch blob:")
		tab.paste("#judge-input", oneSquare)
		tab.runOnce(intruder(own.url, other.url), "passed")
		tab.runOnce(pause, "passed")
		tab.wait(noLeakedCache)
		own.deploy(suite.handler) // which sends headers
	}
	noLeaks(t, own, other)
}

func TestFirefoxConfinesPastedCodeAndRunsItOffline(t *testing.T) {
	t.Parallel()
	own, other := sandboxHosts(t)
	f := openFirefox(t, own.url)
	passes := func(source string) {
		t.Helper()
		f.paste("#judge-input", oneSquare)
		f.click("#open-solution")
		f.paste("#solution", source)
		f.wait(query("#solution-result") + `.dataset.state !== "passed"`)
		f.click("#solution-once")
		f.until("the run to end", 10*patience, func() bool {
			return f.eval("/passed|failed|error/.test("+query("#solution-result")+".dataset.state)") == true
		})
		if f.eval(query("#solution-result")+".dataset.state") != "passed" {
			t.Fatal(f.eval(query("#solution-result") + ".textContent"))
		}
	}
	passes(intruder(own.url, other.url))
	passes(pause)
	if f.eval(noLeakedCache) != true {
		t.Error("the code made a cache")
	}
	noLeaks(t, own, other)

	f.wait("navigator.serviceWorker.controller")
	own.stop()
	f.visit(own.url)
	passes("print(1, 0, 0, 0, 0)")
}
