package workspace

import (
	"encoding/json"
	"slices"

	"boardlab/app/internal/library"
	"boardlab/app/internal/store"
)

// A place is where the library keeps one of the user's boards. All versions of
// the board share it, so a run of edits is one entry.
type place struct {
	board library.Slot

	// While typing has made the text unreadable, it is kept here, and leaves the
	// board as it last was.
	draft library.Slot

	text     string // the last that was readable
	timeline bool   // whether that was a turn of a game or a log

	// programs are the latest of an own problem. As with any source, Undo leaves them alone.
	programs *store.Programs
}

// placed gives a document its place, or none if it is not the user's own.
func (w *Workspace) placed(c change, old, next document) document {
	if next.puzzle == Own {
		return w.placedOwn(c, old, next)
	}
	switch shown := w.current(); {
	case c.kind == supply:
		next.place = nil
	case c.kind == edit && shown.growsInto(next):
		next.place = shown.place
	case c.kind == edit, c.kind == create, c.kind == name && old.place == nil && hasInk(next.title):
		next.place = w.newPlace(next)
	case c.kind == reopen && !w.isKept(next):
		next.place = nil // its entry has moved on, and an edit from here must not undo that
	case c.kind != reopen && c.kind != travel:
		next.place, next.abridged = old.place, old.abridged
	}
	if e := w.entryOf(next); e != nil && c.kind > name {
		next.title = e.Title // it may have been renamed in the list
	}
	return next
}

// growsInto reports whether an edit may take the document's entry: it is this
// tab's to change, and the edit drops none of its turns or tests.
func (d document) growsInto(next document) bool {
	if d.place == nil || d.place.board.Copy || d.abridged || len(d.tests) > len(next.tests) {
		return false
	}
	return !d.place.timeline || next.timeline != nil || next.position.IsZero()
}

// newPlace borrows the entry of a board that is kept already.
func (w *Workspace) newPlace(d document) *place {
	if same := w.library.Like(d.entry()); same != nil {
		return d.placeAt(library.Slot{Key: same.Key, Copy: true})
	}
	return new(place)
}

func (d document) placeAt(slot library.Slot) *place {
	p := &place{board: slot, programs: d.problem.programs}
	if !d.position.IsZero() && d.puzzle != Own {
		p.text, p.timeline = d.text, d.timeline != nil
	}
	return p
}

// slot returns where the document belongs, or nil.
func (d document) slot() *library.Slot {
	switch {
	case d.place == nil:
		return nil
	case d.position.IsZero() && d.place.text != "" && len(d.tests) == 0:
		return &d.place.draft
	}
	return &d.place.board
}

func (w *Workspace) entryOf(d document) *library.Entry {
	if slot := d.slot(); slot != nil {
		return w.library.Entry(slot.Key)
	}
	return nil
}

// isKept reports whether the library has the document as it is.
func (w *Workspace) isKept(d document) bool {
	e := w.entryOf(d)
	return e != nil && (d.abridged || e.Digest == d.entry().Digest)
}

// keep brings the library up to date with a change.
func (w *Workspace) keep(c change, old, next document) {
	if next.puzzle == Own {
		w.keepOwn(c, old, next)
		return
	}
	if c.kind == edit && old.place != nil && !next.position.IsZero() {
		w.library.Discard(&old.place.draft) // the typo is mended
	}
	switch slot := next.slot(); {
	case c.kind == travel && next.place != old.place:
		w.keepLatest(old)
	case slot == nil:
	case c.kind == travel && (next.text != old.text || next.timeline != old.timeline):
		w.write(next)
	case c.kind == name, c.kind == note && !w.library.Gone(slot):
		w.write(next)
	case (c.kind == edit || c.kind == create) && !slot.Copy:
		w.write(next)
	}
}

