// Package solver is the vocabulary that every Boardlab puzzle shares.
//
// Data flows one way: a Position has an Answer, an answer holds a Move, and a
// move replays as Frames. Package puzzles lists the puzzles and reads
// positions from text.
package solver

import (
	"context"

	"boardlab/solver/words"
)

// Limits on all input, far above any judge's.
const (
	MaxSide = 100      // rows or columns of a board
	MaxText = 16 << 20 // bytes of a text or a log
)

// A Puzzle is one set of rules. Its methods take any position that fits its
// Format, even one that breaks the rules, so that it can be shown and repaired.
type Puzzle interface {
	// Spec describes the puzzle and its text format.
	Spec() Spec

	// Inspect lists what the rules have to say about a position.
	// Position.Problems adds what the format has to say.
	Inspect(Position) []Problem

	// Replay shows a move step by step, starting from the position as given.
	// A nil move gives that start; an impossible move gives a frame that says
	// why. Links store step numbers, so their meaning never changes.
	Replay(Position, Move) []Frame

	// Review judges an answer of the format's length, and says why. The best
	// answer is nil unless the puzzle is Exact.
	Review(p Position, given, best Answer) (right bool, why words.Message)

	// Lab holds the means to test other people's solutions.
	Lab() Lab
}

// Exact is a Puzzle whose every position has one right answer.
type Exact interface {
	Puzzle

	// Solve answers a position that has no Error. It checks ctx often, and
	// fails only when ctx ends.
	Solve(ctx context.Context, p Position) (Answer, error)
}

// A Spec describes a puzzle. Its slices are shared, and must not be changed.
type Spec struct {
	Name   string // as in links and on the command line
	Title  *words.Phrase
	Rules  []*words.Phrase // in five lines
	Format Format

	Statement Statement
	Look      Look
	Judge     Judge
}

// A Statement introduces a puzzle to someone who has not read the problem.
type Statement struct {
	Source        *words.Phrase // the problem's own name, and its judge
	Task          *words.Phrase // in one sentence
	Input, Output *words.Phrase // the formats, in words
}

// A Look says how a puzzle's board is presented.
type Look struct {
	Tiles       Tiles
	Labels      Labels        // those of the Format
	Total       *words.Phrase // what a Frame's Total counts
	FirstColumn int           // the number of the leftmost column

	// Gravity is set where the contents rest on the floor. The board then
	// grows and shrinks at the top.
	Gravity bool
}

// Tiles is the shape of a filled cell.
type Tiles int

// The shapes.
const (
	Squares Tiles = iota
	Balls
	Joined // neighbours with one symbol fuse into a piece
)

// An Answer is the numbers that a solution prints, or a board; see Format.GridAnswer.
type Answer []int

// A Move is the numbers that say what to replay; see Format.Move.
type Move []int
