package library_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"boardlab/app/internal/fake"
	"boardlab/app/internal/library"
)

func keep(l *library.Library, slot *library.Slot, text string) *library.Slot {
	l.Keep(slot, library.Entry{Digest: library.Digest(text)}, func() any { return text })
	return slot
}

// holds checks the titles and bodies that a new tab finds, the latest first.
func holds(t *testing.T, browser *fake.Browser, want ...string) {
	t.Helper()
	browser.Settle()
	tab, l := browser.NewTab()
	defer tab.Close()
	var got []string
	for _, e := range l.Entries() {
		l.Read(e.Key, func(e *library.Entry, body json.RawMessage) {
			got = append(got, e.Title+strings.Trim(string(body), `"`))
		})
		tab.Settle()
	}
	if !slices.Equal(got, want) {
		t.Errorf("the library holds %q, want %q", got, want)
	}
}

func TestATabThatClosesAtAnyMomentLosesNothing(t *testing.T) {
	for steps := range 25 {
		browser := new(fake.Browser)
		tab, l := browser.NewTab()
		slot, doomed := keep(l, new(library.Slot), "a1"), keep(l, new(library.Slot), "b")
		for _, act := range []func(){func() { keep(l, slot, "a2") }, func() { l.Discard(doomed) }, func() { keep(l, slot, "a3") }} {
			for range steps / 3 {
				tab.Step()
			}
			act()
		}
		for range steps % 3 {
			tab.Step()
		}
		l.Leave()
		tab.Close()
		holds(t, browser, "a3")
		if keys := browser.Local.Keys(); len(keys) > 0 {
			t.Errorf("the spare storage still has %q", keys)
		}
	}
}

func TestAFullDatabaseIsReportedWhileItLastsAndLosesNothing(t *testing.T) {
	browser := &fake.Browser{Longest: 10, Local: fake.Storage{Longest: 1}}
	tab, l := browser.NewTab()
	slot := keep(l, new(library.Slot), "short")
	tab.Settle()
	keep(l, slot, "far too long to fit")
	keep(l, new(library.Slot), "other")
	tab.Settle()
	tab.Retry()
	if !l.Failing() || len(l.Entries()) != 2 {
		t.Errorf("failing: %v, with %d entries", l.Failing(), len(l.Entries()))
	}
	holds(t, browser, "other", "short")

	browser.Longest = 0
	if tab.Retry(); l.Failing() {
		t.Error("it is still failing")
	}
	holds(t, browser, "other", "far too long to fit")
}

func TestWhatABlockedDatabaseRefusedOutlivesTheTab(t *testing.T) {
	browser := &fake.Browser{Blocked: true}
	tab, l := browser.NewTab()
	slot := keep(l, new(library.Slot), "a1")
	tab.Settle()
	keep(l, slot, "a2")
	tab.Settle()
	tab.Close()
	holds(t, browser, "a2")
	browser.Blocked = false
	holds(t, browser, "a2")
}

func TestOtherTabsSeeARenamingADeletionAndItsUndoing(t *testing.T) {
	browser := new(fake.Browser)
	_, l := browser.NewTab()
	_, other := browser.NewTab()
	a, b := keep(l, new(library.Slot), "a"), keep(l, new(library.Slot), "b")
	for _, step := range []struct {
		do   func()
		want []string
	}{
		{func() { l.Rename(a.Key, "first ") }, []string{"b", "first a"}},
		{func() { other.Delete(a.Key) }, []string{"b"}},
		{func() { other.Delete(b.Key) }, nil},
		{other.Undelete, []string{"b"}},
		{other.Undelete, []string{"b", "first a"}},
	} {
		step.do()
		holds(t, browser, step.want...)
		if len(l.Entries()) != len(step.want) || len(other.Entries()) != len(step.want) {
			t.Errorf("the tabs list %d and %d entries, want %q", len(l.Entries()), len(other.Entries()), step.want)
		}
	}
}

func TestAFileTakesEverythingToAnotherBrowser(t *testing.T) {
	home, school := &fake.Browser{Longest: 10}, new(fake.Browser)
	tab, l := home.NewTab()
	keep(l, new(library.Slot), "a")
	keep(l, new(library.Slot), "one that was refused")
	tab.Settle()
	var file []byte
	l.Export(func(content []byte, whole bool) {
		if whole && library.IsFile(content) {
			file = content
		}
	})
	tab.Settle()

	_, other := school.NewTab()
	for _, bad := range []string{string(file[:len(file)-9]), "{}", `{"boardlabLibrary":3}`, `{"boardlabLibrary":2,"records":[{}]}`} {
		if _, _, err := other.Import([]byte(bad)); err == nil || len(other.Entries()) > 0 {
			t.Errorf("%q is loaded", bad)
		}
	}
	for _, want := range []int{2, 0} {
		if added, total, err := other.Import(file); added != want || total != 2 || err != nil {
			t.Errorf("%d of %d are added, want %d: %v", added, total, want, err)
		}
	}
	holds(t, school, "one that was refused", "a")
}
