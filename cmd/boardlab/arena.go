package main

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"os"
	"time"

	"boardlab/cmd/boardlab/internal/answer"
	"boardlab/cmd/boardlab/internal/arena"
	"boardlab/cmd/boardlab/internal/console"
	"boardlab/cmd/boardlab/internal/files"
	"boardlab/cmd/boardlab/internal/program"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/lines"
)

type arenaCmd struct {
	Games   count `placeholder:"N" default:"20"`
	Moves   limit `placeholder:"N"`
	Match   bool
	Seed    seed   `placeholder:"N" default:"1"`
	Log     string `placeholder:"FILE"`
	Force   bool
	JSON    bool
	Versus  contestant `placeholder:"COMMAND"`
	Bot     botFlags   `embed:""`
	Launch  runFlags   `embed:""`
	Command []string   `arg:"" optional:"" sep:"none"`

	programs []*program.Program // to close
}

func (cmd *arenaCmd) Run(c *call) error {
	switch {
	case c.puzzle != nil && c.puzzle != lines.Puzzle{}:
		return usageError{onlyLines.With()}
	case cmd.Match && cmd.Moves != 0 && cmd.Moves != lines.JudgeMoves:
		return usageError{conflict.With("--match", "--moves")}
	case cmd.Command != nil && cmd.Bot.given():
		return usageError{conflict.With("--style, --effort", "COMMAND")}
	}
	if err := mayWrite(cmd.Log, cmd.Force); err != nil {
		return err
	}
	defer func() {
		for _, p := range cmd.programs {
			p.Close()
		}
	}()
	defer c.adopt()()
	return c.interruptibly(func(ctx context.Context) (err error) {
		plan := arena.Plan{
			Seed: uint64(cmd.Seed), Rounds: int(cmd.Games), Games: 1, Moves: int(cmd.Moves),
			Workers: cmd.Launch.workers(), Log: cmd.Log != "", MoveTime: time.Duration(cmd.Launch.TimeLimit),
		}
		if cmd.Match {
			plan.Games, plan.Moves = lines.JudgeGames, lines.JudgeMoves
		}
		ctx, plan.Player, err = cmd.player(ctx, contestant{cmd.Command, cmd.Bot.player()})
		if err == nil && cmd.Versus.given() {
			ctx, plan.Rival, err = cmd.player(ctx, cmd.Versus)
		}
		if err != nil {
			return err
		}
		return cmd.referee(ctx, c, plan)
	})
}

// player also returns a context that ends if a program cannot be started.
func (cmd *arenaCmd) player(ctx context.Context, who contestant) (context.Context, lines.Player, error) {
	if who.command == nil {
		return ctx, arena.Ours(who.ours), nil
	}
	p, err := cmd.Launch.program(who.command, lines.Puzzle{})
	if err != nil {
		return ctx, nil, err
	}
	cmd.programs = append(cmd.programs, p)
	ctx, solution := p.Solution(ctx)
	return ctx, arena.Theirs(solution), nil
}

func (cmd *arenaCmd) referee(ctx context.Context, c *call, plan arena.Plan) error {
	// The log starts first, so that a wrong path does not waste the run.
	log, err := files.Create(cmp.Or(cmd.Log, os.DevNull), cmd.Force)
	if err != nil {
		return err
	}
	defer log.Discard()

	var report arena.Report
	bar := c.Err.Progress(playing, int(cmd.Games))
	err = plan.Play(ctx, func(round arena.Round) error {
		report.Add(round)
		bar.Set(report.Rounds())
		return log.Append(round.Log)
	})
	bar.Close()
	if err != nil {
		return err
	}
	unsaved := log.Commit()
	if log.Size() > solver.MaxText {
		c.Err.Notice(logTooLarge.With(solver.MaxText >> 20))
	}

	report.Finish()
	faults := cmd.sumUp(c, &report)
	if cmd.JSON {
		text, err := json.Marshal(report)
		c.Out.Print(string(text) + "\n")
		return cmp.Or(err, unsaved, faults)
	}
	return cmp.Or(unsaved, faults)
}

// sumUp words a finished report, and adds its reasons and links. Beside JSON it
// says only the faults, and on standard error.
func (cmd *arenaCmd) sumUp(c *call, report *arena.Report) error {
	out, faultsTo := c.Out, c.Out
	if cmd.JSON {
		out, faultsTo = c.Out.Into(io.Discard), c.Err
	}
	section := func(report *arena.Report) error {
		faults := c.reportForfeits(faultsTo, report)
		for _, line := range report.Summary() {
			out.Say(line)
		}
		return faults
	}
	versus := report.Versus
	if versus == nil {
		return section(report)
	}
	out.Say(firstBot)
	faults := section(report)
	out.Print("\n")
	out.Say(secondBot)
	faults = cmp.Or(section(&versus.Report), faults)
	out.Print("\n")
	out.Say(bothBots)
	if versus.Fork != nil {
		c.linkFork(versus.Fork, cmd.Versus)
	}
	for _, line := range versus.Comparison() {
		out.Say(line)
	}
	return faults
}

// reportForfeits explains each game that the player lost by a fault, both on a
// stream and in the report.
func (c *call) reportForfeits(to *console.Stream, report *arena.Report) (err error) {
	quoted := ""
	for i := range report.Games {
		game := &report.Games[i]
		lost := game.Forfeit
		if lost == nil {
			continue
		}
		why := console.Explain(lost.Err)
		game.Reason, game.Link = to.Spell(why), answer.Replay(lost.Last, arena.Output(*lost)).URL(c.base)
		to.Say(forfeit.With(i+1, game.Seed, game.Moves+1, string(game.End), why))
		if stderr := judge.Stderr(lost.Err); stderr != quoted {
			quoted = stderr
			quoteStderr(to, stderr)
		}
		if game.Moves == 0 && game.End != lines.Timeout && judge.KindOf(lost.Err) != judge.MemoryLimit && arena.Output(*lost) == "" && err == nil {
			to.Say(emptyFolder)
		}
		to.Say(replayAt.With(game.Link))
		err = failureFound
	}
	return err
}
