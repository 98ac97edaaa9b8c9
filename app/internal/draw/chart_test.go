package draw

import "testing"

func TestAClickOnTheChartFindsATallBarCloseBy(t *testing.T) {
	losses := make([]int, 201)
	losses[99], losses[102], losses[110] = 5, 40, 90
	for share, want := range map[float64]int{-0.1: 0, 0.25: 50, 0.5: 102, 0.55: 110, 1.1: 200} {
		if got := TurnAt(share, len(losses), losses); got != want {
			t.Errorf("at %v: got turn %d, want %d", share, got, want)
		}
	}
	if got := TurnAt(0.5, len(losses), nil); got != 100 {
		t.Errorf("with no review: got turn %d", got)
	}
}
