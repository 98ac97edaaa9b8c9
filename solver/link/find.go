package link

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"boardlab/solver"
	"boardlab/solver/internal/paste"
	"boardlab/solver/puzzles"
)

// Find returns the fragment of the first share link in the text, whole or
// damaged, without the punctuation around it. The host does not matter.
func Find(text string) (fragment string, found bool) {
	alone := !strings.ContainsFunc(strings.TrimSpace(text), unicode.IsSpace)
	for candidate := range candidates(text) {
		switch {
		case !found:
			fragment, found = candidate, alone || plausible(candidate)
		case strings.HasPrefix(candidate, fragment):
			fragment = candidate // a chat shows a link shortened, and the whole one after it
		default:
			continue
		}
		if found && intact(fragment) {
			break
		}
	}
	if !found {
		return "", false
	}
	return fragment, true
}

// candidates yields what starts as a fragment does, at the start of the text or
// after a "#", which some chats escape.
func candidates(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		rest := strings.TrimLeftFunc(text, func(r rune) bool { return !inFragment(r) && r != '%' })
		for {
			if startsFragment(rest) && !yield(fragmentAt(rest)) {
				return
			}
			mark := strings.IndexAny(rest, "#%")
			if mark < 0 {
				return
			}
			if after, escaped := strings.CutPrefix(rest[mark:], "%23"); escaped {
				rest = after
			} else {
				rest = rest[mark+1:]
			}
		}
	}
}

// startsFragment reports whether the text starts as "v1-" or "v12-" does.
func startsFragment(text string) bool {
	number, ok := strings.CutPrefix(text, "v")
	if !ok {
		return false
	}
	rest := strings.TrimLeft(number, base62[:10])
	return len(rest) < len(number) && strings.HasPrefix(rest, "-")
}

// fragmentAt reads a fragment, through the invisible marks that mail programs
// put in long words so that they can break them. Two hyphens are a dash.
func fragmentAt(text string) string {
	var fragment []byte
	for i, r := range text {
		switch {
		case inFragment(r) && len(fragment) <= maxFragment && !strings.HasPrefix(text[i:], "--"):
			fragment = append(fragment, byte(r))
		case !paste.Blank(r) || unicode.IsSpace(r):
			return strings.TrimSuffix(string(fragment), "-")
		}
	}
	return strings.TrimSuffix(string(fragment), "-")
}

func inFragment(r rune) bool { return r == '-' || strings.ContainsRune(base62, r) }

// plausible tells a link in a longer text from a title such as "v2-final".
func plausible(fragment string) bool {
	const shortest = len("v1-text-00000000")
	fields := strings.SplitN(fragment, "-", 5)
	if len(fields) == 1 {
		return true
	}
	startsName := func(p solver.Puzzle) bool { return strings.HasPrefix(p.Spec().Name, fields[1]) }
	return intact(fragment) || len(fields) > 3 && len(fragment) > shortest || slices.ContainsFunc(puzzles.All(), startsName)
}
