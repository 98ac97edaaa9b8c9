package fake

import (
	"errors"
	"slices"
	"time"

	"boardlab/app/internal/library"
)

// A Browser is what the tabs of one profile share.
type Browser struct {
	Local   Storage
	Blocked bool // whether its database refuses everything
	Longest int  // of a body that it takes, if not 0

	records map[string]record
	tabs    []*Tab
	clock   int64
}

type record struct{ head, body string }

// A Tab is a library.Host and a library.Database. It does nothing until the test
// says so, so that it can be closed at any moment.
type Tab struct {
	browser *Browser
	due     []func()
	retries []func()
	written func(head string, removed []string)
}

// Library returns an open library in a browser of its own.
func Library() *library.Library {
	_, l := new(Browser).NewTab()
	return l
}

// NewTab returns a tab with an open library.
func (b *Browser) NewTab() (*Tab, *library.Library) {
	t := &Tab{browser: b}
	b.tabs = append(b.tabs, t)
	l := library.New(t, t, &b.Local)
	l.Open()
	t.Settle()
	return t, l
}

// Settle lets every tab do all that it has begun.
func (b *Browser) Settle() {
	for slices.ContainsFunc(b.tabs, (*Tab).Step) {
		continue
	}
}

// Step does the next thing that is due, if there is any.
func (t *Tab) Step() bool {
	if len(t.due) == 0 {
		return false
	}
	do := t.due[0]
	t.due = t.due[1:]
	do()
	return true
}

// Settle does all that is due.
func (t *Tab) Settle() {
	for t.Step() {
		continue
	}
}

// Retry lets enough time pass for what failed to be tried again.
func (t *Tab) Retry() {
	run(&t.retries)
	t.Settle()
}

// Close drops all that the tab has begun, its transactions too.
func (t *Tab) Close() {
	t.browser.tabs = slices.DeleteFunc(t.browser.tabs, func(other *Tab) bool { return other == t })
}

// Now implements library.Host.
func (t *Tab) Now() time.Time {
	t.browser.clock++
	return time.UnixMilli(t.browser.clock)
}

// Later implements library.Host.
func (t *Tab) Later(d time.Duration, do func()) {
	if d > 2*time.Second {
		t.retries = append(t.retries, do)
	} else {
		t.due = append(t.due, do)
	}
}

// Redraw implements library.Host.
func (*Tab) Redraw() {}

var errRefused = errors.New("the database refused")

// transact does some work at one step, and reports it at another.
func (t *Tab) transact(fits bool, work func(), done func(error)) {
	t.Later(0, func() {
		err := errRefused
		if fits && !t.browser.Blocked {
			work()
			err = nil
		}
		t.Later(0, func() { done(err) })
	})
}

// Heads implements library.Database.
func (t *Tab) Heads(done func([]string, error)) {
	var heads []string
	t.transact(true, func() {
		for _, r := range t.browser.records {
			heads = append(heads, r.head)
		}
	}, func(err error) { done(heads, err) })
}

// Bodies implements library.Database.
func (t *Tab) Bodies(keys []string, done func([]string, error)) {
	var bodies []string
	t.transact(true, func() {
		for _, key := range keys {
			bodies = append(bodies, t.browser.records[key].body)
		}
	}, func(err error) { done(bodies, err) })
}

// Write implements library.Database.
func (t *Tab) Write(key, head, body string, remove []string, done func(error)) {
	b, remove := t.browser, slices.Clone(remove)
	t.transact(b.Longest == 0 || len(body) <= b.Longest, func() {
		if b.records == nil {
			b.records = map[string]record{}
		}
		for _, old := range remove {
			delete(b.records, old)
		}
		if key == "" {
			head = ""
		} else {
			b.records[key] = record{head, body}
		}
		for _, other := range b.tabs {
			if other != t {
				other.Later(0, func() { other.written(head, remove) })
			}
		}
	}, done)
}

// Watch implements library.Database.
func (t *Tab) Watch(written func(head string, removed []string)) { t.written = written }
