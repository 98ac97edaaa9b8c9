package stress

import (
	"slices"
	"strings"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/lines"
	"boardlab/solver/words"
)

// seed is that of "boardlab stress", so that both find the same test.
const seed = 1

// search looks for a failing test, starting with the one that failed last time.
func (j *job) search(puzzle solver.Puzzle, first solver.Position) protocol.Report {
	tests := 0
	options := judge.StressOptions{Seed: seed, Progress: func(p judge.Progress) {
		tests = p.Tests
		if p.Failing.IsZero() {
			j.progress(protocol.Progress(protocol.Running, passedSoFar.With(p.Tests, judge.DefaultCount), p.Tests, judge.DefaultCount))
		} else {
			j.progress(protocol.NewReport(protocol.Running, shrinking.With(judge.Size(p.Failing))))
		}
	}}
	options.Progress(judge.Progress{})

	if !first.IsZero() {
		again := options
		again.Tests = []solver.Position{first}
		if failure, _ := judge.Stress(j.ctx, puzzle, j.run, again); failure != nil {
			return j.failed(failure, stillFails.With())
		}
	}
	if failure, _ := judge.Stress(j.ctx, puzzle, j.run, options); failure != nil {
		return j.failed(failure, testFails.With(failure.Runs))
	}

	result := protocol.NewReport(protocol.Passed, allPassed.With(tests))
	result.Say(kindsOfTests.With())
	if puzzle == (lines.Puzzle{}) && j.ctx.Err() == nil {
		result = j.playMatch(result)
	}
	if j.ctx.Err() != nil {
		return j.interrupted(protocol.NewReport(protocol.Idle, stoppedAfter.With(tests)))
	}
	if result.State == protocol.Passed {
		result.Warnings, result.Test = append(notes(j.engine.built.Warnings), j.warnings...), j.notable
		if used := judge.StreamsUsed(j.judge, j.inFile); used.Phrase != nil {
			result.Say(used)
		}
	}
	return result
}

// once runs the solution on one board. The page's own verdict adds the known mistakes.
func (j *job) once(test solver.Position) protocol.Report {
	j.progress(protocol.NewReport(protocol.Running, runningOnce.With()))
	output, err := j.run(j.ctx, 0, test.Text())
	if j.ctx.Err() != nil {
		return j.interrupted(protocol.Stopped())
	}
	result := j.describe(test.Text(), output, err)
	switch verdict := judge.Review(test, output, nil); {
	case err != nil:
		result.Headline, result.Notes = protocol.TextOf(noAnswerHere.With()), []protocol.Note{j.noteOf(test.Text(), err)}
	case verdict.Status == judge.OK:
		result.State, result.Headline = protocol.Passed, protocol.TextOf(rightHere.With())
		result.Warnings = result.Warnings[len(j.engine.built.Suspects):]
	case verdict.Status == judge.WrongFormat:
		result.Headline = protocol.TextOf(wrongHere.With())
		j.explain(&result, &judge.Failure{Shrunk: test, Output: output, Verdict: verdict})
	default:
		result.Headline = protocol.TextOf(wrongHere.With())
		result.Say(verdict.Reason)
	}
	return result
}

// interrupted is the result of a job that ended early.
func (j *job) interrupted(byUser protocol.Report) protocol.Report {
	if j.refusal.State != protocol.Error {
		return byUser
	}
	j.refusal.Test = j.notable
	return j.refusal
}

func (j *job) failed(f *judge.Failure, headline words.Message) protocol.Report {
	result := j.describe(f.Shrunk.Text(), f.Output, f.Err)
	result.Headline = protocol.TextOf(headline)
	j.explain(&result, f)
	for _, m := range f.Shrunk.Puzzle.Lab().Mistakes {
		if !slices.ContainsFunc(f.Suspects, func(d judge.Diagnosis) bool { return d.Mistake.ID == m.ID }) {
			result.RuledOut = append(result.RuledOut, m.ID)
		}
	}
	if !f.Answered && looksForeign(f) {
		result.Say(otherPuzzle.With(f.Shrunk.Puzzle.Spec().Title))
	}
	if before, after := judge.Size(f.Original), judge.Size(f.Shrunk); !slices.Equal(before.Args, after.Args) {
		result.Say(shrunk.With(before, after))
	}
	return result
}

// looksForeign reports whether a failure is one that reading another puzzle's input would cause.
func looksForeign(f *judge.Failure) bool {
	if f.Err != nil {
		return protocol.HasAny(f.Err.Error(), "ValueError", "EOFError", "StopIteration", "IndexError")
	}
	return len(f.Explain()) == 1 && strings.Trim(f.Output, "0123456789 \n") == "" && !isForgiven(f)
}

var verdicts = map[judge.Status]*words.Phrase{judge.WrongAnswer: wrongAnswer, judge.WrongFormat: wrongFormat}

// explain says what the command line does, in plain words, and adds the line.
func (j *job) explain(result *protocol.Report, f *judge.Failure) {
	line := j.lineOf(f.Shrunk.Text(), f.Err)
	known := *f
	known.Answered = f.Answered || line > 0 // where it stopped says more than a hint at the judge's files
	known.Suspects = slices.Clone(f.Suspects)
	for i, d := range f.Suspects {
		known.Suspects[i].Message = d.Plain()
	}
	for _, remark := range known.Explain() {
		result.Say(remark.Message)
		if f.Flaky { // a mistake's details are in the page's own verdict
			for _, detail := range remark.Details {
				result.Say(detail)
			}
		}
	}
	if said := verdicts[f.Verdict.Status]; said != nil && f.Err == nil && !f.Flaky {
		result.Notes[0].Text = protocol.TextOf(said.With(f.Verdict.Reason))
	}
	result.Notes[0].Line = line
	result.Answered = result.Answered && !isForgiven(f)
}

// isForgiven reports whether "Your output", which forgives what a clipboard adds,
// would miss what is wrong with a program's.
func isForgiven(f *judge.Failure) bool {
	return f.Verdict.Status == judge.WrongFormat && judge.Review(f.Shrunk, judge.Tidy(f.Output), nil).Status != judge.WrongFormat
}