// keepLatest is for a board that Undo has left. The user went back through its
// edits to reach another board, and did not mean to lose them.
func (w *Workspace) keepLatest(left document) {
	if left.place == nil || w.library.Gone(&left.place.board) {
		return
	}
	i := slices.IndexFunc(w.history.future, func(s undoStep) bool { return s.before.place == left.place })
	if i >= 0 && !w.isKept(w.history.future[i].before) {
		latest := w.history.future[i].before
		latest.title, latest.problem.programs = left.title, left.place.programs
		w.write(latest)
	}
}

func (w *Workspace) write(d document) {
	if d.puzzle != Own && (!hasInk(d.text) || d.remnant || d.damagedLink != "" || d.abridged) {
		return
	}
	if d.puzzle != Own && !d.position.IsZero() {
		d.place.text, d.place.timeline = d.text, d.timeline != nil
		w.library.Discard(&d.place.draft)
	}
	if d.hidden {
		d.output = output{} // the next class starts blank
	}
	w.library.Keep(d.slot(), d.entry(), func() any { return d.save(nil) })
}

func (d document) entry() library.Entry {
	if d.puzzle == Own {
		return d.ownEntry()
	}
	e := library.Entry{Puzzle: d.puzzle.Spec().Name, Title: d.title, Tests: len(d.tests)}
	content := d.text
	if d.position.IsZero() {
		e.Excerpt = library.Excerpt(d.text)
	} else {
		e.Board, e.Rows, e.Cols = d.position.Text(), d.position.Grid.Rows(), d.position.Grid.Cols()
		content = e.Board + d.expected
	}
	switch {
	case d.timeline != nil:
		e.Turns, e.Digest = d.timeline.Len(), library.Digest(d.timeline.Content()...)
	case len(d.tests) > 0:
		for _, test := range d.tests {
			e.Digest = library.Digest(e.Digest, test.Input, test.Output)
		}
	default:
		e.Digest = library.Digest(e.Puzzle, content)
	}
	return e
}

// OpenBoard opens the library's entry that has a key.
func (w *Workspace) OpenBoard(key string) {
	w.library.Read(key, func(e *library.Entry, body json.RawMessage) {
		d := w.decode(body)
		if d.puzzle == nil {
			w.host.Announce(cannotOpen.With())
			return
		}
		if open := w.documents[d.puzzle]; w.entryOf(open) == e && !open.slot().Copy && w.isKept(open) {
			w.Choose(d.puzzle)
			return
		}
		d.place = d.placeAt(library.Slot{Key: key})
		w.apply(change{kind: reopen, visit: true}, d)
	})
}

func (w *Workspace) decode(body json.RawMessage) document {
	var saved store.Document
	if json.Unmarshal(body, &saved) != nil {
		return document{}
	}
	return w.restoreDocument(saved, nil)
}

// RenameBoard gives the library's entry that has a key another title.
func (w *Workspace) RenameBoard(key, title string) {
	for _, d := range w.documents {
		if slot := d.slot(); slot != nil && slot.Key == key {
			d.title = title
			w.documents[d.puzzle] = d
		}
	}
	w.library.Rename(key, title)
}

// complete fetches what was left out of the document shown when it was saved.
func (w *Workspace) complete() {
	d := w.current()
	if !d.abridged || d.place == nil || d.place == w.completing {
		return
	}
	w.completing = d.place
	w.library.Read(d.slot().Key, func(_ *library.Entry, body json.RawMessage) {
		whole := w.decode(body)
		if now := w.current(); now.abridged && now.place == d.place && whole.puzzle == now.puzzle {
			w.show(change{kind: note}, now, now.completedBy(whole))
		}
		w.completing = nil
	})
}

func (d document) completedBy(whole document) document {
	switch {
	case d.timeline != nil && whole.timeline != nil:
		if t := d.timeline.Within(whole.timeline); t != nil {
			d.timeline, d.abridged = t, false
		}
	case d.timeline == nil && whole.position.Equal(d.position):
		d.input, d.abridged = whole.input, false
	case len(whole.tests) > 0:
		d.tests, d.abridged = whole.tests, false
	}
	return d
}
