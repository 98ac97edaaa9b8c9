package paste

import (
	"slices"
	"strings"
)

// nearby is how many segments a line of prose may be cut into.
const nearby = 4

// audit refuses a board if the segments in a range leave out what could be a part
// of it. With a size, only those that touch the rows matter. Without one, nothing
// says where the board ends, so all of them do.
func (b *boardParser) audit(from, to int) {
	if b.grid == nil || b.fault != nil && !b.incomplete {
		return
	}
	first, last := b.entries[0].index, b.last().index
	if b.Fixed() && b.entries[0].gap != afterInput {
		from, to = max(from, first-nearby), min(to, b.lastRow.index+1+nearby)
	} else if b.sized {
		from, to = first, min(to, b.lastRow.index+1+nearby)
	}
	if b.tailEnd > 0 && b.fault == nil {
		to = min(to, b.tailEnd) // no row can follow the tail
	}
	for i, ok := from, true; i < to && ok; i++ {
		s := &b.segments[i]
		if s.role == inputHeading && i > last && b.sized {
			return // another test starts here
		}
		ok = b.checkText(s.label) && (b.sized || b.checkText(s.comment))
		// Where every board has one width, that width does not set a figure apart.
		switch isFigure := b.sized && len(b.Tail) == 0 && (!b.FixedCols() || b.answer != nil); {
		case !ok, s.role > caption, b.isData[i] && i >= first && (i <= last || isFigure):
		case b.couldBeRow(i) && b.sizeIn(s.words) == nil:
			ok = b.checkRow(s.words) && b.reject(s.words, severalParts)
		default:
			ok = b.checkText(s.words)
		}
	}
}

// couldBeRow reports whether a whole segment is data of about a row's width or, right
// beside rows without a size, anything of a row's shape but words, a path or a ruler.
func (b *boardParser) couldBeRow(i int) bool {
	words := b.wordsAt(i)
	if b.isData[i] {
		return words.width() >= b.narrowestRow() && (b.numeric || !words.isNumbers())
	}
	touches := !b.sized && i >= b.entries[0].index-1 && i <= b.lastRow.index+1
	if !touches || len(words) != len(b.grid[0]) {
		return false
	}
	isSpoilt := strings.Contains(words.String(), badBytes) && words.has(b.isEmpty)
	hasShape := len(words) > 1 || words.width() == b.cols || words.width() == b.cols+1 || isSpoilt
	isPath := strings.ContainsAny(head(words.String(), 2), `/\`)
	return hasShape && !isPath && !slices.ContainsFunc(words, isProse) && !words.countsUp()
}

// checkText refuses the board if some text holds a row, or another size.
func (b *boardParser) checkText(words line) bool {
	if size := b.sizeIn(words); size != nil {
		return size[0].value() == b.rows && size[1].value() == b.cols || b.fail(size.at(), otherSize.With(b.rows, b.cols))
	}
	row := b.findRow(words)
	return row == nil || b.reject(row, sharedLine)
}

// sizeIn returns two numbers in a text that may be the size that the board lacks.
func (b *boardParser) sizeIn(words line) line {
	size := words[max(0, slices.IndexFunc(words, word.isNumber)):]
	if b.sized || size.numbers() != 2 || size[0].value() == 0 {
		return nil
	}
	if rows, cols := size[0].value(), size[1].value(); rows == b.rows || rows == b.cols || cols == b.cols {
		return size[:2]
	}
	return nil
}

// narrowestRow allows a wide row to have lost a cell, unless a size would show that.
func (b *boardParser) narrowestRow() int {
	if b.sized || b.cols <= 3 {
		return b.cols
	}
	return b.cols - 1
}

// findRow returns what looks like a row in some words, spaced as the board's rows
// are, or nil. A row may be glued to the start of a word, or, if one may be missing,
// to its end.
func (b *boardParser) findRow(words line) line {
	spaced, least := len(b.grid[0]) > 1 && len(b.grid[len(b.grid)-1]) > 1, b.narrowestRow()
	for i, w := range words {
		run, start, end := words[i:min(len(words), i+least)], line{w[:min(len(w), b.cols)]}, line{w[max(0, len(w)-b.cols):]}
		switch {
		case spaced && len(run) == least && b.isRowIn(run, w):
			return run
		case !spaced && b.isRowIn(start, w):
			return start
		case !spaced && (!b.sized || b.fault != nil) && b.isRowIn(end, w):
			return end
		}
	}
	return nil
}

// isRowIn reports whether some characters, which start in a word of prose, are a row.
func (b *boardParser) isRowIn(row line, w word) bool {
	isWhole := row.width() >= len(w)
	switch {
	case row.width() < b.narrowestRow(), row.width() > 2*b.cols, w.isTime(), !b.looksLikeRow(b.grid[0], row, b.grid[len(b.grid)-1]):
		return false
	case b.numeric: // digits above the empty top row are a title's
		return (b.cols > 3 || isWhole) && (row.has(b.isEmpty) || row.at() > b.start())
	}
	return b.cols > 3 || row.has(b.isEmpty) && (isWhole || w[1].r != '/') // fewer letters may be a word, or a path
}
