package columns_test

import (
	"slices"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/words"
)

func TestInspect(t *testing.T) {
	for want, c := range map[string]struct {
		p        solver.Position
		severity solver.Severity
		cells    []solver.Cell
	}{
		"has 3 rows":            {exactly("123", "0", "0", "0"), solver.Error, nil},
		"There is no move":      {exactly("123", "0", "0", "1", "2"), solver.Error, []solver.Cell{{Row: 2}, {Row: 3}}},
		"hold 1 square":         {exactly("123", "0", "0", "0", "1"), solver.Breach, []solver.Cell{{Row: 3}}},
		"1 square floats":       {well("123", "01", "10"), solver.Notice, []solver.Cell{{Row: 4, Col: 1}}},
		"3 squares already lie": {well("123", "2555"), solver.Notice, []solver.Cell{{Row: 4, Col: 1}, {Row: 4, Col: 2}, {Row: 4, Col: 3}}},
	} {
		problems := puzzle.Inspect(c.p)
		if len(problems) != 1 || problems[0].Severity != c.severity || !slices.Equal(problems[0].Cells, c.cells) ||
			!strings.Contains(problems[0].Error(), want) {
			t.Errorf("want %q, got %+v", want, problems)
		}
	}
}

func TestReview(t *testing.T) {
	cascade, tied := well("322", "022", "023", "113"), well("111", "00")
	blocked := exactly("123", "00", "00", "10", "20")
	for _, c := range []struct {
		p     solver.Position
		given solver.Answer
		want  string
	}{
		{cascade, solver.Answer{2, 0, 6}, "This is the best move: it removes 6 squares."},
		{cascade, solver.Answer{3, 0, 6}, "The move is impossible: the piece slides 0 to 2 columns right, not 3."},
		{cascade, solver.Answer{2, -1, 6}, "The move is impossible: the piece cycles 0 to 2 times, not -1."},
		{blocked, solver.Answer{0, 0, 0}, "The move is impossible: column 0 lacks three free cells on top."},
		{cascade, solver.Answer{2, 0, 9}, "Your move removes 6, not the 9 you printed."},
		{well("123", "011"), solver.Answer{0, 0, 3}, "Your move removes 0, not the 3 you printed, and 0 1 removes 3."},
		{well("123", "011"), solver.Answer{0, 0, 0}, "Your move is not the best: it removes 0, and 0 1 removes 3."},
		{tied, solver.Answer{1, 0, 3}, "Your move is as good, but the tie goes to the smaller slide right: 0 0."},
		{tied, solver.Answer{0, 2, 3}, "Your move is as good, but the tie goes to the smaller shift: 0 0."},
	} {
		best := solve(t, c.p)
		if right, why := puzzle.Review(c.p, c.given, best); why.In(words.English) != c.want || right != slices.Equal(c.given, best) {
			t.Errorf("%v: %t, %q; want %q", c.given, right, why, c.want)
		}
	}
}
