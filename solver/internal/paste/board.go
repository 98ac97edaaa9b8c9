package paste

import (
	"slices"

	"boardlab/solver"
	"boardlab/solver/words"
)

// A board is the fourth stage: one attempt to read a position from the entries
// of a puzzle, starting at the first.
type board struct {
	*alphabet
	text    string
	entries []entry
	next    int     // the first of them not yet reached
	ahead   []entry // cut from those already reached, and read before the rest

	rows, cols int
	sized      bool // whether the size is given, not guessed
	flowed     bool // whether line ends say nothing about rows
	symbols    []byte
	cells      []char // as pasted
	tail       []int
	answer     line

	position  solver.Position
	broken    []solver.Problem // what the position's rules say
	notes     notes
	fault     *note
	rowsFound int
	likeness  int // how much of the text is this puzzle's rows
}

func (b *board) read() {
	if b.readSize() && b.readRows() && b.readTail() && b.readEnd() {
		b.finish()
		return
	}
	b.next = max(b.next, 1)
	for ; b.next < len(b.entries) && b.entries[b.next].gap < afterAside; b.next++ {
		b.ahead = append(b.ahead, b.entries[b.next])
	}
	unread := max(0, min(len(b.ahead), b.rows-b.rowsFound-1))
	for _, e := range b.ahead[:unread] {
		if e.words.width() == b.cols {
			b.credit(e.words)
		}
	}
}

// peek returns the entry so many after the next, if no gap as wide as the limit
// lies right before it.
func (b *board) peek(skip int, limit gap) (e entry, ok bool) {
	switch i := b.next + skip - len(b.ahead); {
	case skip < len(b.ahead):
		e = b.ahead[skip]
	case i < len(b.entries):
		e = b.entries[i]
	default:
		return e, false
	}
	return e, e.gap < limit || b.next+skip == 0
}

// take consumes so many words of the next entry.
func (b *board) take(count int) line {
	e, _ := b.peek(0, adjacent)
	if len(b.ahead) > 0 {
		b.ahead = b.ahead[1:]
	} else {
		b.next++
	}
	b.answer = append(b.answer, e.beside...)
	b.putBack(e.words[count:])
	return e.words[:count]
}

func (b *board) putBack(rest line) {
	if len(rest) > 0 {
		b.ahead = slices.Insert(b.ahead, 0, entry{piece: piece{words: rest}})
	}
}

func (b *board) fail(at int, message words.Message) bool {
	b.fault = &note{at, solver.Error, message}
	return false
}

// end returns the place right after what has been read.
func (b *board) end() int {
	last := b.entries[max(b.next, 1)-1].words
	w := last[len(last)-1]
	return int(w[len(w)-1].at) + len(b.source(w[len(w)-1]))
}

// finish makes the position, and asks its rules about it.
func (b *board) finish() {
	position := solver.Position{Puzzle: b.puzzle, Grid: solver.NewGrid(b.cols, string(b.symbols)), Tail: b.tail}
	b.broken = position.Problems()
	if b.checkCase(position.Grid) {
		b.position = position
	}
	if solver.Worst(b.broken) < solver.Error {
		b.likeness *= 2
	}
}
