package paste

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A char is a character as it was meant, and the byte of the pasted text that
// it came from. Every later stage keeps that place, for its messages.
type char struct {
	r  rune
	at int32
}

// What the scanner makes of everything that only separates.
const (
	newline = '\n'
	space   = ' '
	wide    = '\t' // between the columns of a table
)

// A scanner is the first stage. It undoes markup, escapes and typography, and
// hands on the characters that remain.
type scanner struct {
	text   string
	at     int
	emit   func(char) bool // reports whether to go on
	done   bool
	markup span // the first that was dropped

	isString bool // whether quotes hold the whole input, as in a program, and not a cell each
	slashed  bool // whether the text is one line, with slashes for its line ends
	inRow    bool // of an HTML table, where a line end is only a space
	inPre    bool // where it is a line end again
	brackets int  // how many characters the innermost open bracket holds
}

// A span is some bytes of the pasted text.
type span struct{ from, to int }

// scan emits text[from:], and returns the first markup that it dropped.
func scan(text string, from int, emit func(char) bool) span {
	s := scanner{text: text, at: from, emit: emit}
	s.isString = strings.Contains(text[from:], `\n`) || strings.Count(text[from:], `"`) == 2
	s.slashed = strings.Count(text[from:], "/") > 2 && !strings.ContainsAny(strings.TrimSpace(text[from:]), "\r\n<\\")
	for s.at < len(text) && !s.done {
		s.step()
	}
	s.put(newline)
	return s.markup
}

func (s *scanner) step() {
	rest := s.text[s.at:]
	r, size := utf8.DecodeRuneInString(rest)
	switch {
	case r == '<' && s.tag(rest), r == '&' && s.entity(rest):
	case r == '\\' && s.backslash(rest), r == '`' && s.fence(rest), r == '\x1b' && s.colour(rest):
	case endsLine(r) && s.inRow && !s.inPre:
		s.at += size
		s.put(space)
	case endsLine(r):
		s.take(newline, lineEndLen(rest))
	default:
		s.take(r, size)
	}
}

// take emits what a character means, and moves past the bytes that spelled it.
func (s *scanner) take(r rune, size int) {
	if r >= '！' && r <= '～' { // full-width
		r -= '！' - '!'
	}
	switch {
	case r == space, r == wide, r == newline:
		s.put(r)
	case r >= '0' && r <= '9', r >= 'a' && r <= 'z', r == '.', r == '_':
		s.put(r)
	case endsLine(r):
		s.put(newline)
	case isSpace(r):
		s.put(space)
	case isInvisible(r):
	case r == '…':
		s.spell("...")
	case r == '‥':
		s.spell("..")
	case r == '․', r == '·':
		s.put('.')
	default:
		if gap := s.separator(r); gap != 0 {
			s.drop(size, gap)
			return
		}
		s.put(r)
	}
	s.at += size
}

// separator returns what a punctuation mark separates, or 0 if it is content.
func (s *scanner) separator(r rune) rune {
	switch r {
	case '[', '{', '(':
		s.brackets = 0
		return space
	case ']', '}', ')':
		if s.brackets > 1 && s.opensAnother() { // a row of a nested list
			return newline
		}
		return space
	case '"', '\'':
		if s.isString {
			return newline
		}
		return space
	case '/':
		if s.slashed {
			return newline
		}
	case '|':
		return wide
	case ',', ';', '&', '~', '$', '*', '+', '%', '`', '>', '«', '»', '“', '”', '„', '‘', '’', '•':
		return space
	}
	if r >= '─' && r <= '╿' { // box drawing
		return space
	}
	return 0
}

// opensAnother reports whether another bracket opens right after this one closes.
func (s *scanner) opensAnother() bool {
	next := strings.TrimLeft(head(s.text[s.at+1:], 8), ",; ")
	return next != "" && strings.IndexByte("[{(", next[0]) >= 0
}

// drop moves past markup that stands for a gap, or for nothing if gap is 0.
func (s *scanner) drop(size int, gap rune) {
	if s.markup == (span{}) {
		s.markup = span{s.at, s.at + size}
	}
	if gap != 0 {
		s.put(gap)
	}
	s.at += size
}

func (s *scanner) put(r rune) {
	if r > space {
		s.brackets++
	}
	s.done = s.done || !s.emit(char{r, int32(s.at)})
}

func (s *scanner) spell(text string) {
	for _, r := range text {
		s.put(r)
	}
}

// head bounds a look ahead, which keeps the scan linear.
func head(text string, most int) string { return text[:min(len(text), most)] }

func leadingLetters(text string) string {
	end := strings.IndexFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || !unicode.IsLetter(r) })
	if end < 0 {
		return text
	}
	return text[:end]
}
