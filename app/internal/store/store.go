// Package store keeps what a tab has open through a reload, and hands it on to
// new tabs. It holds no only copy: the user's boards and programs are in
// package library.
//
// A tab's session storage, which outlives a reload or a discarded tab, holds its
// work and its history. The shared local storage holds the work of the tab that
// was used last. Both answer at once, so the first answer waits for no database.
package store

import (
	"encoding/json"
	"errors"
)

const (
	workKey    = "boardlab.v2.work"
	historyKey = "boardlab.v2.history"
	latestKey  = "boardlab.v2.latest"
)

// Storage is a browser's localStorage or sessionStorage.
type Storage interface {
	Get(key string) string // "" if there is none
	Set(key, value string) error
	Remove(key string)
	Keys() []string
}

// A Store belongs to one tab.
type Store struct {
	Tab, Shared Storage

	shared string // the work as this tab last shared it
}

// Saved is what a tab starts with.
type Saved struct {
	Work    Work
	History History
	Own     bool // whether this tab saved it; if not, it is a copy of another's
}

// Load returns what the tab saved, or else a copy of the latest work of any tab.
func (s *Store) Load() (saved Saved, found bool) {
	if decode(s.Tab.Get(workKey), &saved.Work) {
		s.shared, saved.Own = forOthers(saved.Work), true
		decode(s.Tab.Get(historyKey), &saved.History)
		return saved, true
	}
	if decode(s.Tab.Get(v1WorkKey), &saved.Work) {
		saved.Own = true
		decode(s.Tab.Get(v1HistoryKey), &saved.History)
		return saved, true
	}
	if !decode(s.Shared.Get(latestKey), &saved.Work) {
		records := s.version1Records()
		if len(records) == 0 {
			return Saved{}, false
		}
		saved.Work = records[0].Work
	}
	saved.Work.Edited, saved.Work.Visit = false, 0
	for i := range saved.Work.Documents {
		saved.Work.Documents[i].Copy = true
	}
	for i := range saved.Work.Solutions {
		saved.Work.Solutions[i].Copy = true
	}
	return saved, true
}

// Save stores the work. Any stored history no longer leads to it, and goes.
func (s *Store) Save(work Work) error {
	text := encode(work)
	s.Tab.Remove(historyKey)
	errTab := s.Tab.Set(workKey, text)
	if work.Visit != 0 {
		text = forOthers(work)
	}
	if !work.Edited || text == s.shared {
		return errTab
	}
	errShared := s.Shared.Set(latestKey, text)
	if errShared == nil {
		s.shared = text
	}
	return errors.Join(errTab, errShared)
}

// forOthers leaves out the mark of a tab that is being left, or a mere reload would
// make its work the latest.
func forOthers(work Work) string {
	work.Visit = 0
	return encode(work)
}

// SaveHistory stores as many of the nearest changes as there is room for.
func (s *Store) SaveHistory(h History) {
	for s.Tab.Set(historyKey, encode(h)) != nil && len(h.Past)+len(h.Future) > 0 {
		h = History{nearest(h.Past), nearest(h.Future)}
	}
}

// nearest returns the last three quarters of some changes.
func nearest(changes []Change) []Change { return changes[len(changes)-len(changes)*3/4:] }

func encode(value any) string {
	text, _ := json.Marshal(value) // the format has only strings and numbers
	return string(text)
}

func decode(text string, into any) bool { return json.Unmarshal([]byte(text), into) == nil }
