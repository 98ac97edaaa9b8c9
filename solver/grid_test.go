package solver_test

import (
	"testing"

	"boardlab/solver"
)

func TestGridsAreValues(t *testing.T) {
	g := solver.GridOf("abc", "def")
	for name, c := range map[string]struct{ got, want solver.Grid }{
		"NewGrid":    {solver.NewGrid(3, "abcdef"), g},
		"FilledGrid": {solver.FilledGrid(2, 1, '.'), solver.GridOf(".", ".")},
		"With":       {g.With('x', solver.Cell{Row: 1}, solver.Cell{Col: 3}, solver.Cell{Row: -1}), solver.GridOf("abc", "xef")},
		"Window":     {g.Window(solver.Cell{Row: -1, Col: 1}, 2, 3, '.'), solver.GridOf("...", "bc.")},
		"Mirrored":   {g.Mirrored(), solver.GridOf("cba", "fed")},
	} {
		if c.got != c.want {
			t.Errorf("%s = %v, want %v", name, c.got, c.want)
		}
	}
	if g == solver.NewGrid(2, "abcdef") {
		t.Error("== ignores the shape")
	}
}

func TestAtDoesNotWrapAround(t *testing.T) {
	g := solver.GridOf("abc", "def")
	for c, want := range map[solver.Cell]byte{{Row: 1, Col: 2}: 'f', {Col: 3}: 0, {Row: 1, Col: -1}: 0, {Row: 2}: 0} {
		if got := g.At(c); got != want {
			t.Errorf("At(%v) = %q, want %q", c, got, want)
		}
	}
}

func TestARaggedGridPanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	solver.NewGrid(2, "abc")
}
