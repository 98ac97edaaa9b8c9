package main

import (
	"io"
	"math"
	"regexp"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/bot"
	"boardlab/solver/lines/internal/engine"
	"boardlab/solver/lines/internal/weights"
)

func TestFormat(t *testing.T) {
	games := []lines.Result{{Score: 130_000, Moves: 70}, {Score: 10_000, Moves: 50}}
	matches := []lines.Result{{Score: 99}, {Score: 100}, {Score: 2201}}
	got := format(bot.Player{Style: bot.Score, Effort: bot.Deep}, games, matches)
	want := "| `score` | `deep` | 2 | 55,000 ± 45,000 | 55,000 | 100 ± 0 | 50 ± 50 | 60 ± 10 | 3 | 2 | 800 ± 701 | 100 |"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestARowPlaysItsGamesAndMatches(t *testing.T) {
	line, err := row{bot.Player{Style: bot.Survive, Effort: bot.Instant}, 1, 2, 3}.play(t.Context(), io.Discard)
	if err != nil || !strings.Contains(line, "`instant` | 2 |") || !strings.Contains(line, "| 3 | 3 |") {
		t.Errorf("got %q and error %v, want 2 games, and 3 matches passed of 3", line, err)
	}
}

func TestRescue(t *testing.T) {
	if b := boardOf(crowdedGame(1)); b.Occupied().Count() != crowdedBalls {
		t.Errorf("a crowded board has %d balls", b.Occupied().Count())
	}
	// Some of these boards are saved and some lost, and twins never differ.
	line, err := trial{"rescue", "%", 12, crowdedGame, rescue}.compare(t.Context(), bot.Instant, bot.Instant)
	if err != nil || !regexp.MustCompile(`^\| rescue \| 12 \| % (\| \d\d ± \d+ ){2}\| 0 ± 0 \|$`).MatchString(line) {
		t.Errorf("got %q and error %v", line, err)
	}
}

func TestLuckAveragesZero(t *testing.T) {
	game, judge := halfBuiltStar(1), appraiser{engine.New(weights.FourLines()), 1}
	move := bot.Player{Effort: bot.Instant}.Choose(t.Context(), game.Position).Move
	var sum, squares float64
	for game.Seed = range 50 {
		next, err := game.Play(solver.Move(move))
		if err != nil {
			t.Fatal(err)
		}
		luck := judge.luck(game, move, next)
		sum, squares = sum+luck, squares+luck*luck
	}
	if spread := math.Sqrt(squares); spread == 0 || math.Abs(sum) > 3*spread {
		t.Errorf("the luck sums to %.0f ± %.0f", sum, spread)
	}
}
