package board

import (
	"slices"
	"testing"
)

func TestRandomIsSplitMix64(t *testing.T) {
	var random Random
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := random.Uint64(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

// Share links store a generator's state, so these balls must never change.
func TestSpawnsAreFrozen(t *testing.T) {
	random := Random(2018)
	b := New(&random)
	var got []Ball
	for cell := range b.Occupied().All() {
		colour, _ := b.At(cell)
		got = append(got, Ball{cell, colour})
	}
	for range NewBalls {
		ball, _, _ := b.Spawn(&random)
		got = append(got, ball)
	}
	want := []Ball{{8, 2}, {11, 1}, {34, 5}, {75, 0}, {76, 5}, {72, 2}, {52, 1}, {58, 6}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
