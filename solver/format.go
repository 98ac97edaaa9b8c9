package solver

import (
	"strconv"
	"strings"

	"boardlab/solver/words"
)

// A Format describes a puzzle's judge input and output. The reader, the links
// and the editor all work from it, and know no puzzle by name.
//
// An input is a size line, unless the size is Fixed; the rows of the grid; and
// the numbers of the tail, one a line.
type Format struct {
	Symbols    string // of cells; the first means empty
	Spaced     bool   // whether spaces separate a row's cells
	Rows, Cols Range  // the judge's limits
	Gap        bool   // whether an empty line precedes the tail
	Tail       []Field

	AnswerLen int  // how many numbers an answer has
	MoveLen   int  // how many of the first of them are its move
	Stacked   bool // whether each is on a line of its own
}

// A Field is one number after the grid.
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
func (f Format) Fixed() bool { return f.Rows.Min == f.Rows.Max && f.Cols.Min == f.Cols.Max }

// Fits reports whether a position may have this size, if not the judge's test.
func (f Format) Fits(rows, cols int) bool {
	if f.Fixed() {
		return f.Rows.Has(rows) && f.Cols.Has(cols)
	}
	side := Range{1, MaxSide}
	return side.Has(rows) && side.Has(cols)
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
		text = append(text, symbol)
		if c.Col == g.Cols()-1 {
			text = append(text, '\n')
		} else if f.Spaced {
			text = append(text, ' ')
		}
	}
	return string(text)
}

// AnswerText writes an answer as the judge expects it, with its line end. The
// empty answer, where there is no move to make, is the empty text.
func (f Format) AnswerText(a Answer) string {
	if f.Stacked {
		return numbers(a, "\n")
	}
	return numbers(a, " ")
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
