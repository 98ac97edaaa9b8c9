package bot

import (
	"fmt"
	"hash/crc32"
	"testing"
)

// Every machine must make the same choices, so run this under GOOS=js too.
// New weights or a new search change the sums, and call for a new results table.
func TestChoicesAreTheSameOnEveryMachine(t *testing.T) {
	for player, want := range map[Player]uint32{
		{Score, Instant}:   0x1d64bb0c,
		{Score, Normal}:    0x312b6b13,
		{Survive, Instant}: 0x961c7077,
		{Survive, Deep}:    0x1377b232,
	} {
		sum := crc32.NewIEEE()
		for i, p := range played(t, Player{player.Style, Instant}, 1, 40) {
			p.Tail = []int{i % 2 * 100} // both stars get their turn
			choice := player.Choose(t.Context(), p)
			fmt.Fprint(sum, choice.Candidates, choice.Positions)
		}
		if got := sum.Sum32(); got != want {
			t.Errorf("%v: the choices sum to %#x, want %#x", player, got, want)
		}
	}
}
