package main

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"testing"

	"boardlab/solver/lines/bot"
	"boardlab/solver/link"
)

func TestVersusPairsTheGames(t *testing.T) {
	const flags = "--games 3 --moves 20 --seed 8 --json "
	first, second := play(t, flags+"--effort instant").results(), play(t, flags+"--style survive").results()
	var both struct {
		Versus struct {
			results
			MeanDifference     float64
			Wins, Ties, Losses int
			FirstDifference    struct {
				Seed, Turn          int
				First, Second, Link string
			}
		}
	}
	o := play(t, flags+"--effort instant --versus survive").exits(0)
	if err := json.Unmarshal([]byte(o.stdout), &both); err != nil {
		t.Fatal(err)
	}
	v := both.Versus
	if !reflect.DeepEqual(o.results(), first) || !reflect.DeepEqual(v.Games, second.Games) {
		t.Fatalf("the games are not those that each bot plays alone: %s", o.stdout)
	}
	mean, squares, losses := first.Mean-second.Mean, 0.0, 0
	for i, game := range first.Games {
		off := float64(game.Score-second.Games[i].Score) - mean
		squares += off * off
		if game.Score < second.Games[i].Score {
			losses++
		}
	}
	if math.Abs(v.MeanDifference-mean) > 1e-9 || math.Abs(v.StandardError-math.Sqrt(squares/6)) > 1e-9 || v.Losses != losses || v.Wins+v.Ties != 3-losses {
		t.Errorf("got %+v", v)
	}

	fork := v.FirstDifference
	state, err := link.Parse(fork.Link)
	if err != nil || fork.Seed != 8 || fork.First == fork.Second || state.MyOutput != fork.First || state.Move != nil || state.Bot != "survive normal" {
		t.Fatalf("got %+v, with the link's %+v (%v)", fork, state, err)
	}
	if want := (bot.Player{Style: bot.Survive}).Choose(t.Context(), state.Position).Move; !slices.Equal(state.Answer, want) {
		t.Errorf("the link's answer is %v, and the second bot plays %v", state.Answer, want)
	}
}

func TestTwinsNeverPart(t *testing.T) {
	twin := `"` + boardlabPath + `" solve --effort 'instant'`
	play(t, "--games 2 --moves 3 --effort instant --time-limit 1m", "--versus", twin).exits(0).
		reports(`Difference \+0\.0 ± 0\.0`, "0 wins, 2 ties, 0 losses", "every move is the same")
}

func TestTheSecondBotsFaultIsItsOwn(t *testing.T) {
	play(t, "--match --games 1 --effort instant --time-limit 1m", "--versus", `"`+solutionPath+`" lines crash`).exits(1).
		reports("The first bot\nPlayed", `\(--versus\)\nGame 1 \(seed 1\), move \d+: crash`, "1 win, 0 ties")
}

func TestVersusRefusesBeforePlaying(t *testing.T) {
	for command, want := range map[string]string{"": "is not score", "sol 'a": "quotes closed", "no-such-bot -x": "Cannot start"} {
		play(t, "--versus", command).exits(2).prints("").says(want)
	}
}
