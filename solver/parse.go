package solver

import (
	"slices"
	"strconv"
	"strings"
)

// Parse reads a text that Position.Text wrote, and refuses any other. It is for
// stored boards, which must not depend on a guess; puzzles.Read is for people.
func (f Format) Parse(text string) (g Grid, tail []int, ok bool) {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	var tailWords []string
	if !f.Fixed() || f.TailFirst {
		tailWords, lines = strings.Fields(lines[0]), lines[1:]
	}
	if !f.TailFirst {
		rows := max(len(lines)-len(f.Tail), 0)
		tailWords, lines = lines[rows:], lines[:rows]
	}
	for _, word := range tailWords[max(len(tailWords)-len(f.Tail), 0):] {
		n, _ := strconv.Atoi(word) // a wrong word fails the comparison below
		tail = append(tail, n)
	}
	if len(lines) == 0 || !slices.EqualFunc(tail, f.Tail, func(n int, field Field) bool { return field.Range.Has(n) }) {
		return Grid{}, nil, false
	}

	symbols := strings.ReplaceAll(strings.Join(lines, ""), " ", "")
	cols := len(lines[0]) - strings.Count(lines[0], " ")
	if cols == 0 || len(symbols)%cols != 0 || !f.Fits(len(symbols)/cols, cols) || strings.Trim(symbols, f.Symbols) != "" {
		return Grid{}, nil, false
	}
	if g = NewGrid(cols, symbols); f.text(g, tail) != text {
		return Grid{}, nil, false
	}
	return g, tail, true
}

// ParsePosition is Format.Parse for a puzzle. It returns the zero Position for
// a text that is refused, and for a nil puzzle.
func ParsePosition(puzzle Puzzle, text string) Position {
	if puzzle == nil {
		return Position{}
	}
	g, tail, ok := puzzle.Spec().Format.Parse(text)
	if !ok {
		return Position{}
	}
	return Position{puzzle, g, tail}
}
