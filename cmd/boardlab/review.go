package main

import (
	"cmp"
	"encoding/json"
	"errors"

	"boardlab/cmd/boardlab/internal/console"
	"boardlab/cmd/boardlab/internal/review"
	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/bot"
	"boardlab/solver/lines/gamelog"
	"boardlab/solver/lines/losses"
	"boardlab/solver/words"
)

type reviewCmd struct {
	Log   string `arg:""`
	Worst limit  `placeholder:"N" default:"10"`
	JSON  bool
	Bot   botFlags `embed:""`
}

func (cmd *reviewCmd) Run(c *call) error {
	if c.puzzle != nil && c.puzzle != (lines.Puzzle{}) {
		return usageError{onlyLinesLogs.With()}
	}
	text, err := c.source().Text(cmd.Log)
	if err != nil {
		return err
	}
	records, err := gamelog.Read(text)
	if problem, ok := errors.AsType[solver.Problem](err); ok {
		c.Err.Problems([]solver.Problem{problem})
		return failureFound
	}

	player := cmd.Bot.player()
	player.Style = cmp.Or(player.Style, bot.Survive)
	spell := func(m words.Message) string { return c.Out.Spell(m) }
	bar := c.Err.Progress(reviewing, len(records))
	report := review.Reviewer{Player: player, Worst: int(cmd.Worst), Base: c.base, Spell: spell, Progress: bar.Set}.Review(records)
	bar.Close()
	if cmd.JSON {
		text, err := json.Marshal(report)
		c.Out.Print(string(text) + "\n")
		return err
	}
	sayReview(c.Out, report, player.Style)
	return nil
}

func sayReview(to *console.Stream, report review.Report, style bot.Style) {
	const mostFaults = 10 // a debug line at every turn would bury the moves
	for _, fault := range report.Faults[:min(len(report.Faults), mostFaults)] {
		said := logFault
		if fault.Legal {
			said = logNoise
		}
		to.Say(said.With(fault.Game, fault.Turn, fault.Line, fault.Reason))
		to.Quote(fault.Link)
	}
	if more := len(report.Faults) - mostFaults; more > 0 {
		to.Say(moreFaults.With(more))
	}
	unit := losses.SurviveUnit
	if style == bot.Score {
		unit = losses.ScoreUnit
	}
	to.Say(report.Summary, unit)
	for _, move := range report.Moves {
		to.Say(move.Message)
		to.Quote(move.Link)
	}
}
