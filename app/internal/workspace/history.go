package workspace

import (
	"slices"

	"boardlab/solver"
)

// deepestUndo bounds the memory that history takes.
const deepestUndo = 500

// A gesture names a run of changes that undo takes back as one.
type gesture int

const (
	single gesture = iota // never joins another
	stroke
	typing
	resizing
	switching
	hunting
	watching
	mending
)

type history struct {
	past, future []undoStep
	gesture      gesture // of the last change
}

// An undoStep is what one Undo or Redo brings back.
type undoStep struct {
	shown  solver.Puzzle
	before document // zero if the change only switched puzzles

	// The notes that the change itself altered. The others stay as they are now.
	title, output, bot, hiding bool
}

// restored returns the document that the step brings back in place of now.
func (s undoStep) restored(now document) document {
	d := s.before
	sameBoard := d.place == now.place && (d.place != nil || d.position.Equal(now.position))
	switch {
	case s.hiding:
	case now.hidden:
		d = d.hiding()
	case d.hidden && sameBoard:
		d = d.revealing()
	}
	if !s.title {
		d.title = now.title // unless it has its own in the library
	}
	if !s.output && !now.output.given && !d.output.given && d.hidden == now.hidden {
		d.output = now.output
	}
	if !s.bot {
		d.bot = now.bot
	}
	return d
}

// record makes a change a step of undo, if it is one.
func (w *Workspace) record(c change, next document) {
	switch {
	case c.gesture == switching: // a tour that ends where it began leaves no trace
		if shown := w.rewind(switching); shown != next.puzzle {
			w.push(switching, undoStep{shown: shown})
		}
	case c.kind < browse:
	case c.link && next.hidden && len(w.history.past) == 0 && w.documents[next.puzzle].place == nil:
		w.history = history{} // a pupil's Undo stops at the task
	default:
		shown := w.rewind(c.gesture)
		d := w.documents[next.puzzle]
		w.push(c.gesture, undoStep{shown, d, d.title != next.title, d.output != next.output, d.bot != next.bot, d.hidden != next.hidden})
	}
}

// rewind takes back the gesture so far if g continues it, so that it can be
// made again as one change. It returns the puzzle that was shown before it.
func (w *Workspace) rewind(g gesture) solver.Puzzle {
	if !w.continues(g) {
		return w.shown
	}
	s := pop(&w.history.past)
	w.history.gesture = single
	if puzzle := s.before.puzzle; puzzle != nil {
		w.documents[puzzle] = s.restored(w.documents[puzzle])
	}
	return s.shown
}

func (w *Workspace) continues(g gesture) bool { return g != single && g == w.history.gesture }

// origin returns a puzzle's document as it was before the gesture began.
func (w *Workspace) origin(g gesture, puzzle solver.Puzzle) document {
	now := w.documents[puzzle]
	if past := w.history.past; w.continues(g) && past[len(past)-1].before.puzzle == puzzle {
		return past[len(past)-1].restored(now)
	}
	return now
}

func (w *Workspace) push(g gesture, s undoStep) {
	h := &w.history
	h.past = append(slices.Delete(h.past, 0, max(0, len(h.past)+1-deepestUndo)), s)
	h.future, h.gesture = nil, g
}

func pop(steps *[]undoStep) undoStep {
	last := len(*steps) - 1
	s := (*steps)[last]
	*steps = slices.Delete(*steps, last, last+1)
	return s
}

// EndGesture makes the next change a new step of undo.
func (w *Workspace) EndGesture() { w.history.gesture = single }

// Undo takes back the last change.
func (w *Workspace) Undo() { w.travel(&w.history.past, &w.history.future) }

// Redo makes the last undone change again.
func (w *Workspace) Redo() { w.travel(&w.history.future, &w.history.past) }

func (w *Workspace) travel(from, to *[]undoStep) {
	if len(*from) == 0 {
		return
	}
	w.EndGesture()
	s := pop(from)
	reverse := s
	reverse.shown, reverse.before = w.shown, w.documents[s.before.puzzle]
	*to = append(*to, reverse)
	if s.before.puzzle != nil {
		w.apply(change{kind: travel}, s.restored(reverse.before))
	}
	if s.shown != w.shown {
		w.apply(change{kind: travel}, w.documents[s.shown])
	}
}
