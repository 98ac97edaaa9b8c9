package judge

import (
	"encoding/binary"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"boardlab/solver"
	"boardlab/solver/words"
)

// readAnswer reads exactly length integers, or returns nil and says why not.
// Like testlib, it takes no plus sign and no leading zero.
func readAnswer(output string, length int) (answer solver.Answer, fault words.Message) {
	for token := range strings.FieldsFuncSeq(fromUTF16(output), isBlank) {
		if len(answer) == length {
			return nil, tooMuch.With(length, clip(token))
		}
		n, err := strconv.Atoi(token)
		if err != nil || strconv.Itoa(n) != token {
			return nil, notANumber.With(clip(token), length)
		}
		answer = append(answer, n)
	}
	switch len(answer) {
	case length:
		return answer, fault
	case 0:
		return nil, noOutput.With(length)
	default:
		return nil, tooLittle.With(len(answer), length)
	}
}

// isBlank adds to white space what is as invisible: zero-width spaces and the
// byte order mark.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r == '\u200b' || r == '\u2060' || r == '\ufeff'
}

// fromUTF16 decodes what PowerShell's > writes, and leaves other text alone.
func fromUTF16(text string) string {
	var order binary.ByteOrder
	switch {
	case strings.HasPrefix(text, "\xff\xfe"):
		order = binary.LittleEndian
	case strings.HasPrefix(text, "\xfe\xff"):
		order = binary.BigEndian
	default:
		return text
	}
	data, units := []byte(text), make([]uint16, len(text)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

// clip shortens a token for a message.
func clip(token string) string {
	const shown = 24
	runes := 0
	for at := range token {
		if runes++; runes > shown {
			return token[:at] + "…"
		}
	}
	return token
}
