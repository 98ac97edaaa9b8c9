package ui

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/library"
	"boardlab/app/internal/store"
	"boardlab/app/internal/usercode/session"
	"boardlab/app/internal/workspace"
)

// autosave stores what the tab has open soon after each change. When the page is
// hidden or left, it stores that at once, and the history too.
type autosave struct {
	workspace *workspace.Workspace
	solution  *session.Session
	host      *host
	address   *addressBar
	store     store.Store

	timer   *time.Timer   // of the save that is due
	changed time.Time     // first since the last save
	cost    time.Duration // of the last one
	failing bool
}

// resume gives a new workspace the saved work and the link in the address bar,
// and starts saving it.
func resume(w *workspace.Workspace, solution *session.Session, h *host, address *addressBar) *autosave {
	a := &autosave{workspace: w, solution: solution, host: h, address: address}
	a.store = store.Store{Tab: browser.SessionStorage, Shared: browser.LocalStorage}
	boards := w.Library()
	boards.TakeSpares()

	saved, found := a.store.Load()
	if found {
		w.Restore(saved)
		solution.Restore(saved.Work.Solutions)
	}
	at := address.accept()
	w.Arrive(at.fragment, at.visit, saved)

	h.quietly(0, func() { // after the first answer
		boards.Open()
		a.migrate()
	})
	browser.Listen(h.ctx, app.Window(), "pagehide", func(app.Event) { a.leave() })
	browser.Listen(h.ctx, browser.Document(), "visibilitychange", func(app.Event) {
		if browser.Document().Get("hidden").Bool() {
			a.leave()
		} else {
			a.schedule()
		}
	})
	browser.Listen(h.ctx, app.Window(), "pageshow", func(e app.Event) {
		if e.Get("persisted").Truthy() { // it has heard nothing from other tabs meanwhile
			h.quietly(0, boards.Open)
		}
	})
	browser.Listen(h.ctx, app.Window(), "storage", func(e app.Event) {
		if e.Get("newValue").Truthy() && strings.HasPrefix(e.Get("key").String(), library.SparePrefix) {
			h.quietly(0, boards.TakeSpares)
		}
	})
	return a
}

// migrate moves what the first stored format holds into the library.
func (a *autosave) migrate() {
	all, forget := a.store.Version1(time.Now())
	if len(all) == 0 {
		return
	}
	for _, saved := range all {
		a.workspace.Migrate(saved)
		a.solution.Migrate(saved.Work)
	}
	a.workspace.Library().WhenWritten(func() {
		if a.store.HandOn() == nil && a.save() == nil {
			forget()
		}
	})
	a.host.Redraw()
}

// schedule waits for a pause, so that a save seldom falls inside a stroke. It
// waits longer where saving is slow, as in a long game.
func (a *autosave) schedule() {
	const pause, latest, share = 250 * time.Millisecond, 2 * time.Second, 30
	switch wait := max(pause, share*a.cost); {
	case a.timer == nil:
		a.timer, a.changed = a.host.quietly(wait, func() { _ = a.save() }), time.Now()
	case time.Since(a.changed) < latest:
		a.timer.Reset(wait)
	}
}

// save is final in a hidden tab, which may be discarded with no more notice.
func (a *autosave) save() error { return a.write(browser.Document().Get("hidden").Bool()) }

func (a *autosave) leave() {
	a.workspace.Library().Leave()
	_ = a.write(true) // there is nobody to tell
}

// write stores the work. A final write is newer than any address, and has the history too.
func (a *autosave) write(final bool) error {
	if a.timer != nil {
		a.timer.Stop()
		a.timer = nil
	}
	start := time.Now()
	work := a.workspace.Save()
	work.Address = a.address.written.fragment
	if final {
		work.Visit = a.address.wanted.visit
	}
	a.solution.Save(&work)
	err := a.store.Save(work)
	a.cost = time.Since(start)
	if final {
		a.store.SaveHistory(a.workspace.SaveHistory())
	}

	if err != nil { // nothing else would notice that there is room again
		a.timer = a.host.quietly(3*time.Second, func() { _ = a.save() })
	}
	if failing := err != nil && work.Edited; failing != a.failing {
		a.failing = failing
		a.host.Redraw()
	}
	return err
}
