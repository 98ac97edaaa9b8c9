package workspace

import (
	"cmp"
	"slices"

	"boardlab/solver"
)

// A Brush changes the board where it is pressed. The zero Brush is none.
type Brush struct {
	Symbol byte
	Shape  []solver.Cell // of a stamp, in reading order; nil paints single cells
}

// IsZero reports whether there is no brush.
func (b Brush) IsZero() bool { return b.Symbol == 0 }

// Drags reports whether the brush goes on painting while the pointer moves.
func (b Brush) Drags() bool { return !b.IsZero() && b.Shape == nil }

// Covers returns the cells that a press would paint. A stamp's first cell goes
// as near to the press as the grid allows; one that cannot fit covers nothing.
func (b Brush) Covers(g solver.Grid, at solver.Cell) (cells []solver.Cell) {
	if b.Shape == nil {
		return []solver.Cell{at}
	}
	corner := solver.Cell{Row: at.Row, Col: max(at.Col-b.Shape[0].Col, 0)}
	for _, c := range b.Shape {
		corner = solver.Cell{Row: min(corner.Row, g.Rows()-1-c.Row), Col: min(corner.Col, g.Cols()-1-c.Col)}
	}
	if !g.Has(corner) {
		return nil
	}
	for _, c := range b.Shape {
		cells = append(cells, corner.Add(c))
	}
	return cells
}

// SetBrush takes up a brush, and returns to the first step, which is the board
// that it paints.
func (w *Workspace) SetBrush(brush Brush) {
	if !brush.IsZero() && !slices.Contains([]byte(cmp.Or(w.current().position.Puzzle, w.shown).Spec().Format.Symbols), brush.Symbol) {
		return
	}
	w.brush = brush
	w.newScene()
	if !brush.IsZero() {
		w.GoTo(0)
	}
}

// Paint draws the brush along a straight line, both ends included, so that a
// quick drag leaves no gaps. It is one step of undo with the calls before it,
// until EndGesture.
func (w *Workspace) Paint(from, to solver.Cell) {
	p := w.current().position
	if w.brush.IsZero() || p.IsZero() {
		return
	}
	stamp := w.extensions[w.shown].Stamp
	switch cells := w.brush.Covers(p.Grid, to); {
	case w.brush.Drags():
		w.setPosition(change{kind: edit, gesture: stroke}, p.WithGrid(p.Grid.With(w.brush.Symbol, line(from, to)...)))
	case cells == nil:
		w.host.Announce(stampTooLarge.With())
	case stamp != nil:
		w.setPosition(change{kind: edit, gesture: stroke}, p.WithGrid(stamp(p.Grid, cells, w.brush.Symbol)))
	}
}

// CancelStroke takes back a stroke that turns out to be the start of a pinch.
func (w *Workspace) CancelStroke() {
	if !w.continues(stroke) {
		return
	}
	painted, before := w.current(), w.origin(stroke, w.shown)
	pop(&w.history.past)
	w.EndGesture()
	if painted.place != before.place {
		w.library.Discard(painted.slot())
	}
	w.apply(change{kind: travel}, before)
}

func line(from, to solver.Cell) (cells []solver.Cell) {
	down, right := to.Row-from.Row, to.Col-from.Col
	steps := max(down, -down, right, -right, 1)
	for i := range steps + 1 {
		cells = append(cells, from.Add(solver.Cell{Row: down * i / steps, Col: right * i / steps}))
	}
	return cells
}
