package columns_test

import (
	"slices"

	"boardlab/solver"
)

// This file is the statement written out cell by cell. It shares no code with
// the solver, and is both its oracle and the baseline of its benchmarks.

// A field is rows of colours, top row first.
type field [][]int

func fieldOf(g solver.Grid) (f field) {
	for row := range g.Rows() {
		f = append(f, make([]int, g.Cols()))
		for col := range g.Cols() {
			f[row][col] = int(g.Row(row)[col] - '0')
		}
	}
	return f
}

func (f field) grid() solver.Grid {
	var symbols []byte
	for _, colour := range slices.Concat(f...) {
		symbols = append(symbols, byte('0'+colour))
	}
	return solver.NewGrid(len(f[0]), string(symbols))
}

func (f field) clone() field {
	cloned := make(field, len(f))
	for row := range f {
		cloned[row] = slices.Clone(f[row])
	}
	return cloned
}

func (f field) at(row, col int) int {
	if row < 0 || row >= len(f) || col < 0 || col >= len(f[0]) {
		return 0
	}
	return f[row][col]
}

// land reports false if the column has no room.
func (f field) land(piece []int, col, shifts int) bool {
	free := 0
	for free < len(f) && f[free][col] == 0 {
		free++
	}
	if free < 3 {
		return false
	}
	for i := range 3 {
		f[free-3+i][col] = piece[(i+shifts)%3]
	}
	return true
}

// matched marks every cell that is one of three alike in a line.
func (f field) matched() (marked []bool, count int) {
	cols := len(f[0])
	marked = make([]bool, len(f)*cols)
	for row := range f {
		for col, colour := range f[row] {
			if colour == 0 {
				continue
			}
			for _, d := range [4][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
				if f.at(row+d[0], col+d[1]) != colour || f.at(row+2*d[0], col+2*d[1]) != colour {
					continue
				}
				for i := range 3 {
					if at := (row+i*d[0])*cols + col + i*d[1]; !marked[at] {
						marked[at] = true
						count++
					}
				}
			}
		}
	}
	return marked, count
}

// collapse removes the marked squares, and drops each square above one of them.
func (f field) collapse(marked []bool) {
	cols := len(f[0])
	for col := range cols {
		loose := false
		for row := range slices.Backward(f) {
			if marked[row*cols+col] {
				f[row][col], loose = 0, true
			}
			for r := row; loose && f[r][col] != 0 && r+1 < len(f) && f[r+1][col] == 0; r++ {
				f[r+1][col], f[r][col] = f[r][col], 0
			}
		}
	}
}

// cascade calls watch, if set, after each round.
func (f field) cascade(watch func(marked []bool, total int)) (total int) {
	for {
		marked, count := f.matched()
		if count == 0 {
			return total
		}
		total += count
		f.collapse(marked)
		if watch != nil {
			watch(marked, total)
		}
	}
}

// referenceSolve returns the answer of every legal move, and the best of them.
func referenceSolve(p solver.Position) (all []solver.Answer, best solver.Answer) {
	start := fieldOf(p.Grid)
	for col := range p.Grid.Cols() {
		for shifts := range 3 {
			f := start.clone()
			if !f.land(p.Tail, col, shifts) {
				continue
			}
			answer := solver.Answer{col, shifts, f.cascade(nil)}
			if all = append(all, answer); best == nil || answer[2] > best[2] {
				best = answer
			}
		}
	}
	return all, best
}
