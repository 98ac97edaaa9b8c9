package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"

	"boardlab/cmd/boardlab/internal/answer"
	"boardlab/cmd/boardlab/internal/files"
	"boardlab/cmd/boardlab/internal/program"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/lines/bot"
	"boardlab/solver/trace"
)

type stressCmd struct {
	Seed    seed   `placeholder:"N" default:"1"`
	Count   count  `placeholder:"N" default:"1000"`
	Profile string `placeholder:"NAME"`
	Save    string `placeholder:"FILE"`
	Force   bool
	Own     ownFlags `embed:""`
	Launch  runFlags `embed:""`
	Command []string `arg:"" sep:"none"`
}

func (cmd *stressCmd) Run(c *call) error {
	if cmd.Own.given() {
		return cmd.runOwn(c)
	}
	if err := cmp.Or(c.needPuzzle(cmd.Profile), mayWrite(cmd.Save, cmd.Force)); err != nil {
		return err
	}
	p, err := cmd.Launch.program(cmd.Command, c.puzzle)
	if err != nil {
		return err
	}
	defer p.Close()
	defer c.adopt()()
	return c.interruptibly(func(ctx context.Context) error { return cmd.stress(ctx, c, p) })
}

// mayWrite refuses to lose a file, before any work is done.
func mayWrite(name string, force bool) error {
	if !force && files.Occupied(name) {
		return usageError{wouldReplace.With(name)}
	}
	return nil
}

func (cmd *stressCmd) stress(ctx context.Context, c *call, p *program.Program) error {
	ctx, solution := p.Solution(ctx)
	bar := c.Err.Progress(stressing, int(cmd.Count))
	failure, err := judge.Stress(ctx, c.puzzle, solution, judge.StressOptions{
		Seed: uint64(cmd.Seed), Count: int(cmd.Count), Workers: cmd.Launch.workers(), Profile: cmd.Profile,
		Progress: func(p judge.Progress) {
			if p.Failing.IsZero() {
				bar.Set(p.Tests)
			} else {
				bar.Retitle(shrinking.With(judge.Size(p.Failing)))
			}
		},
	})
	bar.Close()
	if failure == nil {
		if err == nil {
			c.Out.Say(allPassed.With(int(cmd.Count), cmd.Seed))
			c.Out.Say(p.StreamsUsed())
		}
		return err
	}

	replay, stderr := answer.Replay(failure.Shrunk, failure.Output).URL(c.base), judge.Stderr(failure.Err)
	if failure.Flaky { // the test is not to blame, so it is neither shown nor saved
		remarks(c.Out, failure.Explain())
		quoteStderr(c.Out, stderr)
		c.Out.Say(failedRunAt.With(replay))
		return cmp.Or[error](err, failureFound)
	}

	// Even if shrinking was interrupted, the failure so far is worth having.
	name, unsaved := cmd.save(c.puzzle.Spec().Name, failure.Shrunk.Text())
	var log string
	if failure.Err == nil {
		log, stderr = p.StderrFor(ctx, failure.Shrunk.Text())
	}
	c.reportTestAndOutput(failure)
	remarks(c.Out, failure.Explain())
	quoteStderr(c.Out, stderr)
	c.reportTrace(failure.Shrunk, trace.Printed(failure.Shrunk, log))
	if failure.Answered {
		c.Out.Say(p.StreamsUsed())
	} else if kind := judge.KindOf(failure.Err); strings.TrimSpace(failure.Output) == "" && (kind == 0 || kind == judge.Crash) {
		c.Out.Say(emptyFolder)
	}
	if unsaved == nil {
		c.Out.Say(savedAs.With(name))
	}
	c.Out.Say(replayAt.With(replay))
	return cmp.Or[error](unsaved, err, failureFound)
}

// save gives a test the next free name, unless the user has chosen one.
func (cmd *stressCmd) save(puzzle, test string) (name string, err error) {
	stem := puzzle + "-failure"
	name = cmp.Or(cmd.Save, stem+".in")
	for n := 2; cmd.Save == "" && !cmd.Force && files.Occupied(name); n++ {
		if earlier, _ := os.ReadFile(name); string(earlier) == test {
			return name, nil
		}
		name = fmt.Sprintf("%s-%d.in", stem, n)
	}
	return name, files.Write(name, test, cmd.Force)
}

func (c *call) reportTestAndOutput(f *judge.Failure) {
	p := f.Shrunk
	if f.Original.Equal(p) {
		c.Out.Say(testFails.With(f.Runs))
	} else {
		c.Out.Say(shrunkTestFails.With(f.Runs, judge.Size(f.Original), judge.Size(p)))
	}
	c.Out.Quote(p.Text())
	if p.Format().GridAnswer && f.Verdict.Status == judge.WrongAnswer {
		compareBoards(c.Out, p.Format().AnswerGrid(f.Verdict.Given), p.Format().AnswerGrid(answer.Best(p, bot.Player{})))
		return
	}
	if output := strings.TrimSpace(f.Output); output != "" {
		c.Out.Say(yourOutput)
		c.Out.Quote(firstLines(output))
	}
	if _, exact := p.Puzzle.(solver.Exact); exact {
		c.Out.Say(rightOutput)
		c.Out.Quote(p.Format().AnswerText(answer.Best(p, bot.Player{})))
	}
}

// firstLines cuts a long output down to a few lines.
func firstLines(output string) string {
	const mostLines, mostBytes = 10, 400
	lines := strings.SplitAfterN(output[:min(mostBytes, len(output))], "\n", mostLines+1)
	short := strings.ToValidUTF8(strings.Join(lines[:min(mostLines, len(lines))], ""), "")
	if len(short) < len(output) {
		short += "…"
	}
	return short
}
