package cut

import (
	"slices"
	"testing"

	"boardlab/solver"
)

func TestSpansGoFromHalvesToSingles(t *testing.T) {
	for n, want := range map[int][][2]int{
		0: nil,
		1: {{0, 1}},
		5: {{0, 3}, {3, 5}, {0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}},
	} {
		var got [][2]int
		for from, to := range Spans(n) {
			got = append(got, [2]int{from, to})
		}
		if !slices.Equal(got, want) {
			t.Errorf("Spans(%d) = %v", n, got)
		}
	}
}

func TestRowsAndCols(t *testing.T) {
	g := solver.GridOf("abc", "def", "ghi")
	if rows, cols := Rows(g, 1, 2), Cols(g, 0, 2); rows != solver.GridOf("abc", "ghi") || cols != solver.GridOf("c", "f", "i") {
		t.Errorf("Rows = %v, Cols = %v", rows, cols)
	}
}
