package ui

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
)

// An addressBar keeps the address equal to the link to what is shown. It marks
// each entry of the history that it writes, which tells Back and a reload from
// the opening of a link.
type addressBar struct {
	host    *host
	written address // as last written or accepted
	wanted  address
	visits  int
	limiter rateLimiter
	timer   *time.Timer // of a write that had to wait
}

type address struct {
	fragment string
	visit    int // the entry's mark
}

func currentAddress() address { return address{browser.Fragment(), browser.Visit()} }

func newVisit() int { return 1 + rand.IntN(math.MaxInt32) }

func newAddressBar(h *host) *addressBar {
	// Back changes the board, and should not scroll.
	app.Window().Get("history").Set("scrollRestoration", "manual")
	return &addressBar{host: h}
}

// accept returns the address that the user has gone to.
func (a *addressBar) accept() address {
	a.written = currentAddress()
	if a.wanted = a.written; a.wanted.visit == 0 {
		a.wanted.visit = newVisit()
	}
	return a.written
}

// show writes a fragment, now or soon. A new count of visits makes it a new
// entry in the history, so that Back returns to the old one.
func (a *addressBar) show(fragment string, visits int) {
	isVisit := visits != a.visits && fragment != a.wanted.fragment && a.wanted.fragment != ""
	a.visits = visits
	if isVisit {
		a.flush()
		a.wanted = address{fragment, newVisit()}
		if !a.write(true) {
			a.wanted.visit = a.written.visit
		}
		return
	}
	a.wanted.fragment = fragment
	if wait := a.limiter.wait(); wait > 0 {
		a.flushAfter(wait)
	} else {
		a.flush()
	}
}

func (a *addressBar) flush() {
	if a.wanted != a.written {
		a.write(false)
	}
}

func (a *addressBar) flushAfter(wait time.Duration) {
	if a.timer == nil && a.wanted != a.written {
		a.timer = a.host.quietly(wait, func() {
			a.timer = nil
			a.flush()
		})
	}
}

// write does nothing if the user has just gone elsewhere, and tries again later
// if the browser refuses.
func (a *addressBar) write(push bool) (written bool) {
	if currentAddress() != a.written {
		return false
	}
	a.limiter.take()
	if browser.WriteHistory(a.wanted.fragment, a.wanted.visit, push) != nil {
		a.flushAfter(time.Second)
		return false
	}
	a.written = currentAddress()
	return true
}

// Browsers punish a page that rewrites its address often, Safari at 100 times
// in 30 seconds. A burst goes through at once; after it, changes are merged.
const (
	addressInterval = 400 * time.Millisecond
	addressBurst    = 24
)

// A rateLimiter spaces out writes of the address.
type rateLimiter struct {
	busyUntil time.Time // if the writes so far had taken an interval each
}

func (l *rateLimiter) backlog() time.Duration { return max(time.Until(l.busyUntil), 0) }
func (l *rateLimiter) wait() time.Duration    { return l.backlog() - addressBurst*addressInterval }

// take counts no debt, so that a flurry of visits does not leave the address behind for long.
func (l *rateLimiter) take() {
	l.busyUntil = time.Now().Add(min(l.backlog(), addressBurst*addressInterval) + addressInterval)
}
