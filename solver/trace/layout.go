package trace

import (
	"iter"
	"slices"

	"boardlab/solver"
)

// absent is the code of a cell beyond the end of its row, as in a column kept as a stack.
const absent = -1

// A layout is how a program keeps its board in a variable.
type layout struct {
	placement
	colours []colour
}

type placement struct {
	upsideDown, mirrored, transposed bool

	top, left int  // the padding before the first cell
	flat      bool // whether the rows follow each other in one array
	gap       int  // between them, if so
}

func (l *layout) equal(other layout) bool {
	return l.placement == other.placement && slices.Equal(l.colours, other.colours)
}

type colour struct {
	code   rune
	symbol byte
}

// placements yields every way in which a board may lie in a snapshot.
func placements(value snapshot) iter.Seq[placement] {
	gaps, flat := 1, len(value) == 1
	if flat {
		gaps += Margin
	}
	return func(yield func(placement) bool) {
		for turn := range 8 {
			for offsets := range Margin * Margin * gaps {
				l := placement{upsideDown: turn&1 != 0, transposed: turn&2 != 0, mirrored: turn&4 != 0, flat: flat}
				l.left, l.top, l.gap = offsets%Margin, offsets/Margin%Margin, offsets/Margin/Margin
				if !yield(l) {
					return
				}
			}
		}
	}
}

// findLayout returns the layout under which a snapshot is a board, if any.
func findLayout(value snapshot, g solver.Grid, empty byte) (layout, bool) {
	buffer := make([]colour, 0, 16)
	for p := range placements(value) {
		if l := (layout{p, buffer}); l.learnColours(value, g, empty) {
			return l, true
		}
	}
	return layout{}, false
}

// learnColours needs one code for each colour. Any other code is an empty cell.
func (l *layout) learnColours(value snapshot, g solver.Grid, empty byte) bool {
	symbols := g.Symbols()
	for i := len(symbols) - 1; i >= 0; i-- { // the floor is full, so a wrong layout fails at once
		if symbols[i] == empty {
			continue
		}
		c := colour{l.code(value, g, i), symbols[i]}
		known := slices.IndexFunc(l.colours, func(k colour) bool { return k.code == c.code || k.symbol == c.symbol })
		if c.code == absent || known >= 0 && l.colours[known] != c {
			return false
		}
		if known < 0 {
			l.colours = append(l.colours, c)
		}
	}
	return l.grid(value, g, empty) == g
}

// code returns what a snapshot has for the cell of a board that is at index in reading order.
func (l *placement) code(value snapshot, size solver.Grid, index int) rune {
	rows, width := size.Rows(), size.Cols()
	i, j := index/width, index%width
	if l.upsideDown {
		i = rows - 1 - i
	}
	if l.mirrored {
		j = width - 1 - j
	}
	if l.transposed {
		i, j, width = j, i, rows
	}
	if i, j = i+l.top, j+l.left; l.flat {
		i, j = 0, i*(width+l.gap)+j
	}
	if i >= len(value) || j >= len(value[i]) {
		return absent
	}
	return value[i][j]
}

func (l *layout) grid(value snapshot, size solver.Grid, empty byte) solver.Grid {
	symbols := make([]byte, len(size.Symbols()))
	for i := range symbols {
		symbols[i] = empty
		code := l.code(value, size, i)
		for _, c := range l.colours {
			if c.code == code {
				symbols[i] = c.symbol
			}
		}
	}
	return solver.NewGrid(size.Cols(), string(symbols))
}
