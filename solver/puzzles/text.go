package puzzles

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text turns a file's bytes into text. They are UTF-8, unless a byte-order mark
// says UTF-16. Call it once, where the bytes come in.
func Text(raw []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), raw) // bad bytes become U+FFFD
	return string(text)
}
