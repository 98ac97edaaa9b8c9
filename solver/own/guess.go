package own

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// otherNames are for the numbers that are no sizes. An input has no more than these.
const otherNames = "KLPQSTUVWX"

// mostLines is how many lines of numbers may stand before the grid, or after it.
const mostLines = 3

// A fit says how well a layout explains the samples.
type fit int

const (
	noFit       fit = iota
	fixedSize       // no number is a size
	oneSide         // as in a list of edges
	fixedSquare     // and no other line, as in Sudoku
	bothSides
)

// guessLayout tries each way to cut the samples into lines of numbers and a grid.
func guessLayout(samples []Sample) (Layout, error) {
	if len(samples) == 0 {
		return Layout{}, noSample.With()
	}
	var texts [][][]string
	for _, sample := range samples {
		texts = append(texts, wordsOf(sample.Input))
	}
	var best Layout
	var bestFit fit
	for tail := 0; tail <= mostLines; tail++ {
		for head := 0; head <= mostLines && head+tail < len(texts[0]); head++ {
			for _, kind := range cellKinds {
				if l, f := tryLayout(texts, head, tail, kind); f > bestFit {
					best, bestFit = l, f
				}
			}
		}
	}
	switch {
	case bestFit < fixedSquare && slices.ContainsFunc(texts, goesOnAfterGrid):
		return Layout{}, goesOn.With()
	case bestFit == noFit:
		return Layout{}, noGrid.With()
	}
	return best.withEmptyLinesOf(samples[0].Input), nil
}

// tryLayout takes so many lines at each end for numbers, and looks for the sizes among them.
func tryLayout(texts [][][]string, head, tail int, kind CellKind) (Layout, fit) {
	first := texts[0]
	shape := slices.Concat(first[:head], first[len(first)-tail:])
	names := strings.Split(otherNames, "")
	if len(slices.Concat(shape...)) > len(names) {
		return Layout{}, noFit
	}
	boards, l := make([]Board, len(texts)), layoutOf(shape, names, head, kind)
	for i, lines := range texts {
		var err error
		if boards[i], err = l.read(lines); err != nil {
			return Layout{}, noFit
		}
	}
	always := func(holds func(Board) bool) bool {
		return !slices.ContainsFunc(boards, func(b Board) bool { return !holds(b) })
	}

	rowsAt, colsAt := sizesAmong(l.Head,
		func(i int) bool { return always(func(b Board) bool { return b.Numbers[i] == b.Rows }) },
		func(i int) bool { return always(func(b Board) bool { return b.Numbers[i] == b.Cols }) })
	square := always(func(b Board) bool { return b.Rows == b.Cols })
	if endsWithList(boards[0], l, rowsAt, colsAt) {
		return Layout{}, noFit
	}
	for i, others := 0, otherNames; i < len(names); i++ {
		switch {
		case i == rowsAt && colsAt < 0 && square:
			names[i] = "N"
		case i == rowsAt:
			names[i] = "R"
		case i == colsAt:
			names[i] = "C"
		default:
			names[i], others = others[:1], others[1:]
		}
	}
	l = layoutOf(shape, names, head, kind)

	b, hasRows, hasCols := boards[0], l.HasSide("R"), l.HasSide("C")
	lastIsRow := head > 0 && len(l.Head[head-1]) == b.Cols && (head > 1 || b.Cols > 3 && b.Cols == b.Rows+1)
	switch {
	case !always(func(o Board) bool { return (hasRows || o.Rows == b.Rows) && (hasCols || o.Cols == b.Cols) }):
		return l, noFit
	case hasRows && hasCols && (!lastIsRow || kind == Characters && b.Cols > 1 || len(boards) > 1 && head > 1):
		return l, bothSides
	case head+tail == 0 && square && b.Rows > 1:
		return l, fixedSquare
	case (hasRows || hasCols) && head+tail <= 2:
		return l, oneSide
	case head+tail == 0 && b.Rows > 1 && b.Cols > 1, head+tail == 1 && b.Rows > 2 && b.Cols > 2:
		return l, fixedSize
	}
	return l, noFit
}

// sizesAmong returns the places of the sizes in a head, or -1. They stand side by
// side on its first line, or after a lone number. A square sample hides which is
// the rows; it is nearly always the first.
func sizesAmong(head [][]string, isRows, isCols func(i int) bool) (rowsAt, colsAt int) {
	if len(head) > 1 && len(head[0]) == 1 {
		head = head[:2]
	} else if len(head) > 1 {
		head = head[:1]
	}
	count := len(slices.Concat(head...))
	for i := 1; i < count; i++ {
		if isRows(i-1) && isCols(i) {
			return i - 1, i
		} else if isCols(i-1) && isRows(i) {
			return i, i - 1
		}
	}
	for i := range count {
		if isRows(i) {
			return i, -1
		} else if isCols(i) {
			return -1, i
		}
	}
	return -1, -1
}

// layoutOf deals names out to lines of the same lengths as some others.
func layoutOf(shape [][]string, names []string, head int, kind CellKind) Layout {
	lines := make([][]string, len(shape))
	for i, line := range shape {
		lines[i], names = slices.Clone(names[:len(line)]), names[len(line):]
	}
	return Layout{Head: lines[:head:head], Tail: lines[head:], Cells: kind}
}

// endsWithList reports whether a number that is no size counts the lines of the tail.
func endsWithList(b Board, l Layout, rowsAt, colsAt int) bool {
	if len(l.Tail) < 2 {
		return false
	}
	inHead := len(slices.Concat(l.Head...))
	for i, n := range b.Numbers[:inHead] {
		if n == len(l.Tail) && i != rowsAt && i != colsAt {
			return true
		}
	}
	return len(l.Tail[0]) == 1 && len(l.Tail[1]) > 1 && b.Numbers[inHead] == len(l.Tail)-1
}

// goesOnAfterGrid reports whether an input starts with sizes and their grid, and then has more.
func goesOnAfterGrid(lines [][]string) bool {
	var numbers []int
	for head := 1; head <= min(mostLines, len(lines)-1) && integers(lines[head-1]) != nil; head++ {
		numbers = append(numbers, integers(lines[head-1])...)
		rest, cols := lines[head:], width(lines[head])
		for _, rows := range numbers {
			isRagged := func(line []string) bool { return width(line) != cols }
			if cols > 1 && slices.Contains(numbers, cols) && 1 < rows && rows < len(rest) && !slices.ContainsFunc(rest[:rows], isRagged) {
				return true
			}
		}
	}
	return false
}

// width counts a line's cells, if it is a row.
func width(line []string) int {
	if len(line) == 1 {
		return utf8.RuneCountInString(line[0])
	}
	return len(line)
}

// withEmptyLinesOf keeps an empty line before or after the grid, which a program
// that reads lines expects. Any others come from a clipboard.
func (l Layout) withEmptyLinesOf(input string) Layout {
	lines := strings.Split(strings.TrimSpace(input), "\n")
	isEmpty := func(i int) bool { return i >= 0 && strings.TrimSpace(lines[i]) == "" }
	marked, before, after := l, isEmpty(len(l.Head)), isEmpty(len(lines)-len(l.Tail)-1)
	if before {
		marked.Head = append(slices.Clip(l.Head), nil)
	}
	if after {
		marked.Tail = slices.Insert(l.Tail, 0, nil)
	}
	if added := len(marked.Head) + len(marked.Tail) - len(l.Head) - len(l.Tail); len(wordsOf(input))+added != len(lines) {
		return l
	}
	return marked
}
