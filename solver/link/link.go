// Package link turns what the page shows into a share link, and back.
// docs/links.md defines the format; a link, once released, opens for ever.
package link

import (
	"fmt"
	"hash/crc32"
	"net/url"
	"strings"

	"boardlab/solver"
)

const version = "v1"

// MaxNote is the most bytes that each text of a State may have. Fragment cuts
// longer ones short.
const MaxNote = 32 << 10

// maxFragment is well above the longest link that Fragment can write.
const maxFragment = 256 << 10

// A State is everything that a link holds. It has a Position or a Draft.
type State struct {
	Position solver.Position
	Draft    string // text that does not read as a position

	// Answer is the bot's move in a puzzle that is not Exact. The link keeps
	// it, because a later bot might choose another.
	Answer solver.Answer

	Move     solver.Move // the move looked at; nil for the answer's own
	Step     int         // in the replay of that move
	MyOutput string      // the user's own answer, as typed

	Title  string // for a class
	Hidden bool   // whether the answer waits until it is asked for

	Playing bool   // whether the position is part of a game of Lines
	Seed    uint64 // of that game; see lines.Game
}

// URL returns the link to the state on the site at base.
func (s State) URL(base string) string {
	base, _, _ = strings.Cut(base, "#")
	return base + "#" + s.Fragment()
}

// Fragment returns the part of the link after "#".
func (s State) Fragment() string {
	body := strings.Join(append([]string{version}, s.fields()...), "-")
	return body + "-" + checksum(body)
}

func checksum(body string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(body))) }

// Parse opens a link, or a bare fragment, that Find can find in the text. Its
// error is a words.Message.
func Parse(text string) (State, error) {
	fragment, found := Find(text)
	switch {
	case !found:
		return State{}, notALink.With()
	case len(fragment) > maxFragment:
		return State{}, tooLong.With(maxFragment >> 10)
	}
	fields := strings.Split(fragment, "-")
	if fields[0] != version {
		return State{}, tooNew.With()
	}
	last := fields[len(fields)-1]
	if len(fields) < 3 || last != checksum(strings.TrimSuffix(fragment, "-"+last)) {
		return State{}, damaged.With()
	}
	return parseFields(fields[1 : len(fields)-1])
}

// Find returns the fragment of the first share link in the text, whole or
// damaged, without the punctuation around it. The host does not matter.
func Find(text string) (fragment string, found bool) {
	if bare := strings.TrimSpace(text); startsFragment(bare) {
		return fragmentAt(bare), true
	}
	for _, mark := range []string{"#", url.QueryEscape("#")} { // some chats escape it
		for _, rest, ok := strings.Cut(text, mark); ok; _, rest, ok = strings.Cut(rest, mark) {
			if startsFragment(rest) {
				return fragmentAt(rest), true
			}
		}
	}
	return "", false
}

// startsFragment reports whether the text starts as "v1-" or "v12-" does.
func startsFragment(text string) bool {
	number, ok := strings.CutPrefix(text, "v")
	rest := strings.TrimLeft(number, "0123456789")
	return ok && len(rest) < len(number) && strings.HasPrefix(rest, "-")
}

func fragmentAt(text string) string {
	rest := strings.TrimLeft(text, base62+"-")
	return strings.TrimRight(text[:len(text)-len(rest)], "-")
}
