package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
)

// Browsers punish a page that rewrites its address often, Safari at 100 times
// in 30 seconds. A burst goes through at once; after it, changes are merged.
const (
	addressInterval = 400 * time.Millisecond
	addressBurst    = 24
)

type addressBar struct {
	fragment string    // as last written or read
	paidUp   time.Time // when the writes so far would be over, at one an interval
	waiting  bool
}

func (a *addressBar) debt() time.Duration { return max(time.Until(a.paidUp), 0) }

// updateAddress makes the address the link to what is shown, now or soon.
func (p *Page) updateAddress() {
	a := &p.address
	wait := a.debt() - addressBurst*addressInterval
	switch {
	case a.waiting:
	case wait <= 0:
		p.writeAddress()
	default:
		a.waiting = true
		time.AfterFunc(wait, func() {
			a.waiting = false
			p.writeAddress()
		})
	}
}

func (p *Page) writeAddress() {
	a, fragment := &p.address, p.view.Fragment()
	if fragment == a.fragment {
		return
	}
	a.paidUp = time.Now().Add(a.debt() + addressInterval)
	address := app.Window().URL()
	address.Fragment, address.RawFragment = fragment, ""
	p.ctx.Page().ReplaceURL(address)
	a.fragment = browser.Fragment()
}

func (p *Page) copyLink() {
	p.writeAddress()
	done := linkCopied
	if browser.OnLoopback() {
		done = linkIsLocal
	}
	p.copy(app.Window().URL().String(), done)
}
