package store

import (
	"encoding/json"
	"time"

	"boardlab/solver/own"
)

// The types in this file are the stored format. A release may add a field. Any
// other change needs a new version in the keys, and a migration. Version 1 has
// the same types, but no entries in a library.

// Work is all that one tab holds, but for its History.
type Work struct {
	Shown     string         `json:"shown"` // the puzzle's name
	Documents []Document     `json:"documents"`
	Hunts     []Hunt         `json:"hunts,omitzero"`
	Settings  map[string]int `json:"settings,omitzero"`
	Solutions []Solution     `json:"solutions,omitzero"`
	Task      Document       `json:"task,omitzero"` // the board and title that were hidden last, until they are revealed

	Address string `json:"address"`         // the fragment that the tab last wrote
	Visit   int    `json:"visit,omitzero"`  // marks that entry of the browser's history, if the tab saved as it was left
	Edited  bool   `json:"edited,omitzero"` // whether the user changed anything since opening a link

	Time time.Time `json:"-"` // of saving; set only in version 1
}

// A Document is the work in one puzzle.
type Document struct {
	Place
	Puzzle string `json:"puzzle"`
	Board  string `json:"board,omitzero"` // clean judge input; empty if the text has none
	Text   string `json:"text,omitzero"`  // in the input box, if that is not Board

	Expected    string `json:"expected,omitzero"` // an output that came with the text
	Tests       []Test `json:"tests,omitzero"`    // all those of a paste that had several
	DamagedLink string `json:"damagedLink,omitzero"`

	Title  string `json:"title,omitzero"`
	Hidden bool   `json:"hidden,omitzero"`
	Output string `json:"output,omitzero"`
	Given  bool   `json:"given,omitzero"` // whether Output came with the input
	Bot    string `json:"bot,omitzero"`
	Answer []int  `json:"answer,omitzero"` // a bot's, kept from a link
	Move   []int  `json:"move,omitzero"`
	Step   int    `json:"step,omitzero"`

	RuledOut string `json:"ruledOut,omitzero"` // mistakes that Output's program does not have
	PutAway  string `json:"putAway,omitzero"`  // the output from before the answer was hidden

	// Timeline is a game or a log, in its puzzle's own format. Turn is the link
	// to the turn shown, which stands in for a timeline that is left out.
	Timeline json.RawMessage `json:"timeline,omitzero"`
	Turn     string          `json:"turn,omitzero"`

	// Abridged is set where a long text or timeline is only in the library.
	Abridged bool `json:"abridged,omitzero"`

	// These are for the user's own problem. It has no Board, and Expected is the
	// reference's output.
	Problem     *Problem `json:"problem,omitzero"`
	Layout      string   `json:"layout,omitzero"`      // that reads Text
	SamplesFrom int      `json:"samplesFrom,omitzero"` // the first sample that Text holds, from 1
	Supplied    bool     `json:"supplied,omitzero"`    // whether Text is not the user's work
}

// A Problem is the user's own.
type Problem struct {
	own.Problem
	Boards   []string  `json:"boards,omitzero"`   // that the user made
	Programs *Programs `json:"programs,omitzero"` // left out where a nearer Change or the Work has them
}

// Programs are those of a Problem.
type Programs struct {
	Sources map[own.Role]Source `json:"sources,omitzero"`
	Headers map[string]string   `json:"headers,omitzero"` // by their names
}

// A Source is one program's code.
type Source struct {
	Text     string `json:"text"`
	Language string `json:"language"`
	Chosen   bool   `json:"chosen,omitzero"`
}

// A Place says where the library keeps a document or a solution: a library.Slot.
type Place struct {
	Key  string `json:"key,omitzero"`
	Copy bool   `json:"copy,omitzero"`
}

// A Solution is the user's source code for one puzzle.
type Solution struct {
	Place
	Puzzle   string `json:"puzzle"`
	Text     string `json:"text"`
	Language string `json:"language"`
	Chosen   bool   `json:"chosen,omitzero"` // whether the user set the language
	Latest   bool   `json:"latest,omitzero"` // whether it was the last to be changed
}

// A Test is an input with an output.
type Test struct {
	Input  string `json:"input"`
	Output string `json:"output,omitzero"`
}

// A Hunt is a search for a bug: its tests, and the answers given so far.
type Hunt struct {
	Puzzle  string   `json:"puzzle"`
	Tests   []string `json:"tests"`
	Outputs []string `json:"outputs,omitzero"`
	Resting bool     `json:"resting,omitzero"` // on a wrong answer
}

// History is the latest changes that can be undone or redone, the nearest last.
type History struct {
	Past   []Change `json:"past,omitzero"`
	Future []Change `json:"future,omitzero"`
}

// A Change is what one step of undo or redo brings back.
type Change struct {
	Shown    string   `json:"shown"`
	Document Document `json:"document,omitzero"` // none if only the puzzle was switched

	// Whether these come back too.
	Title  bool `json:"title,omitzero"`
	Output bool `json:"output,omitzero"`
	Bot    bool `json:"bot,omitzero"`
	Hiding bool `json:"hiding,omitzero"`
}
