package workspace

import (
	"cmp"
	"slices"

	"boardlab/solver"
)

// Edit replaces the position with a changed one of the same puzzle.
func (w *Workspace) Edit(p solver.Position) { w.setPosition(change{kind: edit}, p) }

// Derive is Edit for a position that should not take the old one's place in the library.
func (w *Workspace) Derive(p solver.Position) { w.setPosition(change{kind: create}, p) }

func (w *Workspace) setPosition(c change, p solver.Position) {
	switch d := w.current(); {
	case p.Puzzle != d.puzzle && p.Puzzle != d.position.Puzzle: // a control of a puzzle that has just been left
	case p.Equal(d.position):
		w.GoTo(0)
	case c.kind == supply && d.puzzle == Own:
		w.apply(c, d.leaving().edited(inputOf(p)))
	default:
		w.apply(c, d.edited(inputOf(p)))
	}
}

// SetTail changes one of the numbers after the grid, to the nearest allowed value.
func (w *Workspace) SetTail(i, n int) {
	p := w.current().position
	if i >= len(p.Tail) {
		return
	}
	allowed := p.Format().Tail[i].Range
	p.Tail = slices.Clone(p.Tail)
	p.Tail[i] = min(max(n, allowed.Min), allowed.Max)
	w.Edit(p)
}

// Clear starts a blank board of the same size, or of the first example's.
func (w *Workspace) Clear() {
	p := w.current().position
	if p.IsZero() && w.shown == Own {
		return
	} else if p.IsZero() {
		p = w.labs[w.shown].Examples[0].Position
	}
	w.setPosition(change{kind: supply}, p.WithGrid(solver.FilledGrid(p.Grid.Rows(), p.Grid.Cols(), p.Format().Empty())))
}

// Mirror swaps left and right.
func (w *Workspace) Mirror() {
	if p := w.current().position; !p.IsZero() {
		w.Edit(p.WithGrid(p.Grid.Mirrored()))
	}
}

// Resize cuts or pads the board on the right, and at the top if its contents
// stand on the floor, or else at the bottom. A run of calls works from the
// board before the first, so that shrinking and growing again loses nothing.
func (w *Workspace) Resize(rows, cols int) {
	p := w.origin(resizing, w.shown).position
	spec := cmp.Or(p.Puzzle, w.shown).Spec()
	if spec.Format.Square {
		cols = rows
	}
	rows, cols = min(max(rows, 1), solver.MaxSide), min(max(cols, 1), solver.MaxSide)
	if p.IsZero() || !spec.Format.Fits(rows, cols) {
		return
	}
	var corner solver.Cell
	if spec.Look.Gravity {
		corner.Row = p.Grid.Rows() - rows
	}
	w.setPosition(change{kind: edit, gesture: resizing}, p.WithGrid(p.Grid.Window(corner, rows, cols, spec.Format.Empty())))
}

// Settle drops whatever floats.
func (w *Workspace) Settle() {
	if p := w.current().position; !p.IsZero() && p.Puzzle.Spec().Look.Gravity {
		w.Edit(p.WithGrid(p.Grid.Settled(p.Format().Empty())))
	}
}
