package main

import (
	"boardlab/cmd/boardlab/internal/input"
	"boardlab/solver"
	"boardlab/solver/link"
	"boardlab/solver/trace"
)

type traceCmd struct {
	Input string `arg:""`
	Log   string `arg:"" optional:""`
}

func (cmd *traceCmd) Run(c *call) error {
	if input.IsStdin(cmd.Input) && input.IsStdin(cmd.Log) {
		return usageError{oneStdin.With()}
	}
	in, err := c.read(cmd.Input, botFlags{})
	switch {
	case err != nil:
		return err
	case !in.Solvable():
		return failureFound
	case !trace.Follows(in.Position.Puzzle):
		return usageError{noCascade.With(in.Position.Puzzle.Spec().Title)}
	}
	log, err := c.source().Text(cmd.Log)
	if err != nil {
		return err
	}
	p := in.Position
	result := trace.Printed(p, log)
	if result.Verdict == trace.None {
		return noBoardsPrinted.With(p.Grid.Rows(), p.Grid.Cols())
	}
	if c.reportTrace(p, result); result.Verdict == trace.Differs {
		return failureFound
	}
	return nil
}

// reportTrace shows the first printed board that leaves the rules, or says that none does.
func (c *call) reportTrace(p solver.Position, r trace.Result) {
	if r.Verdict == trace.None {
		return
	}
	c.Out.Say(r.Explain(p))
	if r.Verdict == trace.Differs {
		own := r.Boards[r.At]
		c.Out.Say(printedAt.With(own.Lines[0]))
		compareBoards(c.Out, own.Grid(p), p.Puzzle.Replay(p, r.Move)[own.Step].Grid)
		c.Out.Say(rightStepAt.With(link.State{Position: p, Move: r.Move, Step: own.Step}.URL(c.base)))
	}
}
