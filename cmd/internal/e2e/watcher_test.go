package e2e

import (
	"cmp"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// A watcher records what a tab does, and what it should not have done.
type watcher struct {
	mu        sync.Mutex
	hosts     []string
	tolerated []*regexp.Regexp
	found     []string
	requested []string
	panicking bool // what the page prints next is a stack trace
}

func (w *watcher) record(event any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		w.fault("uncaught exception: " + (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error())
	case *runtime.EventConsoleAPICalled:
		w.printed(e)
	case *log.EventEntryAdded: // failed loads, breaches of the policy, workers' errors
		if e.Entry.Level == log.EntryLevelError {
			w.fault("browser error: " + e.Entry.Text + " " + e.Entry.URL)
		}
	case *network.EventRequestWillBeSent:
		w.requested = append(w.requested, e.Request.URL)
		if host := hostOf(e.Request.URL); host != "" && !slices.Contains(w.hosts, host) {
			w.fault("request to another host: " + e.Request.URL)
		}
	}
}

func (w *watcher) fault(text string) {
	w.found = append(w.found, text)
	w.panicking = false
}

func (w *watcher) printed(e *runtime.EventConsoleAPICalled) {
	var parts []string
	for _, arg := range e.Args {
		var s string
		if json.Unmarshal(arg.Value, &s) != nil {
			s = cmp.Or(arg.Description, string(arg.Value))
		}
		parts = append(parts, s)
	}
	switch text := strings.Join(parts, " "); {
	case e.Type == "error" || e.Type == "assert":
		w.fault("console error: " + text)
	case strings.HasPrefix(text, "panic: ") || strings.HasPrefix(text, "fatal error: "):
		w.fault("Go " + text)
		w.panicking = true
	case w.panicking:
		w.found[len(w.found)-1] += "\n" + text
	}
}

// hostOf is empty for blob: and data: URLs.
func hostOf(address string) string {
	address, _, _ = strings.Cut(address, "#")
	u, err := url.Parse(address)
	if err != nil {
		return address
	}
	return u.Host
}

func (w *watcher) allowHostOf(address string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.hosts = append(w.hosts, hostOf(address))
}

func (w *watcher) tolerate(pattern string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.tolerated = append(w.tolerated, regexp.MustCompile(pattern))
}

func (w *watcher) faults() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(w.found), func(fault string) bool {
		return slices.ContainsFunc(w.tolerated, func(r *regexp.Regexp) bool { return r.MatchString(fault) })
	})
}

func (w *watcher) requests() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.requested)
}
