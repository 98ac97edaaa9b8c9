// Package paste reads a position from text as people paste it. It works from
// each puzzle's solver.Format, and knows no puzzle by name.
//
// It keeps one rule: every symbol that could be part of the board is in the
// board, or the text is refused at that place. The stages are:
//
//	scan     undoes markup, and makes lines of words (scan.go, markup.go)
//	segment  sets headings, labels and comments apart (segment.go, headings.go)
//	select   picks the lines that are a puzzle's rows or numbers (select.go, alphabet.go)
//	parse    reads a size, rows, a tail and an answer (parse.go, and a file for each)
//	explain  names the likely cause of a fault (explain.go)
//	audit    looks for rows in all that was left out (audit.go)
//	choose   takes the puzzle that fits best, even if it ends in an error (choose.go)
//	report   places the problems in the text as it was pasted (report.go)
//
// The stages from select to audit run once for each puzzle (find.go).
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

// Read finds a position of one of the puzzles in the text. The open puzzle,
// which may be nil, wins a true tie.
func Read(text string, puzzles []solver.Puzzle, open solver.Puzzle) Reading {
	if !Fits(text) {
		return Reading{Problems: []solver.Problem{{Severity: solver.Error, Message: TooLarge}}}
	}
	d := newDocument(text)
	lines := scan(head(d.text, longestText))
	segments := d.segment(lines)
	switch {
	case len(lines) == 0 && d.text == text:
		return Reading{Problems: []solver.Problem{{Severity: solver.Error, Message: blank.With()}}}
	case len(segments) == 0 || len(d.text) > longestText:
		return d.refuse(0, tooMuchData.With(longestText>>10, mostLines, solver.MaxSide))
	}
	boards := d.choose(segments, puzzles, open)
	// A board's own first column may count up too, so this is only a second try.
	if boards == nil || boards[0].fault != nil {
		if bare := withoutLineNumbers(lines); bare != nil {
			boards = d.choose(d.segment(bare), puzzles, open)
		}
	}
	if boards == nil {
		return d.refuse(lines[0].words.at(), noBoard.With(lines[0].words.String(), describeInputs(puzzles)))
	}
	return d.report(boards)
}

func describeInputs(puzzles []solver.Puzzle) (list []words.Message) {
	for _, puzzle := range puzzles {
		list = append(list, rowsOfPuzzle.With(listSymbols(puzzle.Spec().Format.Symbols), puzzle.Spec().Title))
	}
	return list
}
