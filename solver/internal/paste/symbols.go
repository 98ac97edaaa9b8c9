package paste

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Symbol returns the one of the symbols that a character stands for: itself,
// the Latin letter that it looks like, or either in the other case.
func Symbol(r rune, symbols string) (symbol byte, ok bool) {
	if r = latin(r); r >= utf8.RuneSelf {
		return 0, false
	}
	for _, form := range [...]rune{r, unicode.ToLower(r), unicode.ToUpper(r)} {
		if strings.IndexByte(symbols, byte(form)) >= 0 {
			return byte(form), true
		}
	}
	return 0, false
}

// latin returns the Latin letter that a Cyrillic or Greek one looks like.
func latin(r rune) rune {
	const (
		lookAlikes = "АВЕКМНОРСТУХІЈЅавекмнорстухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο" // two bytes each
		letters    = "ABEKMHOPCTYXIJSabekmhopctyxijsABEZHIKMNOPTYXo"
	)
	if r >= 'Α' && r <= 'ј' {
		if i := strings.IndexRune(lookAlikes, r); i >= 0 {
			return rune(letters[i/2])
		}
	}
	return r
}

const longestExcerpt = 32

// Excerpt cuts a text short enough to quote in a message.
func Excerpt(text string) string {
	count := 0
	for i := range text {
		if count++; count > longestExcerpt {
			return text[:i] + "…"
		}
	}
	return text
}
