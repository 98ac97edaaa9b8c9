package tetromino_test

import (
	"strings"

	"boardlab/solver"
)

// This file counts pieces another way, and shares no code with the solver: it
// lays each drawing over each cell.

// A drawing is one orientation, with its rows joined by slashes.
type drawing struct {
	name  string
	turns int
	rows  string
}

// drawings has the 11 orientations of the five types, then the 8 of J and L.
var drawings = []drawing{
	{"O", 0, "xx/xx"},
	{"I", 0, "xxxx"}, {"I", 1, "x/x/x/x"},
	{"S", 0, ".xx/xx."}, {"S", 1, "x./xx/.x"},
	{"Z", 0, "xx./.xx"}, {"Z", 1, ".x/xx/x."},
	{"T", 0, ".x./xxx"}, {"T", 1, "x./xx/x."}, {"T", 2, "xxx/.x."}, {"T", 3, ".x/xx/.x"},
	{"J", 0, "x../xxx"}, {"J", 1, "xx/x./x."}, {"J", 2, "xxx/..x"}, {"J", 3, ".x/.x/xx"},
	{"L", 0, "..x/xxx"}, {"L", 1, "x./x./xx"}, {"L", 2, "xxx/x.."}, {"L", 3, "xx/.x/.x"},
}

func (d drawing) grid() solver.Grid { return solver.GridOf(strings.Split(d.rows, "/")...) }

// cells returns the drawing's cells when its first is at start.
func (d drawing) cells(start solver.Cell) (cells []solver.Cell) {
	start.Col -= strings.IndexByte(d.rows, 'x')
	for c, symbol := range d.grid().All() {
		if symbol == 'x' {
			cells = append(cells, start.Add(c))
		}
	}
	return cells
}

// isPiece reports whether the cells have one letter, and no other cell with that
// letter shares a side with them.
func isPiece(g solver.Grid, cells []solver.Cell) bool {
	letter := g.At(cells[0])
	for _, c := range cells {
		if g.At(c) != letter {
			return false
		}
	}
	rest := g.With('.', cells...)
	for _, c := range cells {
		for _, side := range []solver.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
			if rest.At(c.Add(side)) == letter {
				return false
			}
		}
	}
	return true
}

// referenceSolve returns the counts, the cells of each piece counted, and
// whether those are all the letters on the board.
func referenceSolve(g solver.Grid) (counts solver.Answer, pieces [][]solver.Cell, valid bool) {
	counts, letters := make(solver.Answer, 5), 0
	for c, symbol := range g.All() {
		if symbol == '.' {
			continue
		}
		letters++
		for _, d := range drawings[:11] {
			if cells := d.cells(c); isPiece(g, cells) {
				counts[strings.Index("OISZT", d.name)]++
				pieces = append(pieces, cells)
			}
		}
	}
	return counts, pieces, letters == 4*len(pieces)
}
