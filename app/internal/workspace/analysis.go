package workspace

import (
	"slices"
	"strings"

	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/link"
)

// An analysis is all that follows from a document and its solution, whatever
// the step. It is the costly part of a View.
type analysis struct {
	turn     link.State // of the timeline, if there is one
	answer   solver.Answer
	problems []solver.Problem
	verdict  *judge.Verdict

	move, myMove     solver.Move
	frames, myFrames []solver.Frame // the latter only where the answers differ
	wrongCells       []solver.Cell  // where the answer is a board

	own    OwnView
	output string // of the own problem's reference
}

// analyse brings the analysis up to date with the document shown.
func (w *Workspace) analyse() {
	d := w.current()
	if d.puzzle == Own {
		w.analysis = analyseOwn(d)
		return
	} else if d.hidden {
		w.analysis = analyseHidden(d, w.solving.result)
		return
	}
	w.analysis = analyseShown(d, w.solving.result)
	if verdict := w.analysis.verdict; verdict != nil {
		verdict.Diagnoses = slices.DeleteFunc(verdict.Diagnoses, func(found judge.Diagnosis) bool {
			return slices.Contains(strings.Fields(d.output.ruledOut), found.Mistake.ID) || w.hunts[d.puzzle].rulesOut(d, found.Mistake)
		})
	}
}

func analyseShown(d document, r result) (a analysis) {
	a.problems = slices.Clip(d.problems)
	if d.position.IsZero() {
		return a
	}
	replay := func(move solver.Move) []solver.Frame { return d.puzzle.Replay(d.position, move) }
	if d.timeline != nil {
		a.turn, replay = d.timeline.State(), d.timeline.Replay
		a.problems = append(a.problems, d.timeline.Problems()...)
	}
	if d.valid() {
		a.judge(d, r)
	}

	switch {
	case d.move != nil:
		a.move = d.move
	case a.turn.Playing:
		a.move = a.turn.Move
	default:
		a.move = d.position.Format().Move(a.answer)
	}
	a.frames = replay(a.move)
	if a.myMove == nil && a.turn.Playing {
		a.myMove = a.turn.Move // stands beside a preview
	}
	if a.myMove != nil && !slices.Equal(a.myMove, a.move) {
		a.myFrames = replay(a.myMove)
	}
	if format := d.position.Format(); format.GridAnswer && a.verdict != nil && a.verdict.Status == judge.WrongAnswer {
		mine := format.AnswerGrid(a.verdict.Given)
		a.wrongCells = mine.Diff(format.AnswerGrid(a.answer))
		marks := []solver.Mark{{Kind: solver.Fault, Cells: a.wrongCells}}
		a.myFrames = []solver.Frame{{Grid: mine, Marks: marks, Spotlight: a.wrongCells, Caption: cellsDiffer.With(len(a.wrongCells))}}
	}
	return a
}

// judge settles the answer, and compares the outputs with it.
func (a *analysis) judge(d document, r result) {
	a.answer = r.Answer
	if d.answer != nil && !isExact(d.puzzle) {
		a.answer = d.answer
	}
	if r.failure.Phrase != nil {
		a.problems = slices.Insert(a.problems, 0, solver.Problem{Severity: solver.Error, Message: r.failure})
	}
	if r.pending && isExact(d.puzzle) {
		return
	}
	if hasInk(d.output.text) {
		verdict := check(d, d.output.text, a.answer)
		if a.turn.Turn.Unplayed && d.output.given {
			verdict.Reason = legalButUnplayed.With()
		}
		a.verdict, a.myMove = &verdict, d.position.Format().Move(verdict.Given)
	}
	if hasInk(d.expected) {
		verdict, said := judge.Review(d.position, judge.Tidy(d.expected), onlyAnswer(d, a.answer)), expectedRight
		if verdict.Status != judge.OK {
			said = expectedWrong
		}
		a.problems = append(a.problems, solver.Problem{Severity: solver.Notice, Message: said.With(verdict.Reason)})
	}
}

// check looks for known mistakes only where that fits in a frame.
func check(d document, output string, answer solver.Answer) judge.Verdict {
	if isSmall(d.position) {
		return judge.Check(d.position, judge.Tidy(output), onlyAnswer(d, answer))
	}
	return judge.Review(d.position, judge.Tidy(output), onlyAnswer(d, answer))
}

// onlyAnswer returns the answer if no other is right.
func onlyAnswer(d document, answer solver.Answer) solver.Answer {
	if isExact(d.puzzle) {
		return answer
	}
	return nil
}

func (a analysis) lastStep() int { return max(len(a.frames), len(a.myFrames), 1) - 1 }
