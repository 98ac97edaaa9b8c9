package workspace

import (
	"slices"

	"boardlab/app/internal/library"
	"boardlab/app/internal/store"
)

// Migrate adds the boards of a tab that had no library to it: those that were
// open, and those that only Undo or Redo could bring back.
func (w *Workspace) Migrate(saved store.Saved) {
	documents := slices.Clone(saved.Work.Documents)
	for _, steps := range [][]store.Change{saved.History.Past, saved.History.Future} {
		later := map[string]store.Document{}
		for _, s := range saved.Work.Documents {
			later[s.Puzzle] = s
		}
		for _, step := range slices.Backward(steps) {
			s := step.Document
			if !isVersionOf(s, later[s.Puzzle]) {
				documents = append(documents, s)
			}
			later[s.Puzzle] = s
		}
	}
	for i, s := range documents {
		d := w.restoreDocument(s, nil)
		inHunt := slices.ContainsFunc(saved.Work.Hunts, func(h store.Hunt) bool { return slices.Contains(h.Tests, s.Board) })
		supplied := (w.exampleOf(d) >= 0 || inHunt) && s.Text == "" && d.title == "" && d.timeline == nil
		if d.puzzle == nil || supplied || !hasInk(d.text) || d.damagedLink != "" {
			continue
		}
		e := d.entry()
		e.Time = saved.Work.Time.UnixMilli() - int64(i)
		w.library.Add(e, s)
	}
}

// isVersionOf reports whether a document is the same board a stroke or a move
// away from another.
func isVersionOf(a, b store.Document) bool {
	if a.Turn != "" || b.Turn != "" {
		return a.Turn != "" && b.Turn != "" && 2*library.SharedEnds(string(a.Timeline), string(b.Timeline)) > len(a.Timeline)
	}
	const stroke = 4 // cells
	if len(a.Board) != len(b.Board) || a.Board == "" || a.Title != b.Title {
		return false
	}
	differing := 0
	for i := range len(a.Board) {
		if a.Board[i] != b.Board[i] {
			differing++
		}
	}
	return differing <= stroke
}
