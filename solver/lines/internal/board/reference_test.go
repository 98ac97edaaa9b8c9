package board

// reference plays the rules cell by cell, as the statement tells them.
type reference [Size][Size]int // 0 for a free cell, or a colour + 1

func referenceOf(b *Board) (r reference) {
	for cell := range Cells {
		if colour, ok := b.At(cell); ok {
			r[cell/9][cell%9] = colour + 1
		}
	}
	return r
}

func (r *reference) holds(row, column, value int) bool {
	return row >= 0 && row < 9 && column >= 0 && column < 9 && r[row][column] == value
}

func (r *reference) walk(row, column int, reached *[Cells]bool) {
	for _, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		if y, x := row+step[0], column+step[1]; r.holds(y, x, 0) && !reached[y*9+x] {
			reached[y*9+x] = true
			r.walk(y, x, reached)
		}
	}
}

func (r *reference) place(row, column, colour int) (points int64) {
	r[row][column] = colour + 1
	var gone [][2]int
	for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		y, x := row, column
		for r.holds(y-step[0], x-step[1], colour+1) {
			y, x = y-step[0], x-step[1]
		}
		var run [][2]int
		for ; r.holds(y, x, colour+1); y, x = y+step[0], x+step[1] {
			run = append(run, [2]int{y, x})
		}
		if len(run) >= 5 {
			gone = append(gone, run...)
		}
	}
	if len(gone) == 0 {
		return 0
	}
	for _, cell := range gone {
		r[cell[0]][cell[1]] = 0
	}
	return 1<<(len(gone)-4) + 8
}
