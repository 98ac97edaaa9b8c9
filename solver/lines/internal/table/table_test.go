package main

import (
	"io"
	"strings"
	"testing"

	"boardlab/solver/lines"
	"boardlab/solver/lines/bot"
)

func TestFormat(t *testing.T) {
	games := []lines.Result{{Score: 130_000, Moves: 70}, {Score: 10_000, Moves: 50}}
	matches := []lines.Result{{Score: 99}, {Score: 100}, {Score: 2201}}
	got := format(bot.Player{Style: bot.Score, Effort: bot.Deep}, games, matches)
	want := "| `score` | `deep` | 2 | 70,000 ± 60,000 | 55,000 ± 45,000 | 70,000 | 60 ± 10 | 3 | 2 | 800 ± 701 | 100 |"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestARowPlaysItsGamesAndMatches(t *testing.T) {
	line, err := row{bot.Player{Style: bot.Survive, Effort: bot.Instant}, 2, 3}.play(t.Context(), io.Discard)
	if err != nil || !strings.Contains(line, "`instant` | 2 |") || !strings.Contains(line, "| 3 | 3 |") {
		t.Errorf("got %q and error %v, want 2 games, and 3 matches passed of 3", line, err)
	}
}
