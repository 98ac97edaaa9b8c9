package judge

import (
	"strconv"
	"strings"
	"unicode"

	"boardlab/solver"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

// readAnswer reads exactly length integers, or returns nil and says why not.
// Like testlib, it takes no plus sign and no leading zero.
func readAnswer(output string, length int) (answer solver.Answer, fault words.Message) {
	for token := range strings.FieldsFuncSeq(puzzles.Decode([]byte(output)), isBlank) {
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
