package library

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
)

// An Entry is what a list shows of a kept board or program. The rest is its
// body, which is read only when it is opened. An Entry is immutable, and part of
// version 2 of the stored format.
type Entry struct {
	// Key is "ID.VERSION". An edit is written under a new key, and removes the
	// one that it was made from. So when two tabs edit an entry, both results stay.
	Key    string `json:"key"`
	Time   int64  `json:"time"` // of the last edit, in Unix milliseconds
	Puzzle string `json:"puzzle"`
	Title  string `json:"title,omitzero"`
	Digest string `json:"digest"` // changes with an edit, but not with a title or another note

	Board   string `json:"board,omitzero"`  // clean judge input, if the text has any
	Layout  string `json:"layout,omitzero"` // that reads it, in the user's own problem
	Rows    int    `json:"rows,omitzero"`
	Cols    int    `json:"cols,omitzero"`
	Excerpt string `json:"excerpt,omitzero"` // the start of a text that has none
	Turns   int    `json:"turns,omitzero"`   // of a game or a log
	Tests   int    `json:"tests,omitzero"`   // of a paste that had several
	Code    Code   `json:"code,omitzero"`    // zero for a board
}

// Code describes a version of a program.
type Code struct {
	Language string `json:"language"`
	Lines    int    `json:"lines"`

	// The outcome of its last run, if it had one.
	State   string `json:"state,omitzero"`
	English string `json:"en,omitzero"`
	Russian string `json:"ru,omitzero"`
}

// ID returns the part of the key that edits do not change.
func (e *Entry) ID() string { return idOf(e.Key) }

// IsCode reports whether the entry is a program, not a board.
func (e *Entry) IsCode() bool { return e.Code.Language != "" }

// Compare orders entries as they are listed: the latest first.
func Compare(a, b *Entry) int {
	if a.Time != b.Time {
		return cmp.Compare(b.Time, a.Time)
	}
	return strings.Compare(a.Key, b.Key)
}

// Digest returns an Entry's Digest for the texts that make up its content.
func Digest(texts ...string) string {
	hash := fnv.New64a()
	for _, text := range texts {
		_, _ = io.WriteString(hash, text) // a hash takes every write
		_, _ = hash.Write([]byte{0})
	}
	return strconv.FormatUint(hash.Sum64(), 36)
}

// Excerpt returns an Entry's Excerpt of a text.
func Excerpt(text string) string {
	const longest = 80
	return strings.Join(strings.Fields(strings.ToValidUTF8(text[:min(len(text), longest)], "")), " ")
}

// SharedEnds counts the bytes that two texts have in common at their start and end,
// which tells an edit from a replacement.
func SharedEnds(a, b string) int {
	most, start, end := min(len(a), len(b)), 0, 0
	for start < most && a[start] == b[start] {
		start++
	}
	for start+end < most && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	return start + end
}

func idOf(key string) string {
	id, _, _ := strings.Cut(key, ".")
	return id
}

// keyAfter returns a key for the next version of an entry, or for a new one.
func keyAfter(key string) string {
	random := func() string { return fmt.Sprintf("%012x", rand.Uint64()>>16) }
	return cmp.Or(idOf(key), random()) + "." + random()
}

// A Slot follows one entry from version to version. The zero Slot has none yet.
type Slot struct {
	Key string

	// Copy is set where the user did not open the entry, as when a new tab starts
	// with another's work. An edit then makes a second entry.
	Copy bool
}
