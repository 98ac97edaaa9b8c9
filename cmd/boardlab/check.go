package main

import (
	"boardlab/cmd/boardlab/internal/answer"
	"boardlab/cmd/boardlab/internal/console"
	"boardlab/cmd/boardlab/internal/input"
	"boardlab/solver"
	"boardlab/solver/judge"
)

type checkCmd struct {
	Input  string `arg:""`
	Output string `arg:""`
	Answer string `arg:"" optional:""`
}

func (cmd *checkCmd) Run(c *call) error {
	if input.IsStdin(cmd.Input) && (input.IsStdin(cmd.Output) || cmd.Answer == "-") || input.IsStdin(cmd.Output) && cmd.Answer == "-" {
		return usageError{oneStdin.With()}
	}
	in, err := c.source().Read(cmd.Input)
	if err != nil {
		return err
	}
	if !in.Solvable() {
		return c.fail(in.Problems)
	}
	if err := cmd.checkAnswer(c, in.Position); err != nil {
		return err
	}

	// As in testlib, an output that cannot be read is the contestant's fault.
	output, err := c.source().Text(cmd.Output)
	verdict := judge.Check(in.Position, output, nil)
	if err != nil {
		verdict = judge.Verdict{Status: judge.WrongFormat, Reason: console.Explain(err)}
	}
	c.Err.Say(named.With(verdict.Status.String(), verdict.Reason))
	explain(c.Err, verdict.Diagnoses)
	if verdict.Status != judge.OK {
		c.Err.Say(replayAt.With(answer.Replay(in.Position, output).URL(c.base)))
	}
	c.remark(in)
	return exit(verdict.Status)
}

// checkAnswer refuses a jury's answer that is not right.
func (cmd *checkCmd) checkAnswer(c *call, p solver.Position) error {
	if cmd.Answer == "" {
		return nil
	}
	text, err := c.source().Text(cmd.Answer)
	if err != nil {
		return err
	}
	verdict := judge.Check(p, text, nil)
	if verdict.Status == judge.OK {
		return nil
	}
	c.Err.Say(named.With(judge.Fail.String(), wrongAnswerFile.With(cmd.Answer, verdict.Reason)))
	explain(c.Err, verdict.Diagnoses)
	return exit(judge.Fail)
}

type validateCmd struct {
	Input string `arg:"" optional:""`
}

func (cmd *validateCmd) Run(c *call) error {
	problems, err := c.source().Validate(cmd.Input)
	if err != nil {
		return err
	}
	if len(problems) > 0 {
		return c.fail(problems)
	}
	return nil
}

// fail gives testlib's verdict on a bad input.
func (c *call) fail(problems []solver.Problem) error {
	c.Err.Say(named.With(judge.Fail.String(), c.Err.Spell(problems[0])))
	c.Err.Problems(problems[1:])
	return exit(judge.Fail)
}

// explain names each known mistake that gives an answer, and where it goes astray.
func explain(to *console.Stream, diagnoses []judge.Diagnosis) {
	for _, d := range diagnoses {
		to.Say(d.Message)
		to.Quote(to.Spell(d.Departure))
	}
}
