package main

import (
	"cmp"
	"unicode/utf8"

	"boardlab/cmd/boardlab/internal/answer"
	"boardlab/cmd/boardlab/internal/console"
	"boardlab/cmd/boardlab/internal/input"
	"boardlab/solver/judge"
	"boardlab/solver/link"
)

type solveCmd struct {
	Input string   `arg:"" optional:""`
	Bot   botFlags `embed:""`
}

func (cmd *solveCmd) Run(c *call) error {
	in, err := c.read(cmd.Input, cmd.Bot)
	if err != nil {
		return err
	}
	if !in.Solvable() {
		return failureFound
	}
	best := answer.Of(in.State, cmd.Bot.player())
	c.Out.Print(in.Position.Format().AnswerText(best))
	return nil
}

type linkCmd struct {
	Input  string `arg:"" optional:""`
	Decode bool
	Title  string `placeholder:"TEXT"`
	Hide   bool
	Bot    botFlags `embed:""`
}

func (cmd *linkCmd) Run(c *call) error {
	switch {
	case cmd.Decode && (cmd.Title != "" || cmd.Hide):
		return usageError{conflict.With("--decode", "--title, --hide")}
	case len(cmd.Title) > link.MaxNote || !utf8.ValidString(cmd.Title):
		return usageError{badTitle.With(link.MaxNote >> 10)}
	}
	in, err := c.read(cmd.Input, cmd.Bot)
	if err != nil {
		return err
	}
	// A board that breaks the rules is still decoded, so that it can be repaired.
	if cmd.Decode && !in.Position.IsZero() {
		c.Out.Print(in.Position.Text())
	}
	if !in.Solvable() {
		return failureFound
	}
	if !cmd.Decode {
		c.Out.Print(cmd.forClass(answer.Pinned(in.State, cmd.Bot.player())).URL(c.base) + "\n")
	}
	return nil
}

func (cmd *linkCmd) forClass(state link.State) link.State {
	state.Title = cmp.Or(cmd.Title, state.Title)
	if cmd.Hide { // a move or an output that was tried would give the answer away
		state.Hidden, state.Move, state.Step, state.MyOutput = true, nil, 0, ""
	}
	return state
}

// read reads an input and says what is notable in it. Naming a style or an
// effort asks the bot afresh, whatever move a link keeps.
func (c *call) read(name string, flags botFlags) (input.Input, error) {
	in, err := c.source().Read(name)
	remark(c.Err, in)
	if flags.given() {
		in.State.Answer, in.State.Step = nil, 0
	}
	return in, err
}

// remark says what is notable in an input, and judges an output pasted with it.
func remark(to *console.Stream, in input.Input) {
	to.Problems(in.Problems)
	if in.Expected != "" && in.Solvable() {
		verdict := judge.Check(in.Position, judge.Tidy(in.Expected), nil)
		to.Notice(expectedOutput.With(verdict.Message()))
		explain(to, verdict.Diagnoses)
	}
}
