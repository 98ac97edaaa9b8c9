package paste

import (
	"slices"
	"strconv"

	"boardlab/solver"
)

func (b *board) readSize() bool {
	first := b.entries[0].words
	switch second, more := b.peek(1, afterAside); {
	case b.Fixed():
		b.rows, b.cols, b.sized = b.Rows.Min, b.Cols.Min, true
		return true
	case !first[0].isNumber(), b.numeric() && b.startsWithRow(first, second.words):
		return b.guessSize()
	case len(first) >= 2 && first[1].isNumber():
		return b.setSize(b.take(2))
	case len(first) > 1:
		return b.fail(first[1].at(), notASize.With(first.String()))
	case more && second.words.isLoneNumber() && second.words[0][0].r != '0':
		b.notes.add(first.at(), sizeOnTwoLines.With())
		return b.setSize(slices.Concat(b.take(1), b.take(1)))
	}
	size := b.gluedSize(first[0])
	if size == nil {
		return b.fail(first.at(), notASize.With(first.String()))
	}
	b.take(1)
	b.notes.add(first.at(), readAs.With(first.String(), size.String()))
	return b.setSize(size)
}

// startsWithRow tells a first row of digits from a size: the top is empty.
func (b *board) startsWithRow(first, second line) bool {
	if len(first) == 2 && len(second) > 0 && (second.width() != 2 || !first.isSpelledOut()) {
		return false
	}
	isEmpty := func(i int) bool { return first[i][0].r == rune(b.Empty()) }
	return isEmpty(0) || len(first) > 2 && len(first) == len(second) && (isEmpty(1) || !isEmpty(2))
}

// gluedSize cuts "73" in two if the next line is 3 wide.
func (b *board) gluedSize(w word) line {
	row, ok := b.peek(1, afterAside)
	width := strconv.Itoa(row.words.width())
	if cut := len(w) - len(width); ok && len(row.words) == 1 && cut > 0 && w[cut:].String() == width {
		return line{w[:cut], w[cut:]}
	}
	return nil
}

func (b *board) setSize(size line) bool {
	b.rows, b.cols, b.sized = size[0].value(), size[1].value(), true
	if !b.Fits(b.rows, b.cols) {
		return b.fail(size.at(), badSize.With(size[:1].String(), size[1:].String(), solver.MaxSide))
	}
	return true
}

// guessSize takes the first line's width, and counts the rows that follow.
func (b *board) guessSize() bool {
	first := b.entries[0].words
	if _, more := b.peek(1, afterAside); !more && isRowsInLine(first) {
		b.rows, b.cols, b.flowed = len(first), len(first[0]), true
	} else {
		b.cols = b.commonWidth()
		if !b.countRows() {
			return false
		}
	}
	if !b.Fits(b.rows, b.cols) {
		return b.fail(first.at(), badSize.With(b.rows, b.cols, solver.MaxSide))
	}
	b.notes.add(first.at(), sizeGuessed.With(b.rows, b.cols))
	return true
}

func isRowsInLine(words line) bool {
	return len(words) > 1 && len(words[0]) > 1 &&
		!slices.ContainsFunc(words, func(w word) bool { return len(w) != len(words[0]) })
}

// commonWidth is the first row's, unless the next two agree on another.
func (b *board) commonWidth() int {
	second, ok := b.peek(1, afterAside)
	third, alsoOK := b.peek(2, afterAside)
	if width := second.words.width(); ok && alsoOK && width > 1 && width == third.words.width() && !b.isTail(second.words) {
		return width
	}
	return b.entries[0].words.width()
}

func (b *board) countRows() bool {
	for b.rows = 1; b.rows <= solver.MaxSide+len(b.Tail); b.rows++ {
		e, ok := b.peek(b.rows, afterAside)
		if !ok || e.words.isNumbers() && (!b.numeric() || b.endsRows(e)) {
			break
		}
		if len(b.Tail) == 0 && e.blanks != b.entries[1].blanks {
			return b.fail(e.words.at(), unevenGaps.With())
		}
	}
	if b.numeric() && b.cols == 1 {
		b.rows = max(1, b.rows-len(b.Tail))
	}
	return true
}

// endsRows reports whether a line of numbers is the first after rows of digits.
func (b *board) endsRows(e entry) bool {
	if e.words.width() != b.cols {
		return b.isTail(e.words) || len(e.words) == 1 && len(e.words[0]) < b.cols-1 || e.words.width() == 1
	}
	previous := b.entries[b.rows-1]
	setApart := e.gap > previous.gap || e.blanks > previous.blanks || len(e.words) != len(previous.words)
	_, more := b.peek(b.rows+1, afterAside)
	return b.rows > 1 && b.isTail(e.words) && setApart && !more
}
