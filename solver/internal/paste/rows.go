package paste

import (
	"slices"
	"unicode/utf8"

	"boardlab/solver"
)

func (b *board) readRows() bool {
	if b.flowed = b.flowed || b.flows(); b.flowed {
		first, _ := b.peek(0, adjacent)
		b.notes.add(first.words.at(), rowsCut.With(b.cols))
	}
	b.symbols, b.cells = make([]byte, 0, b.cols), make([]char, 0, b.cols)
	for ; b.rowsFound < b.rows; b.rowsFound++ {
		e, ok := b.peek(0, afterProse)
		switch {
		case !ok || e.gap == afterAside && e.words.width() != b.cols:
			return b.fail(b.end(), rowsMissing.With(b.rowsFound, b.rows))
		case b.rowsFound > 0 && b.followsRows(e.words):
			return b.fail(e.words.at(), rowsMissing.With(b.rowsFound, b.rows))
		case b.flowed && !b.readRow(b.cutRow()), !b.flowed && !b.readRow(b.take(len(e.words))):
			return false
		}
	}
	return true
}

// followsRows reports whether a line is what comes after a board, not a row.
func (b *board) followsRows(words line) bool {
	if b.numeric() {
		return !b.flowed && b.cols > 2 && words.width() == 1
	}
	return words.isNumbers() && words.width() != b.cols
}

// flows reports whether the cells come on one line, or wrapped anywhere, or one
// a line. Lines that look like rows are held to the size, so that a short row
// and a long one cannot make up for each other.
func (b *board) flows() bool {
	first, ok := b.peek(0, afterProse)
	second, more := b.peek(1, afterAside)
	width := first.words.width()
	switch sharesLine := len(b.ahead) > 0; {
	case !ok || !b.sized || width == b.cols && (b.rows == 1 || !sharesLine):
		return false
	case width >= b.rows*b.cols:
		return b.rows > 1 || sharesLine
	case sharesLine, b.Fixed() && width > b.cols+1:
		return width > b.cols && (!b.Fixed() || width > 2*b.cols) || more && second.words.width() != b.cols
	}
	for i := range b.rows * b.cols {
		if e, ok := b.peek(i, afterAside); !ok || e.words.width() != 1 {
			return false
		}
	}
	return true
}

// cutRow takes one row's worth of words from cells that flow.
func (b *board) cutRow() (row line) {
	for cells := 0; cells < b.cols; {
		e, ok := b.peek(0, afterAside)
		if !ok && cells > 0 {
			break
		}
		w, room := e.words[0], b.cols-cells
		wholeBoard := len(w) >= (b.rows-b.rowsFound)*b.cols
		if cells > 0 && len(w) > 1 && (!b.numeric() && (len(w) > room || len(row[0]) > 1) || len(row[0]) > 1) {
			break
		}
		b.take(1)
		switch {
		case cells == 0 && len(w) > room && wholeBoard:
			b.joinFront(w[room:])
			return line{w[:room]}
		case b.numeric() && cells > 0:
			cells++ // "12" among single digits is one wrong cell
		default:
			cells += len(w)
		}
		row = append(row, w)
	}
	return row
}

// joinFront puts the rest of a word back before the rest of its line.
func (b *board) joinFront(w word) {
	rest := line{w}
	if len(b.ahead) > 0 {
		rest, b.ahead = append(rest, b.ahead[0].words...), b.ahead[1:]
	}
	b.putBack(rest)
}

func (b *board) readRow(row line) bool {
	b.credit(row)
	wordPerCell := b.Spaced && len(row) == b.cols
	for _, w := range row {
		if wordPerCell && len(w) > 1 {
			return b.fail(w.at(), notACell.With(Excerpt(w.String()), b.allowed()))
		}
		for _, c := range w {
			if !b.readCell(c) {
				return false
			}
		}
	}
	switch width := row.width(); {
	case width != b.cols:
		if b.numeric() && len(row) > 1 {
			width = len(row)
		}
		return b.fail(b.wrongEnd(row), wrongWidth.With(width, b.cols))
	case b.Spaced && !wordPerCell:
		b.notes.add(row.at(), spacesLost.With())
	case !b.Spaced && len(row) > 1:
		b.notes.add(row[1].at(), spacesAdded.With())
	}
	return true
}

// wrongEnd returns the place of a row's first spare cell, or else of its end.
func (b *board) wrongEnd(row line) int {
	chars := slices.Concat(row...)
	if len(chars) > b.cols {
		return int(chars[b.cols].at)
	}
	last := chars[len(chars)-1]
	return int(last.at) + len(b.source(last))
}

func (b *board) readCell(c char) bool {
	symbol, ok := b.table.Symbol(c.r)
	switch {
	case !ok:
		return b.fail(int(c.at), notACell.With(string(c.r), b.allowed()))
	case b.text[c.at] >= utf8.RuneSelf || c.r >= utf8.RuneSelf:
		b.notes.add(int(c.at), lookAlike.With(b.source(c), string(symbol)))
	case c.r != rune(symbol):
		b.notes.add(int(c.at), caseChanged.With(string(c.r), string(symbol)))
	}
	b.symbols, b.cells = append(b.symbols, symbol), append(b.cells, c)
	return true
}

// source returns the character of the pasted text from which one came.
func (b *board) source(c char) string {
	_, size := utf8.DecodeRuneInString(b.text[c.at:])
	return b.text[c.at:][:size]
}

// credit adds a row to the likeness, its exact symbols counting for more.
func (b *board) credit(row line) {
	cells, exact := b.count(row)
	b.likeness += 2*cells + exact
}

func (b *board) cellAt(c solver.Cell) char { return b.cells[c.Row*b.cols+c.Col] }

// checkCase refuses a board that breaks the rules just where two spellings of
// one letter meet: they may have been meant as different letters.
func (b *board) checkCase(g solver.Grid) bool {
	for _, problem := range b.broken {
		if problem.Severity < solver.Error {
			break
		}
		for _, c := range problem.Cells {
			for _, other := range []solver.Cell{{Row: c.Row + 1, Col: c.Col}, {Row: c.Row, Col: c.Col + 1}} {
				if !g.Has(other) {
					continue
				}
				one, another := b.cellAt(c), b.cellAt(other)
				if one.r != another.r && g.At(c) == g.At(other) {
					return b.fail(int(another.at), casesMeet.With(string(one.r), string(another.r)))
				}
			}
		}
	}
	return true
}
