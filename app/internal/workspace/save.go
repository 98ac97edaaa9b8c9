package workspace

import (
	"maps"
	"slices"

	"boardlab/app/internal/store"
	"boardlab/solver"
)

// longestSaved is the most bytes of text and turns that a document has in a
// tab's storage, which holds about 5 MB. The library has the whole of a longer one.
const longestSaved = 512 << 10

// Save returns what the tab has open.
func (w *Workspace) Save() store.Work {
	work := store.Work{Shown: w.shown.Spec().Name, Settings: maps.Clone(w.settings), Edited: w.edited}
	if p := w.task.position; !p.IsZero() {
		work.Task = store.Document{Puzzle: p.Puzzle.Spec().Name, Board: p.Text(), Title: w.task.title}
	}
	for _, puzzle := range Puzzles() {
		work.Documents = append(work.Documents, w.documents[puzzle].saveForTab(nil))
		if h := w.hunts[puzzle]; h != nil {
			saved := store.Hunt{Puzzle: puzzle.Spec().Name, Outputs: h.outputs(), Resting: h.resting}
			for _, test := range h.tests {
				saved.Tests = append(saved.Tests, test.Text())
			}
			work.Hunts = append(work.Hunts, saved)
		}
	}
	return work
}

// SaveHistory returns all that can be undone or redone.
func (w *Workspace) SaveHistory() store.History {
	return store.History{Past: w.saveSteps(w.history.past), Future: w.saveSteps(w.history.future)}
}

// saveSteps goes from the nearest step, and saves each timeline against the one before.
func (w *Workspace) saveSteps(steps []undoStep) []store.Change {
	saved, bases := make([]store.Change, len(steps)), map[solver.Puzzle]Timeline{}
	hasPrograms := map[*place]bool{w.documents[Own].place: true}
	for i, s := range slices.Backward(steps) {
		saved[i] = store.Change{Shown: s.shown.Spec().Name, Title: s.title, Output: s.output, Bot: s.bot, Hiding: s.hiding}
		if d := s.before; d.puzzle != nil {
			saved[i].Document = d.saveForTab(bases[d.puzzle])
			if problem := saved[i].Document.Problem; problem != nil && d.place != nil {
				if problem.Programs = d.place.programs; hasPrograms[d.place] {
					problem.Programs = nil
				}
				hasPrograms[d.place] = true
			}
			if saved[i].Document.Timeline != nil {
				bases[d.puzzle] = d.timeline
			}
		}
	}
	return saved
}

// saveForTab adds where the library keeps the document, and leaves out what is
// too long if that is so.
func (d document) saveForTab(base Timeline) store.Document {
	size := len(d.text)
	for _, test := range d.tests {
		size += len(test.Input) + len(test.Output)
	}
	if d.timeline != nil {
		size += d.timeline.Size()
	}
	slot := d.slot()
	if slot == nil {
		return d.save(base)
	}
	if size > longestSaved && d.puzzle != Own {
		d.abridged, d.text, d.tests = true, "", nil
	}
	saved := d.save(base)
	saved.Place = store.Place(*slot)
	return saved
}

func (d document) save(base Timeline) store.Document {
	if d.puzzle == Own {
		return d.saveOwn()
	}
	saved := store.Document{
		Puzzle: d.puzzle.Spec().Name, Text: d.text, Expected: d.expected, DamagedLink: d.damagedLink,
		Title: d.title, Hidden: d.hidden, Output: d.output.text, Given: d.output.given, RuledOut: d.output.ruledOut, Bot: d.bot,
		Answer: d.answer, Move: d.move, Step: d.step, Abridged: d.abridged,
	}
	if !d.putAway.given {
		saved.PutAway = d.putAway.text
	}
	if !d.position.IsZero() {
		saved.Board = d.position.Text()
	}
	if saved.Text == saved.Board {
		saved.Text = ""
	}
	for _, test := range d.tests {
		saved.Tests = append(saved.Tests, store.Test(test))
	}
	if d.timeline != nil {
		saved.Turn = d.timeline.State().Fragment()
	}
	if d.timeline != nil && !d.abridged {
		saved.Timeline = d.timeline.Save(base)
	}
	return saved
}
