package stress

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/words"
)

// seed is that of "boardlab stress", so that both find the same test.
const seed = 1

// search looks for a failing test, starting with the one that failed last time.
func (j *job) search(puzzle solver.Puzzle, first solver.Position, final Final) protocol.Report {
	tests := 0
	options := judge.StressOptions{Seed: seed, Progress: func(p judge.Progress) {
		tests = p.Tests
		if p.Failing.IsZero() {
			j.progress(protocol.Progress(protocol.Running, passedSoFar.With(p.Tests, judge.DefaultCount), p.Tests, judge.DefaultCount))
		} else {
			j.progress(protocol.NewReport(protocol.Running, shrinking.With(size(p.Failing))))
		}
	}}
	j.progress(protocol.Progress(protocol.Running, passedSoFar.With(0, judge.DefaultCount), 0, judge.DefaultCount))

	if first.Puzzle == puzzle {
		again := options
		again.Count, again.Profile = 1, oneProfile
		if failure, _ := judge.Stress(j.ctx, oneTest{puzzle, first}, j.run, again); failure != nil {
			return j.failed(failure, stillFails.With())
		}
	}
	failure, err := judge.Stress(j.ctx, puzzle, j.run, options)
	switch {
	case failure != nil:
		return j.failed(failure, testFails.With(failure.Runs))
	case err != nil:
		return j.interrupted(protocol.NewReport(protocol.Idle, stoppedAfter.With(tests)))
	}

	result := protocol.NewReport(protocol.Passed, allPassed.With(tests))
	result.Say(kindsOfTests.With(kinds(puzzle)))
	if final != nil {
		final(j.ctx, j.run, j.progress, &result)
	}
	if j.ctx.Err() != nil {
		return j.interrupted(protocol.NewReport(protocol.Idle, stoppedAfter.With(tests)))
	}
	if result.State == protocol.Passed && len(j.warnings) > 0 {
		result.Warnings, result.Test = append(result.Warnings, j.warnings...), j.notable
	}
	warnings, notes := fileNotes(j.source.Text, puzzle.Spec())
	result.Warnings, result.Notes = append(result.Warnings, warnings...), append(result.Notes, notes...)
	return result
}

// once runs the solution on one board. The page's own verdict says the rest.
func (j *job) once(test solver.Position) protocol.Report {
	j.progress(protocol.NewReport(protocol.Running, runningOnce.With()))
	output, err := j.run(j.ctx, 0, test.Text())
	if j.ctx.Err() != nil {
		return j.interrupted(protocol.Stopped())
	}
	result := j.describe(test, output, err)
	switch {
	case err != nil:
		result.Headline = protocol.TextOf(noAnswerHere.With())
	case judge.Review(test, output, nil).Status == judge.OK:
		result.State, result.Headline = protocol.Passed, protocol.TextOf(rightHere.With())
	default:
		result.Headline = protocol.TextOf(wrongHere.With())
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
	result := j.describe(f.Shrunk, f.Output, f.Err)
	result.Headline = protocol.TextOf(headline)
	if f.Err == nil {
		result.Say(f.Verdict.Reason)
	}
	for _, d := range f.Suspects {
		result.Say(d.Message)
	}
	for _, m := range f.Shrunk.Puzzle.Lab().Mistakes {
		if !slices.ContainsFunc(f.Suspects, func(d judge.Diagnosis) bool { return d.Mistake.ID == m.ID }) {
			result.RuledOut = append(result.RuledOut, m.ID)
		}
	}
	switch {
	case f.Flaky:
		result.Say(flaky.With())
	case j.ctx.Err() != nil:
		result.Say(notShrunk.With())
	case !j.answered && !errors.Is(f.Err, context.DeadlineExceeded):
		result.Say(otherPuzzle.With(f.Shrunk.Puzzle.Spec().Title))
	case f.Err == nil && f.Verdict.Status == judge.WrongAnswer && len(f.Suspects) == 0:
		result.Say(unknownMistake.With())
	}
	if before, after := size(f.Original), size(f.Shrunk); !slices.Equal(before.Args, after.Args) {
		result.Say(shrunk.With(before, after))
	}
	return result
}

func size(p solver.Position) words.Message {
	symbols := p.Grid.Symbols()
	return boardSize.With(p.Grid.Rows(), p.Grid.Cols(), len(symbols)-strings.Count(symbols, string(p.Format().Empty())))
}

func kinds(puzzle solver.Puzzle) (titles []words.Message) {
	for _, profile := range puzzle.Lab().Profiles {
		if profile.Weight > 0 {
			titles = append(titles, quoted.With(profile.Title))
		}
	}
	return titles
}

// oneTest is a puzzle that generates only one test, so that judge.Stress tries
// and shrinks that.
type oneTest struct {
	solver.Puzzle
	test solver.Position
}

const oneProfile = "again"

func (o oneTest) Lab() solver.Lab {
	return solver.Lab{Profiles: []solver.Profile{{Name: oneProfile, Generate: func(*rand.Rand) solver.Position { return o.test }}}}
}
