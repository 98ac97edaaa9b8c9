package paste

import (
	"bytes"
	"encoding/binary"
	"io"
	"io/fs"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"boardlab/solver"
	"boardlab/solver/words"
)

const byteOrderMark = '\ufeff'

// ReadAll reads at most solver.MaxText bytes. A file that is known to be larger
// is refused unread.
func ReadAll(r io.Reader) ([]byte, error) {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > solver.MaxText {
			return nil, tooMuchText()
		}
	}
	raw, err := io.ReadAll(io.LimitReader(r, solver.MaxText+1))
	switch {
	case err != nil:
		return nil, err
	case len(raw) > solver.MaxText:
		return nil, tooMuchText()
	}
	return raw, nil
}

// Decode turns bytes into text, without a leading byte-order mark.
func Decode(raw []byte) string {
	var text string
	switch order := utf16Order(raw); {
	case bytes.HasPrefix(raw, []byte("\xff\xfe\x00\x00")):
		text = fromUTF32(raw, binary.LittleEndian)
	case bytes.HasPrefix(raw, []byte("\x00\x00\xfe\xff")):
		text = fromUTF32(raw, binary.BigEndian)
	case order != nil:
		text = fromUTF16(raw, order)
	case utf8.Valid(raw) || bytes.HasPrefix(raw, []byte(string(byteOrderMark))):
		text = strings.ToValidUTF8(string(raw), string(utf8.RuneError))
	default:
		text = fromWindows1251(raw)
	}
	return strings.TrimPrefix(text, string(byteOrderMark))
}

// utf16Order returns nil unless the bytes are UTF-16. Without a mark, the high
// bytes give it away: they are 0 for Latin and 4 for Cyrillic, which no text in
// another encoding is full of.
func utf16Order(raw []byte) binary.ByteOrder {
	const sample = 4096
	var high [2]int
	for i, b := range raw[:min(len(raw), sample)] {
		if b == 0 || b == 4 {
			high[i%2]++
		}
	}
	most := min(len(raw), sample) / 4
	switch {
	case bytes.HasPrefix(raw, []byte("\xff\xfe")):
		return binary.LittleEndian
	case bytes.HasPrefix(raw, []byte("\xfe\xff")):
		return binary.BigEndian
	case high[1] > most && high[0] <= most:
		return binary.LittleEndian
	case high[0] > most && high[1] <= most:
		return binary.BigEndian
	}
	return nil
}

func fromUTF16(raw []byte, order binary.ByteOrder) string {
	text := make([]byte, 0, len(raw)/2)
	for ; len(raw) >= 2; raw = raw[2:] {
		r := rune(order.Uint16(raw))
		if utf16.IsSurrogate(r) && len(raw) >= 4 {
			if pair := utf16.DecodeRune(r, rune(order.Uint16(raw[2:]))); pair != utf8.RuneError {
				r, raw = pair, raw[2:]
			}
		}
		text = utf8.AppendRune(text, r)
	}
	return string(text) + halfCharacter(raw)
}

func fromUTF32(raw []byte, order binary.ByteOrder) string {
	text := make([]byte, 0, len(raw)/4)
	for ; len(raw) >= 4; raw = raw[4:] {
		text = utf8.AppendRune(text, rune(order.Uint32(raw)))
	}
	return string(text) + halfCharacter(raw)
}

// halfCharacter keeps a trace of the bytes that a cut file ends with, unless
// they are only a line end or an end-of-file mark that some tool appended.
func halfCharacter(rest []byte) string {
	if len(bytes.Trim(rest, "\x00\r\n\x1a")) == 0 {
		return ""
	}
	return string(utf8.RuneError)
}

func fromWindows1251(raw []byte) string {
	var text strings.Builder
	text.Grow(2 * len(raw))
	for _, b := range raw {
		text.WriteRune(charmap.Windows1251.DecodeByte(b))
	}
	return text.String()
}

// CheckSize refuses a text of more than solver.MaxText. It counts characters, as
// Decode may have made each byte of a file into several.
func CheckSize(text string) (refusal solver.Problem, ok bool) {
	ok = len(text) <= solver.MaxText ||
		len(text) <= utf8.UTFMax*solver.MaxText && utf8.RuneCountInString(text) <= solver.MaxText
	return solver.Problem{Severity: solver.Error, Message: tooMuchText()}, ok
}

func tooMuchText() words.Message { return textTooLarge.With(solver.MaxText >> 20) }
