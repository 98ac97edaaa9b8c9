// Package review rates the moves of a Lines log, and links to their turns.
package review

import (
	"cmp"
	"context"

	"boardlab/solver"
	"boardlab/solver/lines/bot"
	"boardlab/solver/lines/gamelog"
	"boardlab/solver/lines/losses"
	"boardlab/solver/link"
	"boardlab/solver/words"
)

// A Report is a log's review, and its JSON.
type Report struct {
	Moves    []Move  `json:"moves"` // the worst first
	Faults   []Fault `json:"faults"`
	Rated    int     `json:"rated"` // how many moves
	MeanLoss float64 `json:"meanLoss"`

	Summary words.Message `json:"-"`
}

// A Place is a turn of a log.
type Place struct {
	Game int    `json:"game"` // from 1
	Turn int    `json:"turn"` // in that game, from 1
	Line int    `json:"line"` // of the move
	Link string `json:"link"`
}

// A Move is one that the bot would have played better.
type Move struct {
	Place
	Played string  `json:"played"`
	Better string  `json:"better"`
	Loss   float64 `json:"loss"` // in percentage points

	Message words.Message `json:"-"`
}

// A Fault is what the log's reader has flagged.
type Fault struct {
	Place
	Reason string `json:"reason"`

	Legal bool `json:"-"` // whether the move is, so that Reason is about another line
}

// A Reviewer rates logs.
type Reviewer struct {
	Player   bot.Player                 // with its Style set
	Worst    int                        // how many moves to list; 0 for all that lose anything
	Base     string                     // of links
	Spell    func(words.Message) string // puts a fault in the user's language
	Progress func(records int)
}

// Review rates every legal move that was played.
func (r Reviewer) Review(records []gamelog.Record) Report {
	report := Report{Moves: []Move{}, Faults: []Fault{}}
	place := func(m losses.Move) Place {
		return Place{m.Game, m.Turn, records[m.Index].MoveLine, r.shared(records, m).URL(r.Base)}
	}
	var rated []losses.Move
	game, turn := 0, 0
	for i, record := range records {
		if turn++; record.StartsGame {
			game, turn = game+1, 1
		}
		rating, illegal := r.Player.Rate(context.Background(), record.Position, record.Move)
		move := losses.Move{Index: i, Game: game, Turn: turn, Played: record.Move, Better: rating.Better, Loss: rating.Loss}
		if illegal == nil && !record.Unplayed {
			rated = append(rated, move)
		}
		if record.Fault.Phrase != nil {
			report.Faults = append(report.Faults, Fault{place(move), r.Spell(record.Fault), illegal == nil})
		}
		r.Progress(i + 1)
	}
	for _, m := range losses.Worst(rated, r.Worst) {
		report.Moves = append(report.Moves, Move{place(m), m.Played.String(), m.Better.String(), m.Points(), m.Message()})
	}
	report.Rated, report.MeanLoss, report.Summary = len(rated), losses.Mean(rated), losses.Summary(rated)
	return report
}

// shared returns a move's record as the page shares it, with the better move as the answer.
func (r Reviewer) shared(records []gamelog.Record, m losses.Move) link.State {
	record, style := records[m.Index], string(r.Player.Style)
	missing := record.Fault.Phrase != nil && record.Output == ""
	s := link.State{
		Position: record.Position, Answer: m.Better, MyOutput: record.Output,
		Bot:  style + " " + string(cmp.Or(r.Player.Effort, bot.Normal)),
		Turn: link.Turn{Number: m.Index + 1, Of: len(records), Line: record.MoveLine, Missing: missing, Unplayed: record.Unplayed},
	}
	if m.Loss > 0 && !record.Unplayed {
		s.Ratings = map[string]link.Rating{style: {Better: solver.Move(m.Better), Loss: m.Loss}}
	}
	return s
}
