package workspace

import (
	"slices"

	"boardlab/solver"
)

// A Brush changes the board at a cell. The zero Brush is none.
type Brush struct {
	Name string // the judge symbol that it paints, or a longer name

	// Covers returns the cells that a press at a cell would paint.
	Covers func(g solver.Grid, at solver.Cell) []solver.Cell

	// Paint returns the grid with those cells painted.
	Paint func(g solver.Grid, cells []solver.Cell) solver.Grid

	Drags bool // whether it goes on painting while the pointer moves
}

// SymbolBrush paints single cells with a judge symbol.
func SymbolBrush(symbol byte) Brush {
	return Brush{
		Name:   string(symbol),
		Covers: func(_ solver.Grid, at solver.Cell) []solver.Cell { return []solver.Cell{at} },
		Paint:  func(g solver.Grid, cells []solver.Cell) solver.Grid { return g.With(symbol, cells...) },
		Drags:  true,
	}
}

// Painting reports whether a brush is in hand.
func (w *Workspace) Painting() bool { return w.Brush.Name != "" && !w.Position.IsZero() }

// SetBrush takes up a brush, and returns to the first step, which is the board
// that it paints.
func (w *Workspace) SetBrush(brush Brush) {
	if w.Brush = brush; w.Painting() {
		w.GoTo(0)
		w.game.stop()
	}
}

// Paint draws the brush along a straight line, both ends included, so that a
// quick drag leaves no gaps. It is one step of undo with the calls before it,
// until EndGesture.
func (w *Workspace) Paint(from, to solver.Cell) {
	if !w.Painting() {
		return
	}
	var cells []solver.Cell
	g, steps := w.Position.Grid, max(abs(to.Row-from.Row), abs(to.Col-from.Col), 1)
	for i := range steps + 1 {
		at := from.Add(solver.Cell{Row: (to.Row - from.Row) * i / steps, Col: (to.Col - from.Col) * i / steps})
		cells = append(cells, w.Brush.Covers(g, at)...)
	}
	w.edit(stroke, w.Position.WithGrid(w.Brush.Paint(g, cells)))
}

func abs(n int) int { return max(n, -n) }

// SetGrid replaces the board.
func (w *Workspace) SetGrid(g solver.Grid) { w.edit(single, w.Position.WithGrid(g)) }

// SetTail changes one of the numbers after the grid, to the nearest allowed value.
func (w *Workspace) SetTail(i, n int) {
	p := w.Position
	allowed := p.Format().Tail[i].Range
	p.Tail = slices.Clone(p.Tail)
	p.Tail[i] = min(max(n, allowed.Min), allowed.Max)
	w.edit(single, p)
}

// Clear empties the board. Where there is none, it starts a blank one.
func (w *Workspace) Clear() {
	p := w.Position
	if p.IsZero() {
		p = w.puzzle.Lab().Examples[0].Position
	}
	w.edit(single, p.WithGrid(solver.FilledGrid(p.Grid.Rows(), p.Grid.Cols(), p.Format().Empty())))
}

// Resize cuts or pads the board on the right, and at the top if its contents
// stand on the floor, or else at the bottom.
func (w *Workspace) Resize(rows, cols int, onFloor bool) {
	rows, cols = min(max(rows, 1), solver.MaxSide), min(max(cols, 1), solver.MaxSide)
	g, format := w.Position.Grid, w.Position.Format()
	var corner solver.Cell
	if onFloor {
		corner.Row = g.Rows() - rows
	}
	if format.Fits(rows, cols) {
		w.SetGrid(g.Window(corner, rows, cols, format.Empty()))
	}
}

// edit moves to a changed position, and keeps what the user typed about it.
func (w *Workspace) edit(g gesture, p solver.Position) {
	if p.Equal(w.Position) {
		w.GoTo(0)
		return
	}
	next := positionScene(p)
	next.MyOutput, next.Title, next.Hidden = w.ownOutput(), w.Title, w.Hidden
	w.change(g, next)
}
