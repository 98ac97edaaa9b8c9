// Package paste reads a position from text as people paste it.
package paste

import (
	"strconv"
	"strings"

	"boardlab/solver"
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

// Read finds a position of one of the puzzles in clean text.
func Read(text string, puzzles []solver.Puzzle) Reading {
	for _, puzzle := range puzzles {
		if p, ok := readClean(strings.Fields(text), puzzle); ok {
			return Reading{Position: p, Problems: p.Problems()}
		}
	}
	return Reading{Problems: []solver.Problem{{Severity: solver.Error, Line: 1, Column: 1, Message: unexpected.With(text[:min(20, len(text))])}}}
}

func readClean(fields []string, puzzle solver.Puzzle) (p solver.Position, ok bool) {
	f := puzzle.Spec().Format
	rows, cols := f.Rows.Min, f.Cols.Min
	if !f.Fixed() && len(fields) > 2 {
		rows, _ = strconv.Atoi(fields[0])
		cols, _ = strconv.Atoi(fields[1])
		fields = fields[2:]
	}
	split := max(0, len(fields)-len(f.Tail))
	cells := strings.Join(fields[:split], "")
	if !f.Fits(rows, cols) || len(cells) != rows*cols || strings.Trim(cells, f.Symbols) != "" {
		return p, false
	}
	p = solver.Position{Puzzle: puzzle, Grid: solver.NewGrid(cols, cells)}
	for i, field := range fields[split:] {
		n, err := strconv.Atoi(field)
		if err != nil || !f.Tail[i].Range.Has(n) {
			return p, false
		}
		p.Tail = append(p.Tail, n)
	}
	return p, true
}
