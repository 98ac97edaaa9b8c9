// Package lines is Color Lines as the KhCup 2018 judge plays it: move a ball
// along free cells to make lines of five.
//
// A position's tail is the score. A move, which is the whole answer, is
// "X0 Y0 X1 Y1", counted from 1. Any legal move is right; package bot chooses
// good ones.
package lines

import (
	"slices"
	"time"

	"boardlab/solver"
	"boardlab/solver/lines/internal/board"
	"boardlab/solver/words"
)

// Ceiling is the least score that the statement does not allow in an input.
const Ceiling = 100_000

const (
	empty = '_'

	// highestScore is the most that a position may hold: far more than a game
	// that stops at the Ceiling can reach, yet exact as a JavaScript number.
	highestScore = 1<<53 - 1
)

// Puzzle is the rules of Color Lines.
type Puzzle struct{}

var side = solver.Range{Min: board.Size, Max: board.Size}

var spec = solver.Spec{
	Name:  "lines",
	Title: title,
	Rules: []*words.Phrase{ruleMove, ruleLine, ruleCrossing, ruleNewBalls, ruleAnswer},
	Format: solver.Format{
		Symbols:   string(empty) + board.Symbols,
		Spaced:    true,
		Rows:      side,
		Cols:      side,
		Gap:       true,
		Tail:      []solver.Field{{Name: theScore, Range: solver.Range{Max: highestScore}, Optional: true}},
		AnswerLen: 4,
		MoveLen:   4,
	},
	Statement: statement,
	Look:      look,
	Judge:     solver.Judge{Time: 200 * time.Millisecond, Memory: 64 << 20},
}

// Spec describes Color Lines.
func (Puzzle) Spec() solver.Spec { return spec }

// Inspect reports a board with no move, lines that are already there, and a
// score beyond the statement's bound.
func (Puzzle) Inspect(p solver.Position) (problems []solver.Problem) {
	b := board.Parse(p.Grid.Symbols())
	if !b.CanMove() {
		problems = append(problems, solver.Problem{Severity: solver.Notice, Message: whyNoMove(&b)})
	}
	var ready board.Set
	for cell := range b.Occupied().All() {
		colour, _ := b.At(cell)
		ready = ready.Or(b.LinesThrough(cell, colour).Cells())
	}
	if !ready.Empty() {
		problems = append(problems, solver.Problem{Severity: solver.Notice, Message: readyMadeLine.With(), Cells: cellsOf(ready)})
	}
	if score := p.Tail[0]; score >= Ceiling {
		problems = append(problems, solver.Problem{Severity: solver.Breach, Message: scoreTooHigh.With(score, Ceiling)})
	}
	return problems
}

// Review accepts any legal move, and anything at all where there is none.
func (Puzzle) Review(p solver.Position, given, _ solver.Answer) (bool, words.Message) {
	b, move := board.Parse(p.Grid.Symbols()), solver.Move(given)
	if !b.CanMove() {
		return true, whyNoMove(&b)
	}
	if fault, illegal := forbids(&b, move); illegal {
		return false, fault.Caption
	}
	if points := b.Move(ends(move)).Points(); points > 0 {
		return true, legalAndScores.With(int(points))
	}
	return true, legal.With()
}

func whyNoMove(b *board.Board) words.Message {
	if b.Free().Empty() {
		return boardFull.With()
	}
	return boardEmpty.With()
}

// CanMove reports whether a board has a legal move: it is neither full nor empty.
func CanMove(g solver.Grid) bool {
	b := board.Parse(g.Symbols())
	return b.CanMove()
}

// MoveOf returns the move between two cells, in the judge's coordinates.
func MoveOf(from, to solver.Cell) solver.Move {
	return solver.Move{from.Col + 1, from.Row + 1, to.Col + 1, to.Row + 1}
}

// Reach lists the cells to which the ball on a cell can move.
func Reach(g solver.Grid, ball solver.Cell) []solver.Cell {
	b := board.Parse(g.Symbols())
	return cellsOf(b.Reach(indexOf(ball)))
}

func onBoard(move solver.Move) bool {
	return len(move) == spec.Format.MoveLen && slices.Min(move) >= 1 && slices.Max(move) <= board.Size
}

// ends returns the two cells of a move that lies on the board.
func ends(move solver.Move) (from, to int) {
	return indexOf(solver.Cell{Row: move[1] - 1, Col: move[0] - 1}), indexOf(solver.Cell{Row: move[3] - 1, Col: move[2] - 1})
}

func indexOf(c solver.Cell) int { return c.Row*board.Size + c.Col }

func cellOf(index int) solver.Cell {
	return solver.Cell{Row: index / board.Size, Col: index % board.Size}
}

func cellsOf(set board.Set) (cells []solver.Cell) {
	for index := range set.All() {
		cells = append(cells, cellOf(index))
	}
	return cells
}

func gridOf(b *board.Board) solver.Grid {
	var symbols [board.Cells]byte
	for index := range symbols {
		symbols[index] = empty
		if colour, ok := b.At(index); ok {
			symbols[index] = board.Symbols[colour]
		}
	}
	return solver.NewGrid(board.Size, string(symbols[:]))
}

func positionOf(g solver.Grid, score int) solver.Position {
	return solver.Position{Puzzle: Puzzle{}, Grid: g, Tail: []int{min(score, highestScore)}}
}
