package trace

import (
	"strings"
	"unicode"

	"boardlab/solver"
)

// boardsIn finds the boards of a test's size in a log. A state's line is the log's.
func boardsIn(log string, p solver.Position) (boards []state) {
	rows, cols := p.Grid.Rows(), p.Grid.Cols()
	var pending []string
	number := 0
	for line := range strings.Lines(log) {
		number++
		whole, first := "", number
		if row := cellsOf(line, cols, p.Format()); row != "" {
			if pending = append(pending, row); len(pending) == rows {
				whole, first, pending = strings.Join(pending, ""), number-rows+1, nil
			}
		} else if pending = nil; strings.Contains(line, "[[") || strings.Contains(line, "['") {
			whole = cellsOf(line, rows*cols, p.Format())
		}
		if g := solver.NewGrid(cols, whole); whole != "" && !isMask(g, p) {
			boards = append(boards, state{grid: g, line: first})
		}
	}
	return boards
}

// cellsOf returns a line's cells if it has exactly so many, as in "R.G", "R . G" or
// "3: ['R', '.', 'G']". A cell that is no symbol is a program's mark, and is empty.
func cellsOf(line string, count int, format solver.Format) string {
	if label := strings.LastIndexAny(line, ":="); label >= 0 {
		line = line[label+1:]
	}
	cells := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,'"[](){}|`, r) })
	if len(cells) != count {
		cells = strings.Split(strings.Join(cells, ""), "")
	}
	if len(cells) != count {
		return ""
	}
	symbols, marks := make([]byte, count), 0
	for i, cell := range cells {
		if symbols[i] = cell[0]; len(cell) == 1 && strings.Contains(format.Symbols, cell) {
			continue
		}
		symbols[i] = format.Empty()
		marks++
		if len(cell) > 3 || strings.ContainsAny(cell, "-=_") && len(cell) == 1 || isWordLetter(cell, format) {
			return "" // a word or a ruled line
		}
	}
	if marks == count && !strings.ContainsAny(line, "*#xX-") {
		return ""
	}
	return string(symbols)
}

// isWordLetter tells a word such as "round1" from a row that has marks. Those are an
// x, or a colour in lower case.
func isWordLetter(cell string, format solver.Format) bool {
	return strings.ContainsFunc(strings.ToUpper(cell), func(r rune) bool {
		return unicode.IsLetter(r) && r != 'X' && !strings.ContainsRune(format.Symbols, r)
	})
}

// isMask reports whether a grid is a print of flags, such as the cells visited.
func isMask(g solver.Grid, p solver.Position) bool {
	ones := func(symbols string) int { return strings.Count(symbols, "1") }
	inTail := len(p.Tail)
	return strings.Trim(g.Symbols(), "01") == "" && ones(g.Symbols()) > ones(p.Grid.Symbols())+inTail
}
