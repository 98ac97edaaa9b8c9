package puzzles

import (
	"io"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"boardlab/solver"
	"boardlab/solver/internal/paste"
)

// ReadAll reads to the end, but refuses more than solver.MaxText bytes with a
// words.Message that names the limit. A file that is known to be larger is not read.
func ReadAll(r io.Reader) ([]byte, error) {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > solver.MaxText {
			return nil, paste.TooLarge
		}
	}
	raw, err := io.ReadAll(io.LimitReader(r, solver.MaxText+1))
	switch {
	case err != nil:
		return nil, err
	case len(raw) > solver.MaxText:
		return nil, paste.TooLarge
	}
	return raw, nil
}

// Text turns a file's bytes into text. They are UTF-8, unless a byte-order mark
// says UTF-16. Call it once, where the bytes come in.
func Text(raw []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), raw) // bad bytes become U+FFFD
	return string(text)
}
