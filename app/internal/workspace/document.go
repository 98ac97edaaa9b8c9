package workspace

import (
	"errors"
	"slices"
	"strings"

	"boardlab/solver"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

// A document is the work in one puzzle. It is a value: a change makes another.
type document struct {
	puzzle solver.Puzzle
	input
	notes
	hidden   bool          // whether the answer waits until it is asked for
	answer   solver.Answer // a bot's, kept from a link whatever today's bot thinks
	move     solver.Move   // the one looked at, if the user chose one
	step     int
	timeline Timeline   // the game or the log that the position is a turn of, if any
	problem  ownProblem // zero unless the puzzle is Own
	putAway  output     // the one from before the answer was hidden

	place    *place // nil unless the board is the user's own
	abridged bool   // whether a long text or timeline has yet to come from the library
}

// An input is the input box's text, and what it turned out to hold.
type input struct {
	text     string
	position solver.Position // zero if the text has none
	problems []solver.Problem

	expected    string         // an output that came with it
	tests       []puzzles.Test // all those of a paste that had several
	damagedLink string         // the address that could not be opened, which stays as it is

	ownInput

	typed   bool // whether the user typed it, and so has seen it
	remnant bool // whether it is unreadable, and only what a deletion left of another
}

// Notes are what the user sets beside the board. They are no steps of undo.
type notes struct {
	title  string
	bot    string
	output output
}

// An output is the text of "Your output".
type output struct {
	text  string
	given bool // whether a paste or a log put it there, so that it belongs to that position

	// ruledOut names the mistakes that the program which printed it does not
	// have, with spaces between. A slice would not compare.
	ruledOut string
}

func inputOf(p solver.Position) input {
	return input{text: p.Text(), position: p, problems: p.Problems()}
}

// readInput recognises the puzzle of a text. In a tie, the one that is open wins.
func readInput(text string, open solver.Puzzle) input {
	if !hasInk(text) {
		return input{text: text} // an empty box is a fresh start, not a mistake
	}
	r := puzzles.ReadPreferring(text, open)
	return input{text: text, position: r.Position, problems: r.Problems, expected: r.Expected, tests: r.Tests}
}

func failedInput(text string, err error) input {
	problem, ok := errors.AsType[solver.Problem](err)
	if !ok {
		message, _ := errors.AsType[words.Message](err)
		problem = solver.Problem{Severity: solver.Error, Message: message}
	}
	return input{text: text, problems: []solver.Problem{problem}}
}

// valid reports whether there is a position with an answer.
func (in input) valid() bool {
	return !in.position.IsZero() && solver.Worst(in.problems) < solver.Error
}

// with returns the document with another input. The title and the hiding stay,
// and so does an output that the user wrote.
func (d document) with(in input) document {
	next := document{puzzle: d.puzzle, input: in, notes: d.notes, hidden: d.hidden, problem: d.problem}
	if !d.putAway.given {
		next.putAway = d.putAway
	}
	if d.output.given || !hasInk(d.output.text) {
		next.output = output{}
		if in.expected != "" && !d.hidden {
			next.output = output{text: in.expected, given: true}
		}
	}
	return next
}

// afresh is with for an input that the user's output says nothing about.
func (d document) afresh(in input) document {
	d.output, d.putAway = output{}, output{}
	return d.with(in)
}

// edited is with for a change to the position itself, which a game may survive.
func (d document) edited(in input) document {
	next := d.with(in)
	if d.timeline != nil && in.position.Puzzle == d.puzzle {
		next.timeline = d.timeline.Edited(in.position)
	}
	return next
}

// at returns the document at a timeline's turn.
func (d document) at(t Timeline) document {
	turn := t.State()
	next := d.afresh(inputOf(turn.Position))
	next.timeline = t
	if turn.MyOutput != "" && !d.hidden {
		next.output = output{text: turn.MyOutput, given: true}
	}
	return next
}

// test returns which of a paste's tests is shown.
func (d document) test() int {
	return max(0, slices.IndexFunc(d.tests, func(t puzzles.Test) bool { return t.Input == d.text }))
}

func hasInk(text string) bool { return strings.TrimSpace(text) != "" }
