package linesgame

import (
	"cmp"

	"boardlab/app/internal/workspace"
	"boardlab/solver/judge"
	"boardlab/solver/lines"
	"boardlab/solver/lines/gamelog"
	"boardlab/solver/link"
)

// timelines implements workspace.Timelines.
type timelines struct{}

func (timelines) Read(text string) (workspace.Timeline, error) {
	if !gamelog.Is(text) {
		return nil, nil
	}
	g, err := readLog(text)
	if err != nil {
		return nil, err
	}
	return g, nil
}

func readLog(text string) (*Game, error) {
	records, err := gamelog.Read(text)
	if err != nil {
		return nil, err
	}
	g := &Game{isLog: true, log: text}
	for _, record := range records {
		g.turns = append(g.turns, &Turn{Record: record})
	}
	return g, nil
}

func (timelines) FromLink(s link.State) workspace.Timeline {
	if !s.Playing && s.Turn.Number == 0 {
		return nil
	}
	g := New(lines.Game{Position: s.Position, Seed: s.Seed})
	g.before = max(s.Turn.Number-1, 0)
	// The first release's links have no turn, and their move is always a made one.
	if s.Played.Move == nil && (s.Turn.Player != "" || s.Turn.Number == 0) {
		s.Played = link.Played{Move: s.Move, Player: s.Turn.Player}
	}
	switch {
	case !s.Playing:
		g.isLog, g.turns[0].Record = true, linkedRecord(s)
	case s.Played.Move != nil:
		if played, err := g.Play(s.Played.Move, cmp.Or(Player(s.Played.Player), User), nil); err == nil {
			g = played.At(0)
		}
	}
	for style, rating := range s.Ratings {
		g.Turn().setRating(style, Rating(rating))
	}
	g.after = max(s.Turn.Of-g.before-len(g.turns), 0)
	return g
}

func linkedRecord(s link.State) gamelog.Record {
	record := gamelog.Record{Position: s.Position, MoveLine: s.Turn.Line, Unplayed: s.Turn.Unplayed}
	switch {
	case s.Turn.Missing:
		record.Fault = moveMissing.With()
	case s.Turn.Line > 0 && s.MyOutput != "":
		verdict := judge.Review(s.Position, judge.Tidy(s.MyOutput), nil)
		record.Output, record.Move = s.MyOutput, s.Position.Format().Move(verdict.Given)
		if verdict.Status != judge.OK {
			record.Fault = verdict.Reason
		}
	}
	return record
}
