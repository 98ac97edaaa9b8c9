// Package paste reads a position from text as people paste it. It works from
// each puzzle's solver.Format, and knows no puzzle by name.
//
// The text passes through five stages, and every character keeps its place:
//
//	scan    undoes markup, escapes and typography (scan.go, markup.go)
//	split   makes lines of words, and finds headings (split.go, headings.go)
//	sift    tells one puzzle's rows and numbers from prose (sift.go, alphabet.go)
//	board   reads the size, rows, tail and answer (board.go, size.go, rows.go, tail.go)
//	search  finds all the boards, and picks one (search.go)
//
// The last three run for each puzzle, and the likest reading wins, even if it
// is an error.
package paste

import (
	"boardlab/solver"
	"boardlab/solver/words"
)

// A Reading is what a text holds; see puzzles.Reading.
type Reading struct {
	Position solver.Position
	Problems []solver.Problem
	Expected string
	Tests    []Test
}

// A Test is an input and its expected output.
type Test struct{ Input, Output string }

// Read finds a position of one of the puzzles in the text.
func Read(text string, puzzles []solver.Puzzle) Reading {
	if refusal, ok := CheckSize(text); !ok {
		return Reading{Problems: []solver.Problem{refusal}}
	}
	alphabets := alphabetsOf(puzzles)
	if isCompanion(text) {
		return readCompanion(text, alphabets)
	}
	return readPage(text, split(text, 0, alphabets), alphabets, nil)
}

func readPage(text string, p page, alphabets []alphabet, notices notes) (reading Reading) {
	switch {
	case p.overflow >= 0:
		return refuse(text, p.overflow, tooMuchData.With(solver.MaxSide))
	case len(p.pieces) == 0:
		return Reading{Problems: []solver.Problem{{Severity: solver.Error, Message: blank.With()}}}
	}
	var best finding
	for i := range alphabets {
		if f := alphabets[i].search(text, p.pieces); f.likeness() > best.likeness() {
			best = f
		}
	}
	if len(best.tests) == 0 {
		first := p.pieces[0].words
		return refuse(text, first.at(), noBoard.With(first.String(), describeInputs(alphabets)))
	}
	first := best.tests[0]
	if first.fault == nil {
		reading.Position, reading.Expected = first.position, first.expected()
	}
	notices = append(notices, dropped(text, p, best)...)
	if tests := distinctTests(best.tests); len(tests) > 1 {
		reading.Tests = tests
		notices.add(first.entries[0].words.at(), firstTest.With(len(tests)))
	} else if len(best.tests) > 1 {
		notices.add(best.tests[1].entries[0].words.at(), repeated.With())
	}
	reading.Problems = first.problems(notices)
	return reading
}

// distinctTests leaves out a board that the text repeats, as a statement's
// notes often do.
func distinctTests(boards []*board) (tests []Test) {
	if len(boards) == 1 {
		return nil
	}
	seen := map[string]bool{}
	for _, b := range boards {
		if test := b.test(); !seen[test.Input] {
			seen[test.Input], tests = true, append(tests, test)
		}
	}
	return tests
}

func describeInputs(alphabets []alphabet) (list []words.Message) {
	for _, a := range alphabets {
		list = append(list, rowsOfPuzzle.With(a.allowed(), a.puzzle.Spec().Title))
	}
	return list
}

func refuse(text string, at int, message words.Message) Reading {
	return Reading{Problems: []solver.Problem{note{at, solver.Error, message}.problem(text)}}
}
