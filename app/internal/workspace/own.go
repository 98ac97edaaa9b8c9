package workspace

import (
	"slices"
	"strings"

	"boardlab/app/internal/store"
	"boardlab/solver"
	"boardlab/solver/own"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

// Own is the puzzle of the user's own problem. Its positions have puzzles of their
// own, which know their layouts.
var Own solver.Puzzle = own.Puzzle{}

// Puzzles returns all that a workspace has a document for.
func Puzzles() []solver.Puzzle { return append(puzzles.All(), Own) }

// Named returns the one of Puzzles that has a name, or nil.
func Named(name string) solver.Puzzle {
	if name == own.Name {
		return Own
	}
	return puzzles.Named(name)
}

// An ownProblem is the part of Own's document that outlasts its boards. The
// library keeps it as one entry, whichever board is shown.
type ownProblem struct {
	own.Problem
	boards   []string        // that the user made, and then left
	programs *store.Programs // never changed in place
}

// An ownInput is what an input of Own adds.
type ownInput struct {
	// Where the text is still the samples from this one on, counted from 1, a
	// correction of it changes them. It is 0 for a mere board.
	samplesFrom int

	supplied  bool // whether it is not the user's work, but a test that was found
	reference reference
}

// A reference is what the reference has said of a board.
type reference struct {
	asked   bool
	output  string
	failure words.Message
}

// read reads a board with a layout, or with the problem's if that is "".
func (p ownProblem) read(text, layout string) input {
	if !hasInk(text) {
		return input{text: text}
	}
	l, card, err := p.Card()
	cells := l.Cells.Alphabet(card[own.CellsRule])
	if layout != "" && (err != nil || layout != l.String()) {
		l, err = own.ParseLayout(layout)
		cells = nil
	}
	if err != nil {
		return failedInput(text, err)
	}
	position, err := l.Position(firstInput(text), cells)
	if err != nil {
		return failedInput(text, err)
	}
	return input{text: text, position: position}
}

func firstInput(text string) string {
	if samples := own.ReadSamples(text); samples != nil {
		return samples[0].Input
	}
	return ""
}

// sampleOf returns the index of the sample that a position is, or -1.
func (p ownProblem) sampleOf(position solver.Position) int {
	if position.IsZero() {
		return -1
	}
	shown := strings.Fields(position.Text())
	return slices.IndexFunc(p.Samples, func(s own.Sample) bool { return slices.Equal(strings.Fields(s.Input), shown) })
}

// isHandmade reports whether the board of Own's document is the user's, and nowhere else.
func (d document) isHandmade() bool {
	return hasInk(d.text) && d.samplesFrom == 0 && !d.supplied && d.problem.sampleOf(d.position) < 0 && !slices.Contains(d.problem.boards, d.text)
}

// leaving returns the document ready for another board, with the user's own put by.
func (d document) leaving() document {
	if d.isHandmade() {
		d.problem.boards = append(slices.Clip(d.problem.boards), d.text)
	}
	return d
}
