package losses

import (
	"slices"
	"testing"

	"boardlab/solver"
)

func TestWorst(t *testing.T) {
	rated := []Move{{Index: 0, Loss: 5}, {Index: 1}, {Index: 2, Loss: 70}, {Index: 3, Loss: 5}}
	for limit, want := range map[int][]int{0: {2, 0, 3}, 2: {2, 0}, 9: {2, 0, 3}} {
		var got []int
		for _, m := range Worst(rated, limit) {
			got = append(got, m.Index)
		}
		if !slices.Equal(got, want) {
			t.Errorf("at most %d: got %v, want %v", limit, got, want)
		}
	}
	if rated[1].Index != 1 {
		t.Errorf("the moves given have changed: %v", rated)
	}
}

func TestWording(t *testing.T) {
	move := Move{Index: 32, Game: 2, Turn: 8, Played: solver.Move{1, 2, 3, 4}, Better: solver.Answer{5, 6, 7, 8}, Loss: 75}
	for got, want := range map[string]string{
		move.Message().Error():            "Game 2, turn 8: 1 2 3 4 loses 7.5; 5 6 7 8 is better. This is turn 33 of the log.",
		Summary([]Move{move, {}}).Error(): "Rated 2 moves; the mean loss is 3.75.",
		Summary(nil).Error():              "Rated 0 moves; the mean loss is 0.00.",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
