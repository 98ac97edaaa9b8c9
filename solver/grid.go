package solver

import (
	"bytes"
	"iter"
	"strings"
	"unsafe"
)

// A Cell is a place on a grid, counted from 0 at the top left.
type Cell struct {
	Row, Col int
}

// Add returns the cell that lies an offset away.
func (c Cell) Add(offset Cell) Cell { return Cell{c.Row + offset.Row, c.Col + offset.Col} }

// A Grid is a rectangle of judge symbols. It is an immutable value, and ==
// compares its contents.
type Grid struct {
	rows, cols int
	symbols    string
}

// NewGrid cuts symbols, top row first, into rows of cols cells. It panics
// unless they make whole rows.
func NewGrid(cols int, symbols string) Grid {
	if cols <= 0 || len(symbols)%cols != 0 {
		panic("solver: the symbols do not make whole rows")
	}
	return Grid{len(symbols) / cols, cols, symbols}
}

// FilledGrid returns a grid with the same symbol in every cell.
func FilledGrid(rows, cols int, symbol byte) Grid {
	return NewGrid(cols, strings.Repeat(string(symbol), rows*cols))
}

// GridOf stacks rows of equal length, top row first.
func GridOf(rows ...string) Grid { return NewGrid(len(rows[0]), strings.Join(rows, "")) }

// Rows returns the height.
func (g Grid) Rows() int { return g.rows }

// Cols returns the width.
func (g Grid) Cols() int { return g.cols }

// Symbols returns every cell's symbol, top row first.
func (g Grid) Symbols() string { return g.symbols }

// Row returns the symbols of one row.
func (g Grid) Row(row int) string { return g.symbols[row*g.cols:][:g.cols] }

// Has reports whether the cell lies on the grid.
func (g Grid) Has(c Cell) bool { return c.Row >= 0 && c.Row < g.rows && c.Col >= 0 && c.Col < g.cols }

// At returns the symbol in a cell, or 0 outside the grid.
func (g Grid) At(c Cell) byte {
	if !g.Has(c) {
		return 0
	}
	return g.symbols[c.Row*g.cols+c.Col]
}

// All yields every cell with its symbol, in reading order.
func (g Grid) All() iter.Seq2[Cell, byte] {
	return func(yield func(Cell, byte) bool) {
		for row := range g.rows {
			for col := range g.cols {
				if !yield(Cell{row, col}, g.symbols[row*g.cols+col]) {
					return
				}
			}
		}
	}
}

// With returns the grid with the symbol in those of the cells that lie on it.
func (g Grid) With(symbol byte, cells ...Cell) Grid {
	symbols := []byte(g.symbols)
	for _, c := range cells {
		if g.Has(c) {
			symbols[c.Row*g.cols+c.Col] = symbol
		}
	}
	return g.holding(symbols)
}

// holding takes over symbols that nothing else refers to. A cascade makes two
// grids a round, so a copy of each would double its garbage.
func (g Grid) holding(symbols []byte) Grid {
	g.symbols = unsafe.String(unsafe.SliceData(symbols), len(symbols))
	return g
}

// Window returns the rows×cols rectangle whose top left is the corner. It may
// reach beyond the grid, where it holds the fill symbol.
func (g Grid) Window(corner Cell, rows, cols int, fill byte) Grid {
	symbols := make([]byte, 0, rows*cols)
	for row := range rows {
		for col := range cols {
			symbol := g.At(corner.Add(Cell{row, col}))
			if symbol == 0 {
				symbol = fill
			}
			symbols = append(symbols, symbol)
		}
	}
	return NewGrid(cols, string(symbols))
}

// Diff lists the cells in which another grid has something else, in reading order.
func (g Grid) Diff(other Grid) (cells []Cell) {
	for c, symbol := range g.All() {
		if other.At(c) != symbol {
			cells = append(cells, c)
		}
	}
	return cells
}

// Mirrored returns the grid with left and right swapped.
func (g Grid) Mirrored() Grid {
	symbols := make([]byte, 0, len(g.symbols))
	for c := range g.All() {
		symbols = append(symbols, g.At(Cell{c.Row, g.cols - 1 - c.Col}))
	}
	return g.holding(symbols)
}

// Settled returns the grid after all that is not empty has fallen to the floor.
func (g Grid) Settled(empty byte) Grid {
	symbols := bytes.Repeat([]byte{empty}, len(g.symbols))
	for col := range g.cols {
		floor := g.rows - 1
		for row := g.rows - 1; row >= 0; row-- {
			if symbol := g.symbols[row*g.cols+col]; symbol != empty {
				symbols[floor*g.cols+col] = symbol
				floor--
			}
		}
	}
	return g.holding(symbols)
}
