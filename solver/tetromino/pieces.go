package tetromino

import (
	"slices"

	"boardlab/solver"
	"boardlab/solver/words"
)

// A Piece is a group of cells with one letter, joined by sides.
type Piece struct {
	Letter byte
	Cells  []solver.Cell // in reading order
	Type   Type
	Turns  int // the fewest quarter turns clockwise from the type's figure
}

var (
	sides   = []solver.Cell{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}}
	corners = []solver.Cell{{Row: -1, Col: -1}, {Row: -1, Col: 1}, {Row: 1, Col: -1}, {Row: 1, Col: 1}}
	around  = slices.Concat(sides, corners)
)

// Pieces finds and classifies every group, in the reading order of their first cells.
func Pieces(g solver.Grid) []Piece { return groups(g, sides) }

// groups finds the cells of one letter that are joined through the offsets.
func groups(g solver.Grid, offsets []solver.Cell) (pieces []Piece) {
	seen := make([]bool, g.Rows()*g.Cols())
	visit := func(c solver.Cell) (first bool) {
		at := c.Row*g.Cols() + c.Col
		first, seen[at] = !seen[at], true
		return first
	}
	for start, letter := range g.All() {
		if letter == empty || !visit(start) {
			continue
		}
		cells := append(make([]solver.Cell, 0, len(shape{})), start)
		for i := 0; i < len(cells); i++ {
			for _, offset := range offsets {
				if next := cells[i].Add(offset); g.At(next) == letter && visit(next) {
					cells = append(cells, next)
				}
			}
		}
		slices.SortFunc(cells, readingOrder)
		t, turns := classify(cells)
		pieces = append(pieces, Piece{letter, cells, t, turns})
	}
	return pieces
}

func (p Piece) place() words.Message {
	return letterAt.With(string(p.Letter), p.Cells[0].Row+1, p.Cells[0].Col+1)
}

// Stamp draws cells as a new piece, in a letter that none of their neighbours
// has, even at a corner. It takes the preferred letter if it can, or the next.
func Stamp(g solver.Grid, cells []solver.Cell, preferred byte) solver.Grid {
	g = g.With(empty, cells...)
	var taken [256]bool
	for _, c := range cells {
		for _, offset := range around {
			taken[g.At(c.Add(offset))] = true
		}
	}
	letters := spec.Format.Symbols[1:]
	next := max(0, slices.Index([]byte(letters), preferred))
	for tries := 0; tries < len(letters) && taken[letters[next]]; tries++ {
		next = (next + 1) % len(letters)
	}
	return g.With(letters[next], cells...)
}
