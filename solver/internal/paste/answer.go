package paste

import (
	"cmp"
	"slices"

	"boardlab/solver"
)

// readAnswer takes an expected output, and makes sure that nothing else clings to
// the board: that would mean that it was not the board that was meant.
func (b *boardParser) readAnswer() bool {
	headed := b.ahead().gap == afterOutput
	if headed && slices.ContainsFunc(b.segments[b.last().index:b.ahead().index], func(s segment) bool { return s.role == inputHeading }) {
		return true // that is the output of another puzzle's test
	}
	for range b.answerLines(headed) {
		found := b.takeLine()
		b.answer = append(b.answer, found...)
	}
	words, e := b.peek(0, afterAside), b.ahead()
	mayBeRow := words.width() == b.cols && (!b.numeric || b.FixedCols())
	hasOwnLabel := len(e.label) > 0 && (len(b.last().label) == 0 || b.field(e) != unnamed)
	forAudit := !b.sized && !b.numeric && !words.isNumbers()
	return words == nil || headed || hasOwnLabel && !mayBeRow || forAudit || b.startsBoard() || b.reject(words, leftOver)
}

// answerLines counts the next lines that are an expected output. Under an output's
// heading any will do, for the judge to find fault with. Without one, they must be
// a whole answer, and a board must be set apart from the input's rows.
func (b *boardParser) answerLines(headed bool) (lines int) {
	due, size, e := b.AnswerLen, func(l line) int { return len(l) }, b.ahead()
	if b.GridAnswer {
		due, size = b.rows*b.cols, line.width
	}
	trusted, words := headed || b.answer != nil, b.peek(0, afterProse)
	if headed {
		words = e.words
	}
	for due -= size(b.answer); due > 0 && words != nil; words = b.peek(lines, afterAside) {
		isLaidOut := b.isAnswer(words) || b.Stacked && len(words) == 1 || b.GridAnswer && words.width() == b.cols
		if !b.GridAnswer && !words.isNumbers() || !trusted && !b.flowed && !isLaidOut {
			break
		}
		lines, due = lines+1, due-size(words)
	}
	// Quotes leave empty lines too, so these do not set apart the next string of a list.
	isApart := e.gap == adjacent && e.blanks > b.lastRow.blanks && (b.rows > 1 || e.order == unnamed)
	isLoneRow := b.GridAnswer && lines == 1 && due > 0 // the last row may share a line with the word "output"
	if trusted && !isLoneRow || due == 0 && (!b.GridAnswer || b.flowed && b.rest == nil || isApart) {
		return lines
	}
	return 0
}

func (b *boardParser) isAnswer(words line) bool {
	return !b.GridAnswer && len(words) == b.AnswerLen && words.isNumbers()
}

// startsBoard reports whether the next lines could open another board.
func (b *boardParser) startsBoard() bool {
	words := b.ahead().words
	if b.sized && !b.Fixed() && len(words) == len(b.head) {
		_, cols := b.sizeFrom(words)
		return b.peek(1, afterAside).width() == max(1, cols)
	}
	isRow := func(skip int) bool { return b.peek(skip, afterAside).width() == b.cols }
	return b.Fixed() && words.width() == b.cols && isRow(1) && isRow(b.rows-1)
}

// expected returns the answer found with the board, laid out as the judge's. A
// character that is no cell stays, for the judge to find fault with.
func (b *boardParser) expected() string {
	if !b.GridAnswer {
		var answer solver.Answer
		for _, w := range b.answer {
			answer = append(answer, w.value())
		}
		return b.AnswerText(answer)
	}
	var text []rune
	for i, c := range b.answer.chars() {
		if text = append(text, cmp.Or(rune(b.symbol(c)), c.r)); (i+1)%b.cols == 0 {
			text = append(text, '\n')
		} else if b.Spaced {
			text = append(text, ' ')
		}
	}
	return string(text)
}
