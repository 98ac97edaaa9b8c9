package paste

import (
	"slices"
	"strings"

	"boardlab/solver"
)

// Bounds on what is kept of a text, however long: far above the needs of any
// board, yet a few megabytes.
const (
	longestLine = 4 * solver.MaxSide * solver.MaxSide
	mostChars   = 1 << 20
	mostPieces  = 1 << 16
)

// A piece is a line, or the part of one that is a heading or lies beside one.
type piece struct {
	words    line
	role     role
	blanks   int  // how many empty lines come before it
	labelled bool // whether a label, such as "Score:", came before it on its line
	beside   line // the numbers in the output column of a table of examples
}

// A page is a text cut into pieces.
type page struct {
	pieces   []piece
	markup   span // the first that was dropped
	label    line // likewise
	overflow int  // the byte at which the bounds were passed, or -1
}

// A splitter is the second stage. It gathers characters into words and lines,
// and sets headings and labels apart.
type splitter struct {
	page
	alphabets []alphabet

	chars   word // of the current line
	words   line
	columns []int // the words before which a table's column ends
	start   int   // of the current word, in chars
	spaces  int   // since the last word

	blanks   int
	inTable  bool // under a heading that has the input and the output side by side
	proseRun int  // how many pieces in a row belong to no board
	kept     int  // characters
}

func split(text string, from int, alphabets []alphabet) page {
	s := splitter{alphabets: alphabets, page: page{overflow: -1}}
	s.markup = scan(text, from, s.add)
	return s.page
}

func (s *splitter) add(c char) (more bool) {
	switch {
	case c.r == newline:
		s.endLine()
	case c.r == space, c.r == wide:
		s.endWord()
		if s.spaces++; c.r == wide {
			s.spaces++
		}
	case len(s.chars) < longestLine:
		s.addToWord(c)
	}
	return s.overflow < 0
}

func (s *splitter) addToWord(c char) {
	if s.spaces > 1 && len(s.words) > 0 {
		s.columns = append(s.columns, len(s.words))
	}
	endsLabel := c.r == '=' || c.r == ':' && len(s.chars) > s.start && !isDigit(s.chars[len(s.chars)-1])
	if s.chars, s.spaces = append(s.chars, c), 0; endsLabel {
		s.endWord()
	}
}

func (s *splitter) endWord() {
	if s.start < len(s.chars) {
		s.words, s.start = append(s.words, s.chars[s.start:].withoutZeroFraction()), len(s.chars)
	}
}

func (s *splitter) endLine() {
	switch s.endWord(); {
	case len(s.words) == 0:
		s.blanks++
	case isRule(s.chars):
		s.dropLabel(s.words)
	case len(s.chars) == longestLine && s.couldBeBoard(s.words):
		s.overflow = s.words.at()
	default:
		s.splitAtHeadings(s.words)
	}
	s.chars, s.words, s.columns, s.start, s.spaces = s.chars[:0], s.words[:0], s.columns[:0], 0, 0
}

// isRule reports whether a line is drawn across the page or a table.
func isRule(chars []char) bool {
	return len(chars) >= 3 && !slices.ContainsFunc(chars, func(c char) bool { return !strings.ContainsRune("-=:—–", c.r) })
}

func (s *splitter) splitAtHeadings(words line) {
	heading, role := findHeading(words)
	if role == content && s.inTable {
		input, output := splitColumns(words, s.columns)
		s.addContent(input, output)
		return
	}
	for ; role != content; heading, role = findHeading(words) {
		s.addContent(words[:heading.from], nil)
		s.keep(piece{words: words[heading.from:heading.to], role: role}, false)
		s.inTable, words = role == bothHeading, words[heading.to:]
	}
	s.addContent(words, nil)
}

// splitColumns takes a row of a table of examples apart: perhaps the example's
// number, then a line of input, then perhaps one of output.
func splitColumns(words line, columns []int) (input, output line) {
	from := 0
	if len(columns) > 0 && columns[0] == 1 && words[0].isNumber() {
		second := words[1:]
		if len(columns) > 1 {
			second = words[1:columns[1]]
		}
		if len(second) == 2 || !second.isNumbers() {
			from, columns = 1, columns[1:]
		}
	}
	if len(columns) == 1 && words[columns[0]:].isNumbers() {
		return words[from:columns[0]], words[columns[0]:]
	}
	return words[from:], nil
}

func (s *splitter) addContent(words, beside line) {
	if len(words) == 0 {
		return
	}
	if last := len(words) - 1; last > 0 && isTime(words[last]) && s.couldBeBoard(words[:last]) { // a chat's, after the message
		s.dropLabel(words[last:])
		words = words[:last]
	}
	label := labelLength(words)
	rest := words[label:]
	if len(rest) == 0 || isCaption(rest) {
		s.keep(piece{words: words, role: caption}, false)
		return
	}
	rest = splitSize(rest)
	if label > 0 {
		s.dropLabel(words[:label])
	}
	s.keep(piece{words: rest, labelled: label > 0, beside: beside}, s.couldBeBoard(rest))
}

func (s *splitter) dropLabel(words line) {
	if s.label == nil {
		s.label = words.clone(longestExcerpt)
	}
}

// splitSize reads "7x3" at the start of a line as "7 3".
func splitSize(words line) line {
	first := words[0]
	by := slices.IndexFunc(first, func(c char) bool { return !isDigit(c) })
	isBy := func(c char) bool { return strings.ContainsRune("xх×", c.r) }
	switch {
	case by > 0 && by < len(first)-1 && isBy(first[by]) && first[by+1:].isNumber():
		return append(line{first[:by], first[by+1:]}, words[1:]...)
	case by < 0 && len(words) == 3 && len(words[1]) == 1 && words[1][0].r == '×':
		return line{first, words[2]}
	}
	return words
}

func (s *splitter) couldBeBoard(words line) bool {
	if len(words) >= 2 && words[:2].isNumbers() || words.isNumbers() {
		return true
	}
	for i := range s.alphabets {
		if s.alphabets[i].resemblesRow(words) {
			return true
		}
	}
	return false
}

// keep copies a piece out of the buffers. Of a long run of prose it keeps only
// what could still turn out to be rows, and the end.
func (s *splitter) keep(p piece, couldBeBoard bool) {
	most := solver.MaxSide + 1
	if s.proseRun++; couldBeBoard {
		s.proseRun, most = 0, longestLine
	}
	if s.proseRun > 2*solver.MaxSide {
		middle := len(s.pieces) - 2
		s.kept -= s.pieces[middle].words.width()
		s.pieces = slices.Delete(s.pieces, middle, middle+1)
	}
	p.words, p.blanks, s.blanks = p.words.clone(most), s.blanks, 0
	if p.beside != nil {
		p.beside = p.beside.clone(longestExcerpt)
	}
	s.pieces = append(s.pieces, p)
	if s.kept += p.words.width(); s.kept > mostChars || len(s.pieces) > mostPieces {
		s.overflow = p.words.at()
	}
}
