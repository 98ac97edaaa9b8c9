package main

import (
	"encoding/json"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/bot"
	"boardlab/solver/lines/gamelog"
	"boardlab/solver/link"
)

// spoiledLog has two games of our bot's own moves, but for the second game's
// last turn, which moves the first ball that can move.
func spoiledLog(t *testing.T) (text string, spoiled solver.Position, move solver.Move) {
	t.Helper()
	var log strings.Builder
	for seed := range uint64(2) {
		game := lines.NewGame(seed)
		for turn := 1; turn <= 15; turn++ {
			p := game.Position
			next := solver.Move(bot.Player{Style: bot.Survive}.Choose(t.Context(), p).Move)
			if seed == 1 && turn == 15 {
				ball := solver.Cell{Row: next[1] - 1, Col: next[0] - 1}
				next = lines.MoveOf(ball, lines.Reach(p.Grid, ball)[0])
				spoiled, move = p, next
			}
			_ = gamelog.Write(&log, p, next)
			game, _ = game.Play(next)
		}
	}
	return log.String(), spoiled, move
}

func TestReviewFindsTheBadMove(t *testing.T) {
	text, spoiled, played := spoiledLog(t)
	o := boardlab(t, text, "review", "-", "--json").exits(0).says("^$")
	var report struct {
		Moves []struct {
			Game, Turn           int
			Played, Better, Link string
			Loss                 float64
		}
	}
	if err := json.Unmarshal([]byte(o.stdout), &report); err != nil || len(report.Moves) != 1 {
		t.Fatalf("%v: %s", err, o.stdout)
	}
	move := report.Moves[0]
	state, err := link.Parse(move.Link)
	if move.Game != 2 || move.Turn != 15 || move.Played != played.String() || move.Loss <= 0 {
		t.Errorf("got %+v", move)
	}
	if err != nil || !state.Position.Equal(spoiled) || state.MyOutput != move.Played || state.Answer.String() != move.Better || state.Turn.Number != 30 || state.Bot != "survive normal" {
		t.Errorf("the link has %+v (%v)", state, err)
	}
	if rating := state.Ratings["survive"]; float64(rating.Loss)/10 != move.Loss || rating.Better.String() != move.Better {
		t.Errorf("the link's rating is %+v", rating)
	}
	boardlab(t, text, "review", "-").exits(0).reports("Rated 30 moves", "Game 2, turn 15: "+move.Played+" loses", move.Link)
}

func TestReviewListsTheWorstFirst(t *testing.T) {
	log := t.TempDir() + "/log"
	play(t, "--games 1 --moves 25 --effort instant --log", log).exits(0)
	var all, few struct{ Moves []struct{ Loss float64 } }
	_ = json.Unmarshal([]byte(boardlab(t, "", "review", log, "--json", "--worst", "0").stdout), &all)
	_ = json.Unmarshal([]byte(boardlab(t, "", "review", log, "--json", "--worst", "2").stdout), &few)
	if len(all.Moves) <= 2 || len(few.Moves) != 2 || few.Moves[0] != all.Moves[0] {
		t.Fatalf("all are %v, and the worst two %v", all, few)
	}
	for i, move := range all.Moves[1:] {
		if move.Loss > all.Moves[i].Loss {
			t.Errorf("out of order: %v", all)
		}
	}
}

func TestReviewSkipsTheMovesThatTheJudgeDoesNotPlay(t *testing.T) {
	log := t.TempDir() + "/log"
	boardlab(t, "", "arena", "--match", "--games", "2", "--effort", "instant", "--log", log)
	boardlab(t, "", "review", log, "--effort", "instant").exits(0).reports("Rated 194 moves")
}

func TestReviewOfABadLog(t *testing.T) {
	input := lines.NewGame(1).Position.Text()
	boardlab(t, input+"0 0 1 1\n"+input+"oops\x1b[2J\n"+input, "review", "-").exits(0).
		reports("turn 1, line 12: .*0 0 1 1", "line 24: “oops.* is not a move", "Rated 0 moves")
	legal := bot.Player{Effort: bot.Instant}.Choose(t.Context(), lines.NewGame(1).Position).Move.String()
	boardlab(t, input+"depth 3\n"+legal+"\n"+input, "review", "-").exits(0).reports("turn 1: Line 12, “depth 3”")
	boardlab(t, input, "review", "-", "--json").exits(0).reports(`^\{"moves":\[\],"faults":\[\]`)
	boardlab(t, "hello", "review", "-").exits(1).prints("").says("no records")
	boardlab(t, "", "review", "absent.log").exits(1).says("Cannot read absent.log")
	boardlab(t, input, "review", "-", "--puzzle", "columns").exits(2).says("Only lines")
}
