// Package judge tells why an answer is wrong, and finds the small test on
// which a solution fails. It works from a puzzle's Lab, knows no puzzle by
// name, and starts no process.
package judge

import (
	"context"

	"boardlab/solver"
	"boardlab/solver/words"
)

// Status is a checker's result. Its values are testlib's exit codes.
type Status int

// The statuses.
const (
	OK          Status = iota
	WrongAnswer        // readable, but not right
	WrongFormat        // not an answer at all
	Fail               // the input is at fault
)

// String returns testlib's words for the status.
func (s Status) String() string {
	switch s {
	case OK:
		return "ok"
	case WrongAnswer:
		return "wrong answer"
	case WrongFormat:
		return "wrong output format"
	default:
		return "FAIL"
	}
}

// A Verdict is the judgement of one output.
type Verdict struct {
	Status    Status
	Reason    words.Message
	Given     solver.Answer // nil if the output is unreadable
	Diagnoses []Diagnosis   // every known mistake that gives exactly this wrong answer
}

// Message is the status in testlib's words, and then the reason.
func (v Verdict) Message() words.Message { return labelled.With(v.Status.String(), v.Reason) }

// A Diagnosis is a known mistake that would give a wrong answer. It does not
// claim that the solution has that mistake.
type Diagnosis struct {
	Mistake   solver.Mistake
	Message   words.Message // "This is what you would get if …"
	Departure words.Message // the first point at which the mistake leaves the truth
	Move      solver.Move
	Step      int           // that point in the puzzle's replay of Move
	Cells     []solver.Cell // where the two differ in that step, if anywhere
}

// Check judges a program's output as the puzzle's judge would; pass a person's
// paste through Tidy first. The best answer comes from solver.Exact; if it is nil
// and the puzzle has one, Check finds it. A position with an Error is a Fail.
func Check(p solver.Position, output string, best solver.Answer) Verdict {
	verdict, best := judge(p, output, best)
	if verdict.Status == WrongAnswer {
		verdict.Diagnoses = diagnose(p, verdict.Given, best)
	}
	return verdict
}

// Review is Check without the diagnoses, which may take a second on a board
// far beyond the judge's limits.
func Review(p solver.Position, output string, best solver.Answer) Verdict {
	verdict, _ := judge(p, output, best)
	return verdict
}

// judge also returns the best answer, which it may have had to find.
func judge(p solver.Position, output string, best solver.Answer) (Verdict, solver.Answer) {
	if problems := p.Problems(); solver.Worst(problems) == solver.Error {
		return Verdict{Status: Fail, Reason: problems[0].Message}, nil
	}
	if best == nil {
		best = solve(p)
	}
	return review(p, output, best), best
}

// solve returns the one right answer, or nil if the puzzle has many.
func solve(p solver.Position) solver.Answer {
	exact, ok := p.Puzzle.(solver.Exact)
	if !ok {
		return nil
	}
	best, _ := exact.Solve(context.Background(), p) // fails only when its context ends
	return best
}

// review judges an output for a position that has an answer.
func review(p solver.Position, output string, best solver.Answer) Verdict {
	given, fault := readAnswer(p, output)
	if given == nil && best != nil {
		return Verdict{Status: WrongFormat, Reason: fault}
	}
	// Where there is no move to make, even the lack of an answer is right.
	switch right, why := p.Puzzle.Review(p, given, best); {
	case right:
		return Verdict{Status: OK, Reason: why, Given: given}
	case given == nil:
		return Verdict{Status: WrongFormat, Reason: fault}
	default:
		return Verdict{Status: WrongAnswer, Reason: why, Given: given}
	}
}

func diagnose(p solver.Position, given, best solver.Answer) (diagnoses []Diagnosis) {
	for _, mistake := range p.Puzzle.Lab().Mistakes {
		if !mistake.Gives(p, given) {
			continue
		}
		d := mistake.Depart(p, given, best)
		diagnoses = append(diagnoses, Diagnosis{mistake, claim(mistake).With(withID.With(mistake.If, mistake.ID)), d.Message, d.Move, d.Step, d.Cells})
	}
	return diagnoses
}

// Plain returns Message without the mistake's id.
func (d Diagnosis) Plain() words.Message { return claim(d.Mistake).With(d.Mistake.If) }

func claim(mistake solver.Mistake) *words.Phrase {
	if mistake.Reading {
		return wouldGetByReading
	}
	return wouldGet
}
