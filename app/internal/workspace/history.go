package workspace

import "slices"

// deepestUndo bounds the memory that history takes.
const deepestUndo = 500

// A gesture names a run of changes that undo takes back as one.
type gesture int

const (
	single gesture = iota // never joins another
	stroke
	typing
	watching
)

type history struct {
	past, future []scene
	gesture      gesture // of the last change
}

// change moves to a scene that undo can leave.
func (w *Workspace) change(g gesture, next scene) {
	h := &w.history
	if g == single || g != h.gesture {
		h.past = append(slices.Delete(h.past, 0, max(0, len(h.past)+1-deepestUndo)), w.scene)
	}
	h.future, h.gesture = nil, g
	w.show(next)
}

// EndGesture makes the next change a new step of undo.
func (w *Workspace) EndGesture() { w.history.gesture = single }

// CanUndo reports whether there is a change to take back.
func (w *Workspace) CanUndo() bool { return len(w.history.past) > 0 }

// CanRedo reports whether there is a change to make again.
func (w *Workspace) CanRedo() bool { return len(w.history.future) > 0 }

// Undo takes back the last change.
func (w *Workspace) Undo() { w.travel(&w.history.past, &w.history.future) }

// Redo makes the last undone change again.
func (w *Workspace) Redo() { w.travel(&w.history.future, &w.history.past) }

func (w *Workspace) travel(from, to *[]scene) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	next := (*from)[last]
	*from, *to = (*from)[:last], append(*to, w.scene)
	w.EndGesture()
	w.show(next)
}
