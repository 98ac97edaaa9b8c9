package tetromino

import (
	"cmp"
	"slices"

	"boardlab/solver"
)

// A Type is the shape of a group of cells, whichever way it is turned.
type Type int

// The five types that are counted, in the answer's order, and the shapes that
// make an input invalid.
const (
	O Type = iota
	I
	S
	Z
	T
	J
	L
	Other // not four cells
)

// Counted reports whether the type is one of the five.
func (t Type) Counted() bool { return t >= O && t <= T }

// String returns the type's letter, or "?".
func (t Type) String() string {
	if t < O || t > L {
		return "?"
	}
	return "OISZTJL"[t : t+1]
}

var figures = [Other]solver.Grid{
	O: solver.GridOf("XX", "XX"),
	I: solver.GridOf("XXXX"),
	S: solver.GridOf(".XX", "XX."),
	Z: solver.GridOf("XX.", ".XX"),
	T: solver.GridOf(".X.", "XXX"),
	J: solver.GridOf("X..", "XXX"),
	L: solver.GridOf("..X", "XXX"),
}

// Cells returns the figure of a type other than Other after some quarter turns
// clockwise, in reading order, pushed against row 0 and column 0.
func (t Type) Cells(turns int) []solver.Cell {
	var cells []solver.Cell
	for c, symbol := range figures[t].All() {
		if symbol == empty {
			continue
		}
		for range turns & 3 {
			c = solver.Cell{Row: c.Col, Col: -c.Row}
		}
		cells = append(cells, c)
	}
	slices.SortFunc(cells, readingOrder)
	s := shapeOf(cells)
	return s[:]
}

func readingOrder(a, b solver.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

// A shape is four cells in reading order, pushed against row 0 and column 0.
type shape [4]solver.Cell

func shapeOf(sorted []solver.Cell) (s shape) {
	left := min(sorted[0].Col, sorted[1].Col, sorted[2].Col, sorted[3].Col)
	for i, c := range sorted {
		s[i] = solver.Cell{Row: c.Row - sorted[0].Row, Col: c.Col - left}
	}
	return s
}

type orientation struct {
	of    Type
	turns int
}

// orientations holds all 19 shapes, each with the fewest turns that give it.
var orientations = func() map[shape]orientation {
	all := map[shape]orientation{}
	for t := range Other {
		for turns := 3; turns >= 0; turns-- {
			all[shape(t.Cells(turns))] = orientation{t, turns}
		}
	}
	return all
}()

func classify(sorted []solver.Cell) (t Type, turns int) {
	if len(sorted) != len(shape{}) {
		return Other, 0
	}
	if o, ok := orientations[shapeOf(sorted)]; ok {
		return o.of, o.turns
	}
	return Other, 0
}
