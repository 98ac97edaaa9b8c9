package paste

import "fmt"

// Place returns the line and column, from 1, of a byte of the text. Columns
// count characters.
func Place(text string, at int) (line, column int) {
	line, column = 1, 1
	previous := rune(0)
	for i, r := range text[:at] {
		switch {
		case r == '\n' && previous == '\r', i == 0 && r == byteOrderMark:
		case endsLine(r):
			line, column = line+1, 1
		default:
			column++
		}
		previous = r
	}
	return line, column
}

func endsLine(r rune) bool {
	switch r {
	case '\n', '\r', '\v', '\f', '\u0085', '\u2028', '\u2029':
		return true
	}
	return false
}

func hex(r rune) string { return fmt.Sprintf("%U", r) }
