// Package columns is "Тетрис++": drop a piece of three squares into a well so
// that the cascade removes as many squares as it can.
//
// A position's tail is the piece, top to bottom. A move is "right shifts", and
// an answer adds how many squares vanish.
package columns

import (
	"time"

	"boardlab/solver"
	"boardlab/solver/words"
)

const (
	empty       = '0'
	pieceLen    = 3
	shortestRun = 3
	headroom    = 4  // rows that the statement promises to leave empty
	tallest     = 22 // stack in a judge's test
	widest      = 15
)

// Puzzle is the rules of Columns. It is solver.Exact.
type Puzzle struct{}

var colours = solver.Range{Min: 1, Max: 9}

var spec = solver.Spec{
	Name:  "columns",
	Title: title,
	Rules: []*words.Phrase{ruleMove, ruleRuns, ruleCascade, ruleAnswer, ruleReadings},
	Format: solver.Format{
		Symbols: "0123456789",
		Spaced:  true,
		Rows:    solver.Range{Min: headroom, Max: headroom + tallest},
		Cols:    solver.Range{Min: 1, Max: widest},
		Tail: []solver.Field{
			{Name: pieceTop, Range: colours},
			{Name: pieceMiddle, Range: colours},
			{Name: pieceBottom, Range: colours},
		},
		AnswerLen: 3,
		MoveLen:   2,
	},
	Statement: statement,
	Look:      look,
	Judge:     solver.Judge{Time: time.Second, Memory: 64 << 20, InputFile: "input.txt", OutputFile: "output.txt"},
}

// Spec describes Columns.
func (Puzzle) Spec() solver.Spec { return spec }

// A piece is the falling colours as judge symbols, top to bottom.
type piece [pieceLen]byte

func pieceOf(p solver.Position) (colours piece) {
	for i := range colours {
		colours[i] = empty + byte(p.Tail[i])
	}
	return colours
}

// shifted cycles the piece upward: one shift turns (a, b, c) into (b, c, a).
func (p piece) shifted(shifts int) piece {
	return piece{p[shifts%pieceLen], p[(shifts+1)%pieceLen], p[(shifts+2)%pieceLen]}
}
