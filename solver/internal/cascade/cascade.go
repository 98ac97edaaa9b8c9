// Package cascade is the rule of Puyo Puyo and Mooyo Mooyo. In a round, every
// large enough group of one colour vanishes, and all that is left falls.
//
// A puzzle with this rule is only data: see Puzzle.
package cascade

import (
	"context"

	"boardlab/solver"
	"boardlab/solver/internal/gravity"
	"boardlab/solver/words"
)

// A Puzzle is a solver.Exact that works from its Format. With a GridAnswer, the
// answer is the final board; otherwise it is the number of rounds. There are no
// moves.
type Puzzle struct {
	// About is the Spec, less what all these puzzles share. Its Rules are two
	// lines: which groups vanish, and what to print.
	About solver.Spec

	// Least is the size of the smallest group that vanishes. It is 0 where each
	// input gives that size, K, as its one tail field.
	Least int

	Examples []Example

	// Probe needs no title; see solver.Lab.
	Probe Example
}

// An Example is a board without the empty rows that a fixed height puts on top.
type Example struct {
	Title *words.Phrase
	K     int    // unless the puzzle has a Least
	Rows  string // separated by white space
}

// New completes a puzzle's Spec.
func New(z Puzzle) *Puzzle {
	s := &z.About
	s.Rules = []*words.Phrase{ruleGroup, s.Rules[0], ruleFall, s.Rules[1], ruleReading}
	s.Look.Gravity, s.Look.FirstColumn, s.Look.Total = true, 1, totalVanished
	if !s.Format.GridAnswer {
		s.Format.AnswerLen, s.Look.Total = 1, totalRounds
	}
	return &z
}

// Spec describes the puzzle.
func (z *Puzzle) Spec() solver.Spec { return z.About }

func (z *Puzzle) empty() byte { return z.About.Format.Empty() }

func (z *Puzzle) countsRounds() bool { return !z.About.Format.GridAnswer }

// position cuts K down to the number of cells, as the statements do.
func (z *Puzzle) position(g solver.Grid, k int) solver.Position {
	p := solver.Position{Puzzle: z, Grid: g}
	if z.Least == 0 {
		p.Tail = []int{min(k, len(g.Symbols()), z.About.Format.Tail[0].Range.Max)}
	}
	return p
}

// rules returns the true rules for a position.
func (z *Puzzle) rules(p solver.Position) rules {
	if z.Least == 0 {
		return trueRules(z.empty(), p.Tail[0])
	}
	return trueRules(z.empty(), z.Least)
}

// Inspect reports what no judge's test has: floating cells, and too large a K.
func (z *Puzzle) Inspect(p solver.Position) (problems []solver.Problem) {
	if cells := gravity.Floating(p.Grid, z.empty()); len(cells) > 0 {
		problems = append(problems, solver.Problem{Severity: solver.Breach, Message: cellsFloat.With(len(cells)), Cells: cells})
	}
	if cells := len(p.Grid.Symbols()); z.Least == 0 && p.Tail[0] > cells {
		problems = append(problems, solver.Problem{Severity: solver.Breach, Message: kTooLarge.With(p.Tail[0], cells)})
	}
	return problems
}

// Solve plays the cascade. It is too quick to need the context.
func (z *Puzzle) Solve(_ context.Context, p solver.Position) (solver.Answer, error) {
	return z.answer(p.Grid, z.rules(p)), nil
}

func (z *Puzzle) answer(g solver.Grid, r rules) solver.Answer {
	count := r.extraRounds
	last := r.play(g, func(played round) { count += r.worth(played) })
	if z.countsRounds() {
		return solver.Answer{count}
	}
	return z.About.Format.AnswerOf(last)
}

// Review compares the numbers of rounds, or names the first cell in which the
// boards differ.
func (z *Puzzle) Review(_ solver.Position, given, best solver.Answer) (bool, words.Message) {
	if z.countsRounds() {
		if given[0] != best[0] {
			return false, otherRounds.With(best[0], given[0])
		}
		return true, rightRounds.With(best[0])
	}
	got, want := z.About.Format.AnswerGrid(given), z.About.Format.AnswerGrid(best)
	switch {
	case got == want:
		return true, rightBoard.With()
	case got.Rows() != want.Rows() || got.Cols() != want.Cols():
		return false, otherSize.With(want.Rows(), want.Cols())
	}
	wrong := want.Diff(got)
	c := wrong[0]
	why := otherBoard.With(len(wrong), c.Row+1, c.Col+1, string(got.At(c)), string(want.At(c)))
	if len(gravity.Floating(got, z.empty())) > 0 && len(gravity.Floating(want, z.empty())) == 0 {
		why = yoursFloats.With(why)
	}
	return false, why
}
