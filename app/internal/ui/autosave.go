package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/store"
	"boardlab/app/internal/usercode/session"
	"boardlab/app/internal/workspace"
)

// autosave stores the workspace soon after each change, and at once when the
// page is hidden or left.
type autosave struct {
	workspace *workspace.Workspace
	solution  *session.Session
	host      *host
	address   *addressBar
	store     store.Store

	timer   *time.Timer   // of the save that is due
	changed time.Time     // first since the last save
	cost    time.Duration // of the last one
	failed  bool
}

// resume gives a new workspace the saved work and the link in the address bar,
// and starts saving it.
func resume(w *workspace.Workspace, solution *session.Session, h *host, address *addressBar) *autosave {
	a := &autosave{workspace: w, solution: solution, host: h, address: address}
	a.store = store.Store{Tab: browser.SessionStorage, Shared: browser.LocalStorage, Now: time.Now}

	work, history, found := a.store.Load(address.written)
	if found {
		w.Restore(work, history)
		solution.Restore(work.Solutions)
	}
	// After a reload the address may be a moment older than the work.
	if address.written != work.Address {
		w.Navigate(address.written)
	}
	w.OfferEarlier(a.store.Earlier())

	browser.Listen(h.ctx, app.Window(), "pagehide", func(app.Event) { a.save() })
	browser.Listen(h.ctx, browser.Document(), "visibilitychange", func(app.Event) { a.save() })
	return a
}

// schedule waits for a pause, so that a save seldom falls inside a stroke. It
// waits longer where saving is slow, as in a long game.
func (a *autosave) schedule() {
	const pause, latest, share = 250 * time.Millisecond, 2 * time.Second, 30
	switch wait := max(pause, share*a.cost); {
	case a.timer == nil:
		a.timer, a.changed = a.host.quietly(wait, a.save), time.Now()
	case time.Since(a.changed) < latest:
		a.timer.Reset(wait)
	}
}

func (a *autosave) save() {
	if a.timer != nil {
		a.timer.Stop()
		a.timer = nil
	}
	start := time.Now()
	work, history := a.workspace.Save()
	work.Address = a.address.written
	a.solution.Save(&work)
	failed := a.store.Save(work, history) != nil
	if failed && !a.failed && work.Edited {
		a.failed = true
		a.host.act(a.host.ctx, func() { a.host.Announce(cannotSave.With()) })
	}
	a.cost = time.Since(start)
}
