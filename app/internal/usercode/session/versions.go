package session

import (
	"encoding/json"
	"strings"

	"boardlab/app/internal/library"
	"boardlab/app/internal/store"
	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/workspace"
	"boardlab/solver/own"
)

// The library keeps each version of the code that was run, and each that was
// replaced or left without a run. Typing changes the latest version until it is run.

func entryOf(puzzle string, source protocol.Source) library.Entry {
	return library.Entry{
		Puzzle: puzzle, Digest: library.Digest(puzzle, string(source.Language), source.Text),
		Code: library.Code{Language: string(source.Language), Lines: strings.Count(strings.TrimSpace(source.Text), "\n") + 1},
	}
}

func saved(puzzle string, source protocol.Source) store.Solution {
	return store.Solution{Puzzle: puzzle, Text: source.Text, Language: string(source.Language), Chosen: source.Chosen}
}

func restored(s store.Solution) protocol.Source {
	return protocol.Source{Text: s.Text, Language: protocol.Language(s.Language).Spec().Language, Chosen: s.Chosen}
}

// keepVersion puts a puzzle's new source into the library.
func (s *Session) keepVersion(puzzle string, old, source protocol.Source) {
	kept, slot, e := s.workspace.Library(), s.slots[puzzle], entryOf(puzzle, source)
	if !isTyped(old.Text, source.Text) {
		slot = library.Slot{}
	}
	switch same := kept.Like(e); {
	case strings.TrimSpace(source.Text) == "":
		slot = library.Slot{}
	case same == nil:
		if was := kept.Entry(slot.Key); was != nil && !slot.Copy {
			e.Title = was.Title
		}
		kept.Keep(&slot, e, func() any { return saved(puzzle, source) })
	case same.Key != slot.Key:
		kept.Discard(&slot) // the typing has been taken back
		slot = library.Slot{Key: same.Key, Copy: true}
	}
	s.slots[puzzle] = slot
}

// isTyped reports whether a change is small enough to have lost nothing worth keeping.
func isTyped(old, text string) bool {
	const letter, line = 4, 120 // bytes
	shared := library.SharedEnds(old, text)
	removed, added := len(old)-shared, len(text)-shared
	return removed == 0 || added <= letter && removed <= line && removed <= shared
}

// closeVersion makes the next change to a puzzle's source a new version.
func (s *Session) closeVersion(puzzle string) {
	s.slots[puzzle] = library.Slot{Key: s.slots[puzzle].Key, Copy: true}
}

// keepOutcome notes how a run ended beside its version.
func (s *Session) keepOutcome(order protocol.Order, report protocol.Report) {
	kept := s.workspace.Library()
	same := kept.Like(entryOf(order.Puzzle, order.Source))
	if same == nil || report.State == protocol.Idle && same.Code.State != "" {
		return
	}
	e, slot := *same, library.Slot{Key: same.Key, Copy: true}
	e.Code.State, e.Code.English, e.Code.Russian = string(report.State), report.Headline.English, report.Headline.Russian
	kept.Keep(&slot, e, func() any { return saved(order.Puzzle, order.Source) })
	if s.slots[order.Puzzle].Key == same.Key {
		s.slots[order.Puzzle] = slot
	}
}

// Entry returns the key of the version that is shown, if it has one.
func (s *Session) Entry() string { return s.slots[s.workspace.Puzzle().Spec().Name].Key }

// OpenVersion turns to the puzzle of the library's entry, and makes that its source.
func (s *Session) OpenVersion(key string) {
	s.workspace.Library().Read(key, func(_ *library.Entry, body json.RawMessage) {
		var version store.Solution
		if json.Unmarshal(body, &version) != nil {
			s.host.Announce(cannotOpen.With())
			return
		}
		name, role, isHelper := strings.Cut(version.Puzzle, "/")
		if puzzle := workspace.Named(name); puzzle != nil {
			s.workspace.Choose(puzzle)
		}
		if isHelper && name == own.Name {
			s.closeVersion(version.Puzzle)
			s.keepHelper(own.Role(role), restored(version))
		} else {
			s.replace(restored(version))
		}
	})
}

// Migrate adds the sources of a tab that had no library to it.
func (s *Session) Migrate(work store.Work) {
	for _, one := range work.Solutions {
		if strings.TrimSpace(one.Text) != "" {
			e := entryOf(one.Puzzle, restored(one))
			e.Time = work.Time.UnixMilli()
			s.workspace.Library().Add(e, one)
		}
	}
}
