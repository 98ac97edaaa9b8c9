// Package bot plays Color Lines. It keeps no state between moves and computes
// in integers, so one position gives one move on every machine.
package bot

import (
	"context"

	"boardlab/solver"
	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/engine"
	"boardlab/solver/lines/internal/nnue"
)

// A Style is what the bot plays for.
type Style string

// The styles. Any other value plays as Score.
const (
	Score   Style = "score"   // builds stars of crossing lines, and makes sure of the judge's pass
	Survive Style = "survive" // keeps the board clear for as long as it can
)

// An Effort is how many positions the bot looks at.
type Effort string

// The efforts. Any other value plays as Normal.
const (
	Instant Effort = "instant" // values each candidate move once
	Normal  Effort = "normal"  // searches within half the judge's time limit
	Deep    Effort = "deep"    // five times as many, within a second
)

// A Player chooses moves. The zero value plays for Score with Normal effort.
// It is safe for concurrent use.
type Player struct {
	Style  Style
	Effort Effort
}

// A Choice is a move with the reasons for it.
type Choice struct {
	Move       solver.Answer // X0 Y0 X1 Y1, from 1; nil where no move exists
	Candidates []Candidate   // the best few, the chosen one first
	Star       *Star         // nil when none is being built
	Positions  int           // how many were evaluated
}

// A Candidate is a move that the bot weighed.
type Candidate struct {
	Move solver.Answer
	// Value rates the outlook after the move from 0 (lost) to 1000. With a
	// Star, it is mostly the share of the greatest prize that the bot expects
	// to win; without, it is how roomy the board should stay. Values compare
	// only within one Choice.
	Value int
}

// A Star is several lines of one colour that one last ball will complete.
type Star struct {
	Colour byte          // the judge's symbol
	Centre solver.Cell   // where the last ball goes
	Arms   []solver.Cell // all its other cells, filled or not
}

// shown is the most candidates in a Choice.
const shown = 5

// Choose returns the move for a Lines position. The context only guards slow
// machines or cancels: when it ends, the result is the best legal move so far.
func (p Player) Choose(ctx context.Context, position solver.Position) Choice {
	b := board.Parse(position.Grid.Symbols())
	if !b.CanMove() {
		return Choice{}
	}
	d := p.decide(ctx, &b, scoreOf(position))
	t, view := d.tactic, d.view
	choice := Choice{Move: answer(d.best[0].Move), Positions: d.positions}
	for _, c := range d.best[:min(len(d.best), shown)] {
		choice.Candidates = append(choice.Candidates, Candidate{answer(c.Move), thousandths(c.Value)})
	}
	if t.goal.HasStar() {
		turned := view.Show(&b)
		choice.Star = &Star{Colour: board.Symbols[view.Colour], Centre: cellAt(view.Cell(t.goal.Centre))}
		for cell := range view.Cells(t.goal.Arms(&turned)).All() {
			choice.Star.Arms = append(choice.Star.Arms, cellAt(cell))
		}
	}
	return choice
}

func thousandths(value int32) int { return int(int64(value) * 1000 / nnue.One) }

func scoreOf(position solver.Position) int {
	if len(position.Tail) == 0 {
		return 0
	}
	return position.Tail[0]
}

func cellAt(index int) solver.Cell {
	return solver.Cell{Row: index / board.Size, Col: index % board.Size}
}

func answer(m engine.Move) solver.Answer {
	from, to := cellAt(int(m.From)), cellAt(int(m.To))
	return solver.Answer{from.Col + 1, from.Row + 1, to.Col + 1, to.Row + 1}
}
