package paste

import (
	"iter"
	"unicode"
	"unicode/utf8"
)

// Lines yields the lines of a text with their numbers, whatever ends them.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for number := 1; ; number++ {
			end, next := lineEnd(text)
			if !yield(number, text[:end]) || end == len(text) {
				return
			}
			text = text[next:]
		}
	}
}

// lineEnd finds where the first line ends and the second starts.
func lineEnd(text string) (end, next int) {
	for i, r := range text {
		if (r < ' ' || r >= utf8.RuneSelf) && endsLine(r) {
			return i, i + lineEndLen(text[i:])
		}
	}
	return len(text), len(text)
}

func endsLine(r rune) bool {
	switch r {
	case '\n', '\r', '\v', '\f', '\u0085', '\u2028', '\u2029':
		return true
	}
	return false
}

// lineEndLen measures the line end with which the text starts.
func lineEndLen(text string) int {
	if len(text) > 1 && text[:2] == "\r\n" {
		return 2
	}
	_, size := utf8.DecodeRuneInString(text)
	return size
}

// Blank reports whether a character leaves no ink.
func Blank(r rune) bool { return isSpace(r) || isInvisible(r) }

func isSpace(r rune) bool {
	const brailleBlank, hangulFiller = '\u2800', '\u3164' // how chats fake a space
	return unicode.IsSpace(r) || r == brailleBlank || r == hangulFiller
}

// isInvisible covers end-of-file marks, zero-width characters, marks of
// direction and the selectors that follow emoji.
func isInvisible(r rune) bool {
	if r < utf8.RuneSelf {
		return r == 0 || r == '\x04' || r == '\x1a'
	}
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector) || r == '\u034f'
}

// place returns the line and column, from 1, of a byte of the text. Columns
// count the characters that an editor would show.
func place(text string, at int) (line, column int) {
	var last string
	for line, last = range Lines(text[:at]) {
		column = 1
	}
	for i, r := range last {
		if i > 0 || r != byteOrderMark {
			column++
		}
	}
	return line, column
}
