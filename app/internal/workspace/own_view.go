package workspace

import (
	"cmp"
	"errors"
	"maps"

	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/own"
	"boardlab/solver/words"
)

// An OwnView is what the page shows of the user's own problem.
type OwnView struct {
	Samples, Boards int
	Test            int    // which of those is shown, or -1
	SampleOutput    string // of the sample shown

	Rules   []string // their names
	Card    own.Card
	Mended  bool
	BadRule words.Message
}

// analyseOwn has no rules to go by. The answer is the reference's, or until that
// has spoken the sample's.
func analyseOwn(d document) analysis {
	p := d.problem
	a := analysis{problems: d.problems, own: p.view(), output: d.reference.output}
	if a.own.Test = d.ownTest(); 0 <= a.own.Test && a.own.Test < len(p.Samples) {
		a.own.SampleOutput = p.Samples[a.own.Test].Output
	}
	if !d.position.IsZero() {
		a.frames = Own.Replay(d.position, nil)
	}
	notice := func(message words.Message) {
		a.problems = append(a.problems, solver.Problem{Severity: solver.Notice, Message: message})
	}
	switch expected := a.own.SampleOutput; {
	case d.reference.failure.Phrase != nil:
		notice(d.reference.failure)
	case !d.reference.asked:
		a.output = expected
	case hasInk(expected):
		if why := own.Compare(a.output, expected); why.Phrase != nil {
			notice(referenceDiffers.With(why))
		}
	}
	if hasInk(d.output.text) && hasInk(a.output) {
		a.verdict = &judge.Verdict{Reason: own.Compare(d.output.text, a.output)}
		if a.verdict.Reason.Phrase != nil {
			a.verdict.Status = judge.WrongAnswer
		}
	}
	return a
}

func (p ownProblem) view() OwnView {
	v := OwnView{Samples: len(p.Samples), Boards: len(p.boards), Mended: len(p.Mends) > 0}
	layout, card, err := p.Card()
	switch {
	case v.Samples == 0:
	case err != nil: // the input's notice says why, and another layout may help
		v.Rules, v.Card = []string{own.LayoutRule}, maps.Clone(p.Mends)
	default:
		v.Rules, v.Card = layout.RuleNames(), card
		_, err = card.Rules(layout)
		v.BadRule, _ = errors.AsType[words.Message](err)
	}
	return v
}

// BoardPuzzle returns the puzzle that knows the symbols and the look of the board.
func (v View) BoardPuzzle() solver.Puzzle { return cmp.Or(v.Position.Puzzle, v.Puzzle) }
