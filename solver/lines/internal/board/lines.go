package board

// MinLine is the length of the shortest line that scores.
const MinLine = 5

// The directions of a line, which index Lines.
const (
	Across  = iota
	Down    // a column
	Falling // the diagonal from top left to bottom right
	Rising  // the diagonal from bottom left to top right
	Directions
)

// Step returns the change of row and of column along a direction.
func Step(direction int) (rows, columns int) {
	switch direction {
	case Across:
		return 0, 1
	case Down:
		return 1, 0
	case Falling:
		return 1, 1
	default:
		return -1, 1
	}
}

// Inside reports whether a row and a column lie on the board.
func Inside(row, column int) bool { return uint(row) < Size && uint(column) < Size }

// Lines holds the line through one ball in each direction, the ball included,
// or an empty set where there is none.
type Lines [Directions]Set

// LinesThrough returns the lines that a ball of this colour makes on a cell,
// whatever the cell holds now.
func (b *Board) LinesThrough(cell, colour int) (lines Lines) {
	own := b.balls[colour]
	for direction := range lines {
		rows, columns := Step(direction)
		run := Only(cell).Or(own.run(cell, rows, columns)).Or(own.run(cell, -rows, -columns))
		if run.Count() >= MinLine {
			lines[direction] = run
		}
	}
	return lines
}

// run returns the unbroken run of cells of s that starts one step from cell.
func (s Set) run(cell, rows, columns int) (run Set) {
	row, column := cell/Size+rows, cell%Size+columns
	for Inside(row, column) && s.Has(row*Size+column) {
		run = run.Or(Only(row*Size + column))
		row, column = row+rows, column+columns
	}
	return run
}

// Cells returns the cells of all the lines.
func (l Lines) Cells() Set { return l[Across].Or(l[Down]).Or(l[Falling]).Or(l[Rising]) }

// Length adds up the lengths of the lines, so the ball that they share counts
// once for each.
func (l Lines) Length() (length int) {
	for _, line := range l {
		length += line.Count()
	}
	return length
}

// Points returns what the lines score together: 2^(length-4) + 8, or 0 for none.
func (l Lines) Points() int64 {
	length := l.Length()
	if length == 0 {
		return 0
	}
	return 1<<(length-4) + 8
}
