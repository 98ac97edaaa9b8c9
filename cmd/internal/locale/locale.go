// Package locale finds the language in which both programs speak.
package locale

import (
	"cmp"

	"boardlab/solver/words"
)

// Lang returns the user's language: that of the POSIX variables, in their
// order of precedence, or else the system's.
func Lang(getenv func(string) string) words.Lang {
	if tag := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG")); tag != "" {
		return words.Match(tag)
	}
	return words.Match(systemLanguages()...)
}
