package columns

import "boardlab/solver"

// A well is a board on which moves are tried, one after another, without
// allocating. Its speed comes from one fact: a new run must pass through a
// square that has just moved, so only those are looked at.
//
// Cells are stored column by column, floor first, inside a border of empty
// cells. A neighbour in any direction is then a constant step away, and every
// run stops at the edge by itself.
type well struct {
	rows, cols int
	stride     int     // from a cell to its right-hand neighbour
	cells      []byte  // colours; 0 is empty
	heights    []int   // of each column's topmost square
	lowestGap  []int   // in each column, the height of the lowest square just removed, or 0
	listed     []uint8 // for each cell, a bit per direction in which it lies in a run already found
	moved      []int   // cells to search for runs
	found      []run
}

// A run is length cells in a line, from the cell start onward.
type run struct {
	start, step, length int
	direction           direction
}

func (r run) at(i int) int { return r.start + i*r.step }

// A direction is the way that a run lies.
type direction int

const (
	acrossLine direction = iota
	uprightLine
	risingLine
	fallingLine
)

func newWell(g solver.Grid) *well {
	rows, cols := g.Rows(), g.Cols()
	stride := rows + 1 // a column's ceiling is the next one's floor
	size := (cols+2)*stride + 1
	w := &well{
		rows: rows, cols: cols, stride: stride,
		cells:     make([]byte, size),
		listed:    make([]uint8, size),
		heights:   make([]int, cols),
		lowestGap: make([]int, cols),
		moved:     make([]int, 0, rows*cols),
		found:     make([]run, 0, rows*cols/4), // more than a round has, but for ready-made runs
	}
	for row := rows - 1; row >= 0; row-- {
		for col, symbol := range []byte(g.Row(row)) {
			if symbol != empty {
				at := w.floor(col) + rows - row
				w.cells[at], w.heights[col] = symbol, rows-row
				w.moved = append(w.moved, at)
			}
		}
	}
	return w
}

// floor is the index of the border cell under a column; add a height, from 1,
// for a cell of the column.
func (w *well) floor(col int) int { return (col + 1) * w.stride }

func (w *well) cell(at int) solver.Cell {
	return solver.Cell{Row: w.rows - at%w.stride, Col: at/w.stride - 1}
}

func (w *well) index(c solver.Cell) int { return w.floor(c.Col) + w.rows - c.Row }

func (w *well) grid() solver.Grid {
	symbols := make([]byte, 0, w.rows*w.cols)
	for height := w.rows; height > 0; height-- {
		for col := range w.cols {
			symbols = append(symbols, max(w.cells[w.floor(col)+height], empty))
		}
	}
	return solver.NewGrid(w.cols, string(symbols))
}

func (w *well) hasRoom(col int) bool {
	return col >= 0 && col < w.cols && w.heights[col]+pieceLen <= w.rows
}

// land puts the piece on top of a column that has room.
func (w *well) land(p piece, col int) {
	for i := pieceLen - 1; i >= 0; i-- {
		w.heights[col]++
		at := w.floor(col) + w.heights[col]
		w.cells[at] = p[i]
		w.moved = append(w.moved, at)
	}
}

// cascade clears runs until none is left. All runs of a round vanish
// together, so a square that lies in two of them counts once.
func (w *well) cascade() (vanished, rounds int) {
	for runs := w.runs(); len(runs) > 0; runs = w.runs() {
		vanished += w.remove(runs)
		w.fall()
		rounds++
	}
	return vanished, rounds
}

// runs lists each run through a square that has moved since the last call.
// The list is good until the next call.
func (w *well) runs() []run {
	cells, listed, found := w.cells, w.listed, w.found[:0]
	steps := [...]int{acrossLine: w.stride, uprightLine: 1, risingLine: w.stride + 1, fallingLine: w.stride - 1}
	for way, step := range steps {
		bit := uint8(1) << way
		for _, at := range w.moved {
			colour, start, end := cells[at], at, at+step
			if cells[at-step] != colour && cells[at+step] != colour || listed[at]&bit != 0 {
				continue
			}
			for cells[start-step] == colour {
				start -= step
			}
			for cells[end] == colour {
				end += step
			}
			if end-start < shortestRun*step {
				continue
			}
			for at := start; at < end; at += step {
				listed[at] |= bit
			}
			found = append(found, run{start, step, (end - start) / step, direction(way)})
		}
	}
	if len(found) > 0 {
		clear(listed)
	}
	w.moved, w.found = w.moved[:0], found
	return found
}

// remove empties the cells of the runs, and returns how many there were.
func (w *well) remove(runs []run) (vanished int) {
	for _, r := range runs {
		for i := range r.length {
			at := r.at(i)
			if w.cells[at] == 0 {
				continue
			}
			w.cells[at] = 0
			vanished++
			col, height := at/w.stride-1, at%w.stride
			if gap := w.lowestGap[col]; gap == 0 || height < gap {
				w.lowestGap[col] = height
			}
		}
	}
	return vanished
}

// fall drops the squares above a removed one until they rest on a square or
// the floor. Squares that float elsewhere stay where they are.
func (w *well) fall() {
	for col, gap := range w.lowestGap {
		if gap == 0 {
			continue
		}
		floor := w.floor(col)
		rest := floor + gap - 1
		for rest > floor && w.cells[rest] == 0 {
			rest--
		}
		for at := floor + gap; at <= floor+w.heights[col]; at++ {
			if colour := w.cells[at]; colour != 0 {
				rest++
				w.cells[at] = 0
				w.cells[rest] = colour
				w.moved = append(w.moved, rest)
			}
		}
		w.heights[col], w.lowestGap[col] = rest-floor, 0
	}
}

func (w *well) cellsOf(r run) []solver.Cell {
	cells := make([]solver.Cell, r.length)
	for i := range cells {
		cells[i] = w.cell(r.at(i))
	}
	return cells
}
