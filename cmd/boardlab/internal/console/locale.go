package console

import (
	"cmp"

	"boardlab/solver/words"
)

// Locale returns the user's language: that of the POSIX variables, in their
// order of precedence, or else the system's.
func Locale(getenv func(string) string) words.Lang {
	if tag := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG")); tag != "" {
		return words.Match(tag)
	}
	return words.Match(systemLanguages()...)
}
