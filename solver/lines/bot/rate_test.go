package bot

import (
	"context"
	"errors"
	"slices"
	"testing"

	"boardlab/solver"
	"boardlab/solver/lines"
)

func rate(t *testing.T, player Player, p solver.Position, move solver.Move) Rating {
	t.Helper()
	rating, err := player.Rate(t.Context(), p, move)
	if err != nil {
		t.Fatal(err)
	}
	return rating
}

func TestBlockingALineCostsMoreOnACrowdedBoard(t *testing.T) {
	player, block := Player{Style: Survive}, solver.Move{9, 2, 5, 1}
	roomy := position(0, "RRRR____R", "GBYC____P")
	crowded := position(0, "RRRR____R", "GBYC____P", "YCPMGBYCM", "PMGBYCPMG", "GBYCPMGBY", "YCPMGBYCP")
	small, large := rate(t, player, roomy, block), rate(t, player, crowded, block)
	ours := player.Choose(t.Context(), crowded).Move
	if large.Loss < 50 || large.Loss < 5*small.Loss || !slices.Equal(large.Better, ours) {
		t.Errorf("with room %+v, and crowded %+v", small, large)
	}
	if got := rate(t, player, crowded, solver.Move(ours)); got.Loss != 0 || got.Better != nil {
		t.Errorf("the bot's own move gets %+v", got)
	}
}

// Training seldom meets a line so early, so a net can go wrong here unnoticed.
func TestAReadyLineIsTakenOnANearlyEmptyBoard(t *testing.T) {
	player, p := Player{Style: Survive}, position(0, "RRRR_____", "_________", "__G___B__", "_________", "_C__Y___R")
	line := solver.Move{9, 5, 5, 1}
	if got := player.Choose(t.Context(), p).Move; !slices.Equal(got, solver.Answer(line)) {
		t.Errorf("the bot plays %v", got)
	}
}

func TestAReadyLineIsAnErrorOnlyForAStar(t *testing.T) {
	// The star is off the engine's own place, so that the moves have to be turned.
	p := position(0, "B_______B", "_________", "_____G___", "_________", "__B_B_B__", "___BBB___", "G____BBBB", "___BBB___", "__B______")
	line := solver.Move{1, 1, 5, 7}
	if got := rate(t, Player{Style: Score}, p, line); got.Loss < 100 {
		t.Errorf("spending the star early gets %+v", got)
	}
	if got := rate(t, Player{Style: Survive}, p, line); got.Loss > 2 {
		t.Errorf("taking the lines gets %+v", got)
	}
}

func TestRateRefusesAnIllegalMove(t *testing.T) {
	p := position(0, "R________")
	for _, move := range []solver.Move{nil, {1, 1}, {0, 0, 1, 1}, {1, 1, 1, 1}, {2, 2, 3, 3}, {1, 1, 10, 1}} {
		if rating, err := (Player{}).Rate(t.Context(), p, move); err == nil {
			t.Errorf("%v gets %+v", move, rating)
		}
	}
}

func TestACancelledRatingSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := lines.NewGame(1).Position
	if _, err := (Player{}).Rate(ctx, p, solver.Move(Player{}.Choose(ctx, p).Move)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
