package paste

import (
	"math"
	"slices"

	"boardlab/solver"
	"boardlab/solver/words"
)

// isTail reports whether a line could be all the numbers after the grid.
func (b *board) isTail(words line) bool {
	return slices.EqualFunc(b.unglue(words), b.Tail, func(w word, field solver.Field) bool {
		return w.isNumber() && field.Range.Has(w.value())
	})
}

// unglue cuts "322" into the three digits of a tail that has just those.
func (b *board) unglue(words line) line {
	isLong := func(field solver.Field) bool { return field.Range.Max > 9 }
	if len(words[0]) != len(b.Tail) || !words[0].isNumber() || slices.ContainsFunc(b.Tail, isLong) {
		return words
	}
	return append(slices.Collect(slices.Chunk(words[0], 1)), words[1:]...)
}

func (b *board) readTail() bool {
	if e, ok := b.peek(0, afterAside); ok && b.isExtraRow(e.words) {
		return b.extraRows(e.words)
	}
	for len(b.tail) < len(b.Tail) {
		e, ok := b.peek(0, afterProse)
		field := b.Tail[len(b.tail)]
		switch {
		case field.Optional && (!ok || b.isAnswer(e.words) || e.gap == afterAside && !e.words.isLoneNumber()):
			b.notes.add(b.end(), fieldAssumed.With(field.Name, field.Range.Min))
			b.tail = append(b.tail, field.Range.Min)
		case !ok:
			return b.fieldsMissing()
		case !b.sized && e.gap == afterAside && e.words.width() == b.cols && !b.isTail(e.words) && b.cols > 1:
			return b.fail(e.words.at(), severalParts.With())
		case !b.readFields(e.words):
			return false
		}
	}
	return true
}

// readFields reads a line that has one number of the tail, or all of them. The
// last may have the expected output after it.
func (b *board) readFields(all line) bool {
	left, fields := len(b.Tail)-len(b.tail), all
	if len(b.tail) == 0 {
		fields = b.unglue(all)
	}
	count := len(fields)
	switch {
	case count == left+b.AnswerLen, b.flowed && count > left:
		count = left
	case count > left, count > 1 && count < left && !b.flowed:
		field := b.Tail[len(b.tail)]
		return b.fail(all.at(), notAField.With(all.String(), field.Name, describeRange(field.Range)))
	}
	for _, w := range fields[:count] {
		field := b.Tail[len(b.tail)]
		if !w.isNumber() || !field.Range.Has(w.value()) {
			return b.fail(w.at(), notAField.With(Excerpt(w.String()), field.Name, describeRange(field.Range)))
		}
		b.tail = append(b.tail, w.value())
	}
	if count > 1 && !b.flowed {
		b.notes.add(all.at(), tailOnOneLine.With(all.String(), names(b.Tail[len(b.tail)-count:len(b.tail)])))
	}
	b.take(len(all))
	b.putBack(fields[count:])
	return true
}

func describeRange(r solver.Range) words.Message {
	if r.Max > math.MaxInt32 {
		return numberFrom.With(r.Min)
	}
	return numberInRange.With(r.Min, r.Max)
}

func names(fields []solver.Field) (list []words.Message) {
	for _, field := range fields {
		list = append(list, field.Name.With())
	}
	return list
}

func (b *board) fieldsMissing() bool {
	missing := b.Tail[len(b.tail):]
	switch last := b.entries[b.next-1].words; {
	case b.sized || len(b.tail) > 0:
	case b.rows == 1 && b.cols > b.Cols.Max:
		return b.fail(last.at(), sizeNeeded.With())
	case b.rows > 1 && b.isTail(last):
		return b.fail(last.at(), rowOrTail.With(last.String(), names(missing)))
	}
	return b.fail(b.end(), fieldsAbsent.With(len(missing), names(missing)))
}

// isExtraRow reports whether the line after the last row is one more. Digits
// that would also do as the tail are a row if a tail follows them.
func (b *board) isExtraRow(words line) bool {
	switch {
	case !b.numeric():
		return !words[0].isNumber() && b.mostlyCells(words)
	case b.flowed || b.cols == 1 || words.width() != b.cols || len(words) == 1 && b.cols == 2 && b.symbolsSpaced():
		return false
	case b.cols != len(b.Tail):
		return !b.isTail(words)
	}
	next, ok := b.peek(1, afterAside)
	return ok && (next.words.width() == 1 || b.isTail(next.words) && next.blanks == b.entries[b.next].blanks && next.gap == adjacent)
}

// symbolsSpaced reports whether the last row had spaces between its cells.
func (b *board) symbolsSpaced() bool { return len(b.entries[b.next-1].words) > 1 }

func (b *board) extraRows(first line) bool {
	if !b.Fixed() {
		return b.fail(first.at(), rowBeyond.With(first.String(), b.rows))
	}
	rows := b.rows + 1
	for e, ok := b.peek(1, afterAside); ok && b.isExtraRow(e.words); e, ok = b.peek(rows-b.rows, afterAside) {
		rows++
	}
	return b.fail(first.at(), rowsMissing.With(rows, b.rows))
}

func (b *board) isAnswer(words line) bool { return len(words) == b.AnswerLen && words.isNumbers() }

// readEnd takes an expected output, and makes sure that nothing else clings to
// the board: that would mean that it was not the board that was meant.
func (b *board) readEnd() bool {
	first, _ := b.peek(0, afterProse)
	b.readAnswer()
	e, ok := b.peek(0, afterAside)
	switch {
	case !ok, first.gap == afterOutput, len(b.ahead) == 0 && b.startsAnother(e.words):
		return true
	case e.gap == afterLabel && e.words.width() != b.cols:
		return true
	}
	return b.fail(e.words.at(), leftOver.With(e.words.String()))
}

// readAnswer takes any numbers under an output's heading, for the judge to find
// fault with. Without one, they must be laid out just as an answer is.
func (b *board) readAnswer() {
	first, ok := b.peek(0, afterProse)
	headed := first.gap == afterOutput || len(b.answer) > 0 && ok
	if !ok && !headed {
		return
	}
	var found line
	count := 0
	for e := first; len(b.answer)+len(found) < b.AnswerLen && e.words.isNumbers(); count++ {
		if !headed && !b.isAnswer(e.words) && (!b.Stacked || len(e.words) > 1) && !b.flowed {
			return
		}
		found = append(found, e.words...)
		if e, ok = b.peek(count+1, afterAside); !ok {
			count++
			break
		}
	}
	if headed || len(found) == b.AnswerLen {
		for range count {
			e, _ := b.peek(0, adjacent)
			b.answer = append(b.answer, b.take(len(e.words))...)
		}
	}
}

// startsAnother reports whether a line and the next could open another board.
func (b *board) startsAnother(words line) bool {
	if b.Fixed() {
		last, ok := b.peek(b.rows-1, afterAside)
		return ok && words.width() == b.cols && last.words.width() == b.cols
	}
	row, ok := b.peek(1, afterAside)
	return ok && len(words) == 2 && words.isNumbers() && row.words.width() == words[1].value()
}
