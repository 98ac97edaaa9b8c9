package paste

import (
	"slices"
	"strings"
)

// A gap is what lies between an entry and the one before it.
type gap int

const (
	adjacent    gap = iota // empty lines or a label at most
	afterAside             // a line or two of prose, such as a chat's header
	afterProse             // more of it, or the start of the text
	afterInput             // an input's heading, and nothing else
	afterOutput            // an output's heading, and nothing else
	anyGap
)

// An entry is a segment that holds rows or numbers of one puzzle.
type entry struct {
	*segment
	index int
	gap   gap
}

// A selection is a document as one puzzle sees it.
type selection struct {
	alphabet
	document
	segments []segment
	isData   []bool // for each segment, whether it is an entry
}

// wordsAt returns a segment's words, or nil for a heading or beyond the ends.
func (s *selection) wordsAt(i int) line {
	if i < 0 || i >= len(s.segments) || s.segments[i].role != content {
		return nil
	}
	return s.segments[i].words
}

// markData fills in isData. Under a size line, any line of that width is a row.
func (s *selection) markData() {
	s.isData = make([]bool, len(s.segments))
	rowsDue, width := 0, 0
	for i := range s.segments {
		words := s.wordsAt(i)
		if all := s.segments[i].words; rowsDue > 0 && s.isData[i-1] && all.width() == width && strings.Trim(all.String(), s.Symbols) == "" {
			words = all // "code" is no heading here, but four upright pieces
		}
		switch {
		case words == nil:
		case len(words) == len(s.head) && words.isNumbers() && (rowsDue <= 0 || !s.numeric):
			s.isData[i] = true
			rowsDue, width = s.sizeFrom(words)
		case words.isNumbers(), s.looksLikeRow(s.wordsAt(i-1), words, s.wordsAt(i+1)),
			s.sides > 0 && words.numbers() == len(s.head) && s.looksLikeRow(nil, words[len(s.head):], nil),
			s.isDamagedRow(i, rowsDue, width), s.completesBoard(i),
			rowsDue > 0 && words.width() == width && (len(words) == 1 || words.isSpelledOut()):
			s.isData[i], rowsDue = true, rowsDue-1
		}
	}
}

// isDamagedRow reports whether a segment is one word of the puzzle's own symbols
// that has lost or gained a cell or two, and stands where a row is due.
func (s *selection) isDamagedRow(i, rowsDue, width int) bool {
	words, isDue := s.wordsAt(i), rowsDue > 0 && s.isData[i-1]
	if s.Fixed() {
		width = s.Cols.Min
		isDue = s.wordsAt(i-1).width() == width || s.wordsAt(i+1).width() == width
	}
	return isDue && len(words) == 1 && isNear(words.width(), width) && strings.Trim(words.String(), s.Symbols) == ""
}

// completesBoard reports whether a segment is one of just so many words as a fixed
// board has rows, each about as wide as a row, and most of them with no foreign symbol.
func (s *selection) completesBoard(i int) bool {
	fits := func(i int) bool { return len(s.wordsAt(i)) == 1 && isNear(s.wordsAt(i).width(), s.Cols.Min) }
	if !s.Fixed() || !fits(i) {
		return false
	}
	first, rows, clean := i, 0, 0
	for first > i-s.Rows.Min && fits(first-1) {
		first--
	}
	for ; rows <= s.Rows.Min && fits(first+rows); rows++ {
		if strings.Trim(s.wordsAt(first+rows).String(), s.Symbols) == "" {
			clean++
		}
	}
	return rows == s.Rows.Min && 2*clean > rows
}

func isNear(width, wanted int) bool { return max(width-wanted, wanted-width) <= 2 }

func (s *selection) entries() (entries []entry) {
	const longestAside = 2
	s.markData()
	pending, asides := afterProse, 0
	for i := range s.segments {
		switch role := s.segments[i].role; {
		case s.isData[i]:
			entries, pending, asides = append(entries, entry{&s.segments[i], i, pending}), adjacent, 0
		case role == inputHeading, role == bothHeading:
			pending = afterInput
		case role == outputHeading:
			pending = afterOutput
		case role == caption:
			pending = max(pending, afterAside)
		case asides < longestAside && pending < afterProse:
			pending, asides = afterAside, asides+1
		default:
			pending = afterProse
		}
	}
	return entries
}

// field goes by an entry's label, unless every line has it, or by the line before.
func (s *selection) field(e entry) field {
	before := s.segments[max(0, e.index-1)]
	switch {
	case len(e.label) > 0 && (e.index == 0 || e.label.String() != before.label.String()):
		return fieldOf(e.label)
	case e.gap == afterAside:
		return fieldOf(slices.Concat(before.words, before.comment))
	}
	return unnamed
}
