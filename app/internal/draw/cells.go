package draw

import (
	"iter"
	"slices"

	"boardlab/solver"
)

// A cellSet is a bitmap over the bounding box of some cells. In WebAssembly a
// map would cost more than the rest of the drawing.
type cellSet struct {
	corner     solver.Cell
	rows, cols int
	has        []bool
}

func newCellSet(cells []solver.Cell) cellSet {
	if len(cells) == 0 {
		return cellSet{}
	}
	low, high := cells[0], cells[0]
	for _, c := range cells {
		low = solver.Cell{Row: min(low.Row, c.Row), Col: min(low.Col, c.Col)}
		high = solver.Cell{Row: max(high.Row, c.Row), Col: max(high.Col, c.Col)}
	}
	s := cellSet{corner: low, rows: high.Row - low.Row + 1, cols: high.Col - low.Col + 1}
	s.has = make([]bool, s.rows*s.cols)
	for _, c := range cells {
		s.has[(c.Row-low.Row)*s.cols+c.Col-low.Col] = true
	}
	return s
}

// holds reports whether the set has the cell at an offset from c.
func (s cellSet) holds(c solver.Cell, down, right int) bool {
	row, col := c.Row+down-s.corner.Row, c.Col+right-s.corner.Col
	return row >= 0 && row < s.rows && col >= 0 && col < s.cols && s.has[row*s.cols+col]
}

// setOf yields each of the cells once, in reading order.
func setOf(cells []solver.Cell) iter.Seq[solver.Cell] {
	s := newCellSet(cells)
	return func(yield func(solver.Cell) bool) {
		for i, has := range s.has {
			if has && !yield(s.corner.Add(solver.Cell{Row: i / s.cols, Col: i % s.cols})) {
				return
			}
		}
	}
}

// middle returns the cell nearest to the centre of mass.
func middle(cells []solver.Cell) solver.Cell {
	var sum solver.Cell
	for _, c := range cells {
		sum = sum.Add(c)
	}
	distance := func(c solver.Cell) int {
		down, right := c.Row*len(cells)-sum.Row, c.Col*len(cells)-sum.Col
		return down*down + right*right
	}
	return slices.MinFunc(cells, func(a, b solver.Cell) int { return distance(a) - distance(b) })
}
