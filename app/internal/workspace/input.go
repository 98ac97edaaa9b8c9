package workspace

import (
	"boardlab/app/internal/library"
	"boardlab/solver"
	"boardlab/solver/link"
	"boardlab/solver/puzzles"
)

// longestShown is the most of a file that goes into the input box. A browser
// takes seconds to lay out megabytes there, and the user still has the file.
const longestShown = 256 << 10

// Type takes the input box's text after a keystroke. A run of them is one step of undo.
func (w *Workspace) Type(text string) {
	w.setText(change{kind: edit, gesture: typing}, text, solver.MaxText)
}

// Insert takes the input box's text after a paste into a part of it.
func (w *Workspace) Insert(text string) { w.setText(change{kind: edit}, text, solver.MaxText) }

// Paste takes a text in place of all that is in the input box.
func (w *Workspace) Paste(text string) { w.setText(change{kind: create}, text, solver.MaxText) }

// Load takes a file's text.
func (w *Workspace) Load(text string) { w.setText(change{kind: create}, text, longestShown) }

// setText reads text that may hold a link, a log or a board of any puzzle.
func (w *Workspace) setText(c change, text string, longest int) {
	d := w.current()
	if text == d.text && d.valid() && (c.kind == edit || w.isKept(d)) {
		return
	}
	if isLink(text) {
		if state, err := link.Parse(text); err == nil {
			w.openState(change{link: true, reveals: true, visit: true}, state)
			return
		}
	}
	if w.shown == Own && len(text) > longestShown {
		w.host.Announce(sampleTooLong.With(longestShown >> 10))
		return
	} else if w.shown == Own {
		w.setOwnText(c, text)
		return
	}
	in, timeline := w.read(text, w.shown)
	next := w.documentFor(c, in, timeline)
	if c.kind == edit {
		c.kind, next = w.retyped(c, next, timeline != nil)
	}
	if len(next.text) > longest && !next.position.IsZero() {
		next.text = next.position.Text()
	} else if len(next.text) > longest {
		next.text = ""
	}
	w.apply(c, next)
}

// retyped tells a change to the board in the box from the start of another, as
// after "select all" or a long press of Backspace.
func (w *Workspace) retyped(c change, next document, isLog bool) (kind, document) {
	d, shown := w.current(), w.View().Text
	readable := shown
	if d.place != nil && d.place.text != "" {
		readable = d.place.text
	}
	next.typed = true
	next.remnant = next.position.IsZero() && library.SharedEnds(readable, next.text) == len(next.text)
	switch {
	case d.place == nil && !d.position.IsZero() && d.position.Equal(next.position):
		return supply, next
	case 2*library.SharedEnds(shown, next.text) < len(shown), 2*len(next.text) < len(readable),
		next.puzzle != w.shown && w.origin(c.gesture, w.shown).place == d.place,
		isLog && !w.continues(typing):
		return create, next
	}
	return edit, next
}

// read takes a link for a damaged one, as an intact one is never stored as text.
func (w *Workspace) read(text string, open solver.Puzzle) (input, Timeline) {
	if isLink(text) {
		if _, err := link.Parse(text); err != nil {
			return failedInput(text, err), nil
		}
	}
	for _, puzzle := range puzzles.All() {
		timelines := w.extensions[puzzle].Timelines
		if timelines == nil {
			continue
		}
		if timeline, err := timelines.Read(text); err != nil {
			return failedInput(text, err), nil
		} else if timeline != nil {
			return input{text: text}, timeline
		}
	}
	return readInput(text, open), nil
}

// documentFor puts an input into its puzzle's document. Text that is no
// position stays with the puzzle shown.
func (w *Workspace) documentFor(c change, in input, timeline Timeline) document {
	switch puzzle := in.position.Puzzle; {
	case timeline != nil && c.gesture == typing:
		next := w.documentAt(timeline)
		next.text = in.text // more of it may be on its way
		return next
	case timeline != nil:
		return w.documentAt(timeline)
	case puzzle != nil && puzzle != w.shown:
		return w.origin(c.gesture, puzzle).afresh(in)
	case c.kind == edit:
		return w.origin(c.gesture, w.shown).edited(in)
	default:
		return w.current().with(in)
	}
}

// RefuseOversized reports an input over solver.MaxText, which is never read.
// Undo brings back what was there before.
func (w *Workspace) RefuseOversized() {
	d := w.current()
	if d.puzzle == Own {
		w.host.Announce(sampleTooLong.With(longestShown >> 10))
		return
	}
	w.apply(change{kind: supply}, d.with(failedInput(w.View().Text, tooLarge.With(solver.MaxText>>20))))
}

// Open shows a position that the user's output says nothing about, such as a
// generated test.
func (w *Workspace) Open(p solver.Position) {
	w.apply(change{kind: supply}, w.documents[p.Puzzle].afresh(inputOf(p)))
}

// OpenExample opens one of the Lab's examples.
func (w *Workspace) OpenExample(i int) {
	if w.shown == Own {
		w.apply(change{kind: supply, visit: true, starts: true}, exampleProblem())
	} else if examples := w.labs[w.shown].Examples; 0 <= i && i < len(examples) {
		w.apply(change{kind: supply, visit: true}, w.current().afresh(inputOf(examples[i].Position)))
	}
}

// OpenTest opens one of the tests of a paste that had several.
func (w *Workspace) OpenTest(i int) {
	d := w.current()
	if i < 0 || i >= len(d.tests) {
		return
	}
	in := readInput(d.tests[i].Input, w.shown)
	in.tests, in.expected = d.tests, d.tests[i].Output
	c := change{kind: browse}
	if puzzle := in.position.Puzzle; puzzle != nil && puzzle != d.puzzle {
		c.kind, d.puzzle = create, puzzle
	}
	w.apply(c, d.afresh(in))
}
