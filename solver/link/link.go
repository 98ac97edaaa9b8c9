// Package link turns what the page shows into a share link, and back.
// docs/links.md defines the format; a link, once released, opens for ever.
package link

import (
	"fmt"
	"hash/crc32"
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

	// Own is set for a user's own problem, even without a position. Only its
	// reference knows the right output, so the link keeps that as Expected.
	Own      bool
	Expected string

	// Answer is the bot's move in a puzzle that is not Exact. The link keeps
	// it, because a later bot might choose another.
	Answer solver.Answer
	Bot    string // how the bot plays: its style and effort, as in "survive normal"

	Move     solver.Move // the move looked at; nil for the answer's own
	Step     int         // in the replay of that move
	MyOutput string      // the user's own answer, as typed

	Title  string // for a class
	Hidden bool   // whether the answer waits until it is asked for

	Playing bool   // whether the position is part of a game of Lines
	Seed    uint64 // of that game; see lines.Game
	Turn    Turn   // zero unless the position comes from a game or a log

	Played  Played            // in a game, where Move is another
	Ratings map[string]Rating // of the move made, by the bot's style: "score" or "survive"
}

// Played is the move that was made at a turn of a game.
type Played struct {
	Move   solver.Move
	Player string // as in Turn
}

// A Rating is what a review found wrong with a move.
type Rating struct {
	Better solver.Move
	Loss   int // in tenths of a percentage point
}

// A Turn is a position's place in a game or a log.
type Turn struct {
	Number, Of int // from 1

	// Player made State.Move in a game: "user", or a State.Bot. Without a
	// player the move has not been made, and its replay brings no new balls.
	Player string

	Line    int  // of the move in a log; State.MyOutput is what stands there
	Missing bool // whether the log has no move where one was due

	Unplayed bool // whether the judge only checked the log's move, and did not play it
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
	switch fields := strings.Split(fragment, "-"); {
	case fields[0] != version:
		return State{}, tooNew.With()
	case len(fields) < 3 || !intact(fragment):
		return State{}, damaged.With()
	default:
		return parseFields(fields[1 : len(fields)-1])
	}
}

func intact(fragment string) bool {
	end := strings.LastIndexByte(fragment, '-')
	return end >= 0 && fragment[end+1:] == checksum(fragment[:end])
}
