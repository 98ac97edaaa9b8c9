package e2e

import (
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

// until polls a check, which also says what it saw. A fault ends the wait.
func (tab *tab) until(what string, check func() (done bool, saw string)) {
	tab.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(15 * time.Millisecond) {
		done, saw := check()
		if done {
			return
		}
		if time.Now().After(deadline) || len(tab.watcher.faults()) > 0 {
			notices, _ := attempt(tab, chromedp.Evaluate[string](query("#boot, #notices")+".innerText"))
			tab.t.Fatalf("gave up waiting for %s: %s\nthe page says: %q", what, saw, notices)
		}
	}
}

// wait waits until a JavaScript expression, or what its promise gives, is truthy.
func (tab *tab) wait(expression string) {
	tab.t.Helper()
	truth := chromedp.Evaluate[bool]("Promise.resolve("+expression+").then(Boolean)", chromedp.EvalAwaitPromise)
	tab.until(expression, func() (bool, string) {
		done, err := attempt(tab, truth)
		if err != nil {
			return false, err.Error()
		}
		return done, "it is false"
	})
}

// waitFor waits until an element exists.
func (tab *tab) waitFor(selector string) {
	tab.t.Helper()
	tab.wait(query(selector))
}

// waitText waits until an element's textContent is exactly want.
func (tab *tab) waitText(selector, want string) {
	tab.t.Helper()
	tab.waitString(query(selector)+".textContent", fmt.Sprintf("be %q", want), func(got string) bool { return got == want })
}

// waitContains waits until an element's textContent contains part.
func (tab *tab) waitContains(selector, part string) {
	tab.t.Helper()
	tab.waitString(query(selector)+".textContent", fmt.Sprintf("contain %q", part), func(got string) bool { return strings.Contains(got, part) })
}

// waitValue waits until a form control's value is exactly want.
func (tab *tab) waitValue(selector, want string) {
	tab.t.Helper()
	tab.waitString(query(selector)+".value", fmt.Sprintf("be %q", want), func(got string) bool { return got == want })
}

// waitString waits until a string expression is accepted, and returns it.
func (tab *tab) waitString(expression, should string, accept func(string) bool) (got string) {
	tab.t.Helper()
	tab.until(expression+" to "+should, func() (bool, string) {
		var err error
		if got, err = attempt(tab, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise)); err != nil {
			return false, err.Error()
		}
		return accept(got), fmt.Sprintf("it is %.2000q", got)
	})
	return got
}
