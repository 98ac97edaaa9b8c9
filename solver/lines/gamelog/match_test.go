package gamelog_test

import (
	"context"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/gamelog"
)

func TestHangReadsBackAsAMissingMove(t *testing.T) {
	var log strings.Builder
	match := lines.Match{Games: 2, Record: func(p solver.Position, move solver.Move) { _ = gamelog.Write(&log, p, move) }}
	_, _ = match.Play(t.Context(), func(context.Context, solver.Position) (solver.Move, error) { return nil, context.DeadlineExceeded })
	records, err := gamelog.Read(log.String())
	if err != nil || len(records) != 4 || !gamelog.Is(log.String()) {
		t.Fatalf("%d records, %v", len(records), err)
	}
	for i, record := range records {
		if first := i%2 == 0; record.StartsGame != first || strings.Contains(record.Fault.Error(), "missing") != first {
			t.Errorf("record %d starts a game: %v; its fault is %q", i, record.StartsGame, record.Fault)
		}
	}
}

// The judge's own log has no record after a game's last move.
func TestTheJudgesMatchHasThreeUnplayedMovesAndScoresItsLast(t *testing.T) {
	var log strings.Builder
	for range lines.JudgeGames {
		start := lines.NewGame(1).Position
		ready := start.WithGrid(solver.NewGrid(9, "RRRR____R"+strings.Repeat("_", 70)+"GG"))
		_ = gamelog.Write(&log, start, solver.Move{1, 1, 1, 1})
		for range lines.JudgeMoves - 1 {
			_ = gamelog.Write(&log, ready, solver.Move{9, 1, 5, 1})
		}
	}
	records, err := gamelog.Read(log.String())
	if err != nil || len(records) != 100 {
		t.Fatalf("%d records, %v", len(records), err)
	}
	for i, r := range records {
		if want := i == 24 || i == 49 || i == 74; r.Unplayed != want || want && r.Points != 0 {
			t.Errorf("move %d is unplayed: %v, and scores %d", i+1, r.Unplayed, r.Points)
		}
	}
	if points := records[99].Points; points != 10 {
		t.Errorf("the last move scores %d", points)
	}
}
