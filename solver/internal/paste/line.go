package paste

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A word is the characters between two separators; there is at least one.
type word []char

func (w word) at() int { return int(w[0].at) }

func (w word) String() string {
	var text strings.Builder
	for _, c := range w {
		text.WriteRune(c.r)
	}
	return text.String()
}

func isDigit(c char) bool  { return c.r >= '0' && c.r <= '9' }
func isLetter(c char) bool { return unicode.IsLetter(c.r) }

// isNumber reports whether the word is an integer, of any size.
func (w word) isNumber() bool {
	if len(w) > 1 && (w[0].r == '-' || w[0].r == '−') {
		w = w[1:]
	}
	return !slices.ContainsFunc(w, func(c char) bool { return !isDigit(c) })
}

// withoutZeroFraction makes a spreadsheet's "7.0" into "7". Three zeros stay:
// "7.000" may be seven thousand.
func (w word) withoutZeroFraction() word {
	for point := len(w) - 2; point > 0 && point >= len(w)-3 && w[point+1].r == '0'; point-- {
		if w[point].r == '.' && w[:point].isNumber() {
			return w[:point]
		}
	}
	return w
}

// isDate reports whether the word is like "25.12.2026" or "2026-12-25".
func (w word) isDate() bool {
	marks := 0
	for i, c := range w {
		switch {
		case isDigit(c):
		case i > 0 && isDigit(w[i-1]) && strings.ContainsRune("./-", c.r):
			marks++
		default:
			return false
		}
	}
	return marks == 2 && len(w) >= len("1.1.26")
}

// isPath reports whether the word is like "./a.out".
func (w word) isPath() bool { return len(w) > 2 && w[0].r == '.' && (w[1].r == '/' || w[1].r == '\\') }

// value returns an integer, or the nearest one that an int holds.
func (w word) value() int {
	n, _ := strconv.Atoi(strings.Replace(w.String(), "−", "-", 1))
	return n
}

// A line is one or more words.
type line []word

func (l line) at() int { return l[0].at() }

// String returns as much of the line as a message can quote.
func (l line) String() string {
	texts := make([]string, min(len(l), longestExcerpt))
	for i := range texts {
		texts[i] = l[i].String()
	}
	return Excerpt(strings.Join(texts, " "))
}

// width counts the characters.
func (l line) width() (chars int) {
	for _, w := range l {
		chars += len(w)
	}
	return chars
}

func (l line) isNumbers() bool {
	return !slices.ContainsFunc(l, func(w word) bool { return !w.isNumber() })
}

func (l line) isLoneNumber() bool { return len(l) == 1 && l[0].isNumber() }

// isSpelledOut reports whether each character stands alone.
func (l line) isSpelledOut() bool { return l.width() == len(l) }

// clone copies up to so many characters out of a buffer that will be reused.
func (l line) clone(most int) line {
	chars, words := make([]char, 0, min(most, l.width())), make(line, 0, min(most, len(l)))
	for _, w := range l {
		if w = w[:min(len(w), most-len(chars))]; len(w) == 0 {
			break
		}
		chars = append(chars, w...)
		words = append(words, chars[len(chars)-len(w):len(chars):len(chars)])
	}
	return words
}
