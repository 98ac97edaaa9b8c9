package solver

import (
	"strconv"
	"strings"

	"boardlab/solver/words"
)

// A Format describes a puzzle's judge input and output. The reader, the links
// and the editor all work from it, and know no puzzle by name.
//
// An input is a size line, the rows of the grid, and the numbers of the tail,
// one a line. The size line leaves out a side that is fixed, so a Fixed format
// has none. With TailFirst the tail ends the size line instead, as in "N K".
type Format struct {
	Symbols    string // of cells; the first means empty
	Spaced     bool   // whether spaces separate a row's cells
	Rows, Cols Range  // the judge's limits; a side whose Min is its Max is fixed
	Gap        bool   // whether an empty line precedes the tail
	Tail       []Field
	TailFirst  bool // whether the tail is on the first line, not after the grid

	AnswerLen int  // how many numbers an answer has
	MoveLen   int  // how many of the first of them are its move
	Stacked   bool // whether each is on a line of its own

	// GridAnswer is set where the answer is a board of the position's size.
	// AnswerLen is then 0. AnswerOf and AnswerGrid convert such an answer.
	GridAnswer bool

	// These serve a user's own problem, whose cells may be any characters or
	// integers, and whose numbers may stand anywhere.
	Labels Labels
	Square bool                            // whether one number gives both sides
	Write  func(g Grid, tail []int) string // if set, it writes the input
}

// Labels are the texts of the symbols 1, 2, 3 and so on. Without labels, a symbol
// is its own text.
type Labels []string

// Of returns the text of a symbol.
func (l Labels) Of(symbol byte) string {
	if l == nil {
		return string(symbol)
	}
	return l[symbol-1]
}

// A Field is one number of an input, besides the size and the cells.
type Field struct {
	Name     *words.Phrase
	Range    Range // outside it, the text is not a position at all
	Optional bool  // whether a paste may leave it out, to mean Range.Min
}

// A Range is the integers from Min to Max inclusive.
type Range struct {
	Min, Max int
}

// Has reports whether n is in the range.
func (r Range) Has(n int) bool { return r.Min <= n && n <= r.Max }

// Empty returns the symbol of an empty cell.
func (f Format) Empty() byte { return f.Symbols[0] }

// Fixed reports whether boards have one size only, and so no size line.
func (f Format) Fixed() bool { return f.FixedRows() && f.FixedCols() }

// FixedRows reports whether every board has the same height.
func (f Format) FixedRows() bool { return f.Rows.Min == f.Rows.Max }

// FixedCols reports whether every board has the same width.
func (f Format) FixedCols() bool { return f.Cols.Min == f.Cols.Max }

// Fits reports whether a position may have this size, if not the judge's test.
// A fixed side has its one length; any other may be from 1 to MaxSide.
func (f Format) Fits(rows, cols int) bool {
	side := Range{1, MaxSide}
	return side.Has(rows) && side.Has(cols) && (!f.FixedRows() || f.Rows.Has(rows)) && (!f.FixedCols() || f.Cols.Has(cols))
}

// Move returns the move that an answer makes, or nil if it makes none.
func (f Format) Move(a Answer) Move {
	if f.MoveLen == 0 || len(a) < f.MoveLen {
		return nil
	}
	return Move(a[:f.MoveLen:f.MoveLen])
}

// GridText writes a grid's rows as the judge does, each with its line end.
func (f Format) GridText(g Grid) string {
	text := make([]byte, 0, g.Rows()*(2*g.Cols()+1))
	for c, symbol := range g.All() {
		if f.Labels == nil {
			text = append(text, symbol)
		} else {
			text = append(text, f.Labels.Of(symbol)...)
		}
		if c.Col == g.Cols()-1 {
			text = append(text, '\n')
		} else if f.Spaced {
			text = append(text, ' ')
		}
	}
	return string(text)
}

// AnswerOf returns a board as an answer: its width, then each cell's index in
// Symbols, top row first.
func (f Format) AnswerOf(g Grid) Answer {
	a := append(make(Answer, 0, 1+len(g.symbols)), g.cols)
	for i := range len(g.symbols) {
		a = append(a, strings.IndexByte(f.Symbols, g.symbols[i]))
	}
	return a
}

// AnswerGrid undoes AnswerOf. It returns the zero Grid, which has no rows,
// unless the format has a GridAnswer and the answer is a board.
func (f Format) AnswerGrid(a Answer) Grid {
	if !f.GridAnswer || len(a) < 2 || a[0] < 1 || (len(a)-1)%a[0] != 0 {
		return Grid{}
	}
	symbols := make([]byte, len(a)-1)
	for i, n := range a[1:] {
		if n < 0 || n >= len(f.Symbols) {
			return Grid{}
		}
		symbols[i] = f.Symbols[n]
	}
	return NewGrid(a[0], string(symbols))
}

// AnswerText writes an answer as the judge expects it, with its line end. The
// empty answer, where there is no move to make, is the empty text.
func (f Format) AnswerText(a Answer) string {
	switch {
	case f.GridAnswer:
		return f.GridText(f.AnswerGrid(a))
	case f.Stacked:
		return numbers(a, "\n")
	default:
		return numbers(a, " ")
	}
}

// String returns the numbers on one line, for messages.
func (a Answer) String() string { return strings.TrimSuffix(numbers(a, " "), "\n") }

// String returns the numbers on one line, for messages.
func (m Move) String() string { return Answer(m).String() }

func numbers(values []int, separator string) string {
	if len(values) == 0 {
		return ""
	}
	texts := make([]string, len(values))
	for i, n := range values {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, separator) + "\n"
}
