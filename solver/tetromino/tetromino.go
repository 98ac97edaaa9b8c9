// Package tetromino counts the pieces of five types on a board of letters.
//
// An answer is the five counts, in the order of the Type constants. There are
// no moves, but a Move of one Type narrows a replay to the pieces of that type.
package tetromino

import (
	"context"
	"time"

	"boardlab/solver"
	"boardlab/solver/words"
)

const (
	empty   = '.'
	longest = 10 // side in a judge's test
)

// Puzzle is the rules of counting tetrominoes. It is solver.Exact.
type Puzzle struct{}

var spec = solver.Spec{
	Name:  "tetromino",
	Title: title,
	Rules: []*words.Phrase{rulePiece, ruleLetters, ruleTurns, ruleAnswer, ruleInvalid},
	Format: solver.Format{
		Symbols:   ".abcdefghijklmnopqrstuvwxyz",
		Rows:      solver.Range{Min: 1, Max: longest},
		Cols:      solver.Range{Min: 1, Max: longest},
		AnswerLen: int(J),
		Stacked:   true,
	},
	Statement: statement,
	Look:      look,
	Judge:     solver.Judge{Time: time.Second, Memory: 256 << 20}, // Puyo's, as the statement has none
}

// Spec describes the puzzle.
func (Puzzle) Spec() solver.Spec { return spec }

// Solve counts the pieces of each type. It is too quick to need the context.
func (Puzzle) Solve(_ context.Context, p solver.Position) (solver.Answer, error) {
	return trueRules().solve(p), nil
}

// Review names each count that is off, and the pieces that make it.
func (Puzzle) Review(p solver.Position, given, best solver.Answer) (bool, words.Message) {
	var wrong []words.Message
	pieces := Pieces(p.Grid)
	for i, want := range best {
		switch t := Type(i); {
		case given[t] == want:
		case want == 0:
			wrong = append(wrong, noneOfType.With(i+1, t, given[t]))
		default:
			wrong = append(wrong, countOff.With(i+1, t, given[t], want, places(pieces, t)))
		}
	}
	if len(wrong) == 0 {
		return true, allCounted.With()
	}
	why := wrong[0]
	for _, next := range wrong[1:] {
		why = andThen.With(why, next)
	}
	return false, why
}

// places names the first few pieces of a type.
func places(pieces []Piece, t Type) (names []words.Message) {
	const named = 6
	for _, piece := range pieces {
		if piece.Type != t {
			continue
		}
		if len(names) == named {
			return append(names, andOthers.With())
		}
		names = append(names, piece.place())
	}
	return names
}
