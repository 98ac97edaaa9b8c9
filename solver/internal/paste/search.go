package paste

import (
	"slices"
	"strings"
)

// A finding is the fifth stage: all that a page holds for one puzzle.
type finding struct {
	tests   []*board // the first is the one read; it may have a fault
	strays  []line   // rows and numbers that belong to none of them
	ignored []line   // prose and headings
}

func (f finding) likeness() int {
	if len(f.tests) == 0 {
		return -1
	}
	return f.tests[0].likeness
}

// search reads every board that it can. A board that has its size or a heading
// to vouch for it hides any other, which may be a figure in a statement.
func (a *alphabet) search(text string, pieces []piece) (f finding) {
	entries, ignored := a.sift(pieces)
	var boards []*board
	for len(entries) > 0 {
		b, skipped := a.readAfterTitle(text, entries)
		f.strays = appendLines(f.strays, entries[:skipped])
		boards, entries = append(boards, b), entries[skipped+b.next:]
	}
	f.ignored, f.tests = ignored, slices.DeleteFunc(slices.Clone(boards), func(b *board) bool { return !b.vouched() })
	if len(f.tests) == 0 {
		f.tests = likeliest(boards, len(ignored) > 0)
	}
	tests := f.tests
	for _, b := range boards {
		if len(tests) > 0 && b == tests[0] {
			tests = tests[1:]
		} else {
			f.strays = appendLines(f.strays, b.entries[:b.next])
		}
	}
	return f
}

func appendLines(lines []line, entries []entry) []line {
	for _, e := range entries {
		lines = append(lines, e.words)
	}
	return lines
}

// readAfterTitle reads a board from the first entry, or else from one of the
// next few: a test's number or a date looks like data too.
func (a *alphabet) readAfterTitle(text string, entries []entry) (best *board, skipped int) {
	const longestTitle = 3
	for skip := 0; skip <= longestTitle && skip < len(entries); skip++ {
		if skip > 0 && (best.fault == nil || entries[skip].gap >= afterAside || !a.couldBeTitle(entries[skip-1].words)) {
			break
		}
		b := &board{alphabet: a, text: text, entries: entries[skip:]}
		b.read()
		if skip == 0 || b.sized && b.rowsFound > best.rowsFound {
			best, skipped = b, skip
		}
	}
	return best, skipped
}

// couldBeTitle reports whether a line is short, and unlike a board's top row.
func (a *alphabet) couldBeTitle(words line) bool {
	empty := rune(a.Empty())
	hasEmptyCell := slices.ContainsFunc(words, func(w word) bool {
		return w[0].r == empty && (!a.numeric() || w[len(w)-1].r == empty)
	})
	wholeRow := a.Fixed() && words.width() == a.Cols.Min
	return !a.mostlyCells(words) || !hasEmptyCell && !wholeRow && len(words) <= 2
}

// vouched reports whether there is more to say for a board than its looks.
func (b *board) vouched() bool {
	switch first := b.entries[0]; {
	case first.gap == afterOutput:
		return false
	case b.Fixed():
		return b.likeness > b.rows*b.cols
	default:
		return b.likeness > 0 && (b.sized || first.gap == afterInput)
	}
}

// likeliest picks among boards that nothing vouches for. Two of any size may be
// halves of one, and a lone row in prose may be anything.
func likeliest(boards []*board, inProse bool) []*board {
	if len(boards) == 0 {
		return nil
	}
	best := slices.MaxFunc(boards, func(a, b *board) int { return a.likeness - b.likeness })
	if best.fault == nil && best.rows == 1 && inProse {
		return nil
	}
	for _, other := range boards {
		isRows := other.likeness > 0 && (other.cols == best.cols || other.rowsFound > 1) && other.entries[0].gap != afterOutput
		if other != best && isRows && best.fault == nil && !other.position.Equal(best.position) {
			best.fail(max(other.entries[0].words.at(), best.entries[0].words.at()), severalParts.With())
		}
	}
	return []*board{best}
}

// expected returns the answer found with the board, laid out as the judge's.
func (b *board) expected() string {
	var text strings.Builder
	for i, w := range b.answer {
		text.WriteString(strings.Replace(w.String(), "−", "-", 1))
		if b.Stacked || i == len(b.answer)-1 {
			text.WriteByte('\n')
		} else {
			text.WriteByte(' ')
		}
	}
	return text.String()
}

// test returns the board as clean text, or as pasted if it does not read.
func (b *board) test() Test {
	if b.fault != nil {
		return Test{Input: b.text[b.entries[0].words.at():b.end()] + "\n"}
	}
	return Test{b.position.Text(), b.expected()}
}
