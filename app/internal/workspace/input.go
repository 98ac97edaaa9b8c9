package workspace

import (
	"strings"

	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/link"
	"boardlab/solver/puzzles"
)

// longestShown is the most of a file that goes into the input box. A browser
// takes seconds to lay out megabytes there, and the user still has the file.
const longestShown = 256 << 10

// Type takes the input box's text after a keystroke. A run of them is one step of undo.
func (w *Workspace) Type(text string) { w.setText(typing, text, solver.MaxText) }

// Paste takes the input box's text after any other change.
func (w *Workspace) Paste(text string) { w.setText(single, text, solver.MaxText) }

// Load takes a file's text.
func (w *Workspace) Load(text string) { w.setText(single, text, longestShown) }

// setText reads text that may hold a link, a log or a board of any puzzle.
func (w *Workspace) setText(g gesture, text string, longest int) {
	if text == w.current().text && w.current().valid() {
		return
	}
	if isLink(text) {
		if state, err := link.Parse(text); err == nil {
			w.visits++
			w.openState(state)
			return
		}
	}
	in, timeline := w.read(text, w.shown)
	next := w.documentFor(g, in, timeline)
	if len(next.text) > longest {
		next.text = ""
		if !next.position.IsZero() {
			next.text = next.position.Text()
		}
	}
	w.commit(g, next)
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
func (w *Workspace) documentFor(g gesture, in input, timeline Timeline) document {
	switch puzzle := in.position.Puzzle; {
	case timeline != nil && g == typing:
		next := w.documentAt(timeline)
		next.text = in.text // more of it may be on its way
		return next
	case timeline != nil:
		return w.documentAt(timeline)
	case puzzle != nil && puzzle != w.shown:
		return w.origin(g, puzzle).afresh(in)
	case g == typing:
		return w.origin(g, w.shown).edited(in)
	default:
		return w.current().with(in)
	}
}

// Replaces reports whether text that is inserted at the caret is meant to take
// the place of all that is in the box: it is a whole input, or it has several
// lines and the box holds only an example.
func (w *Workspace) Replaces(text string) bool {
	switch {
	case len(text) > longestShown, isLink(text):
		return true
	case w.exampleOf(w.current()) >= 0 && strings.Contains(strings.TrimSpace(text), "\n"):
		return true
	}
	in, timeline := w.read(text, w.shown)
	return timeline != nil || !in.position.IsZero() && ink(text) >= ink(in.position.Text())
}

func ink(text string) int { return len(strings.Join(strings.Fields(text), "")) }

// Receive takes text that was pasted or dropped outside any field. It is the
// user's output if it reads as one, or if a hunt is waiting for that.
func (w *Workspace) Receive(text string) {
	if w.isOutput(text) {
		w.SetMyOutput(text)
	} else {
		w.Load(text)
	}
}

func (w *Workspace) isOutput(text string) bool {
	d := w.current()
	if !d.valid() || len(text) > link.MaxNote || isLink(text) {
		return false
	}
	solving := w.solving.result.pending && isExact(d.puzzle)
	if !solving && judge.Review(d.position, judge.Tidy(text), onlyAnswer(d, w.analysis.answer)).Given != nil {
		return true
	}
	if !w.huntView().OnTest {
		return false
	}
	in, timeline := w.read(text, w.shown)
	return in.position.IsZero() && timeline == nil
}

// RefuseOversized reports an input over solver.MaxText, which is never read.
// Undo brings back what was there before.
func (w *Workspace) RefuseOversized() {
	d := w.current()
	w.commit(single, d.with(failedInput(d.text, tooLarge.With(solver.MaxText>>20))))
}

// Open shows a position that the user's output says nothing about, such as a
// generated test.
func (w *Workspace) Open(p solver.Position) {
	w.supply(single, w.documents[p.Puzzle].afresh(inputOf(p)))
}

// OpenExample opens one of the Lab's examples.
func (w *Workspace) OpenExample(i int) {
	if examples := w.labs[w.shown].Examples; 0 <= i && i < len(examples) {
		w.visits++
		w.Open(examples[i].Position)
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
	if !in.position.IsZero() {
		d.puzzle = in.position.Puzzle
	}
	w.commit(single, d.afresh(in))
}
