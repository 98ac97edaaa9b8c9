package tetromino_test

import (
	"slices"
	"testing"

	"boardlab/solver"
)

// Each answer and step here is worked out from the mistake's description.
func TestEachMistakeDoesWhatItSays(t *testing.T) {
	var (
		// O, I, S, S, T: 1 1 2 0 1.
		flat = board("aa.bbbb.cc", "aa..dd.cc.", ".e.dd.....", "eee.......")
		// I, S, Z, and T to the right, down and to the left: 0 1 1 1 3.
		turned = board("ab..cd.eee", "abbccdd.ef", "a.bc.d..ff", "a........f")
		// An O at each edge, and one in the middle.
		edges  = board("..aa..", "..aa..", "bbccdd", "bbccdd", "..ee..", "..ee..")
		reused = board("aa.aa.bb", "aa.aa.bb")
	)
	cases := map[string]struct {
		p    solver.Position
		want string
		step int
	}{
		"mirrored-s-z":               {flat, "1 1 0 2 1", 3},
		"mirrored-s-z-alike":         {turned, "0 1 2 0 3", 3},
		"wrong-order":                {turned, "1 0 1 1 3", 1},
		"wrong-order-iotjl":          {turned, "1 0 3 0 0", 1},
		"missing-rotation":           {turned, "0 0 0 0 0", 1},
		"missing-rotation-i":         {turned, "0 0 1 1 3", 1},
		"missing-rotation-s":         {turned, "0 1 0 1 3", 2},
		"missing-rotation-z":         {turned, "0 1 1 0 3", 3},
		"missing-rotation-t-right":   {turned, "0 1 1 1 2", 4},
		"missing-rotation-t-down":    {turned, "0 1 1 1 2", 5},
		"missing-rotation-t-left":    {turned, "0 1 1 1 2", 6},
		"repeated-rotation":          {flat, "4 2 4 0 1", 1},
		"one-piece-per-letter":       {reused, "1 0 0 0 0", 1},
		"one-piece-per-letter-first": {reused, "2 0 0 0 0", 2},
		"letters-ignored":            {board("aa.bbcc", "aa.bbcc"), "1 0 0 0 0", 2},
		"missed-edge":                {edges, "3 0 0 0 0", 4},
		"missed-edge-bottom":         {edges, "4 0 0 0 0", 5},
		"missed-edge-right":          {edges, "4 0 0 0 0", 4},
		"missed-edge-top-left":       {edges, "3 0 0 0 0", 1},
		"corners-join":               {board("aa..", "aa..", "..aa", "..aa"), "0 0 0 0 0", 1},
	}
	for _, mistake := range puzzle.Lab().Mistakes {
		c, ok := cases[mistake.ID]
		if !ok {
			t.Errorf("%s has no case", mistake.ID)
			continue
		}
		got := mistake.Solve(c.p)
		d := mistake.Depart(c.p, got, solve(t, c.p))
		if got.String() != c.want || d.Step != c.step || !slices.Equal(d.Cells, puzzle.Replay(c.p, d.Move)[d.Step].Spotlight) {
			t.Errorf("%s gives %v from step %d, want %s from step %d", mistake.ID, got, d.Step, c.want, c.step)
		}
		delete(cases, mistake.ID)
	}
	if len(cases) > 0 {
		t.Errorf("missing from the catalogue: %v", cases)
	}
}
