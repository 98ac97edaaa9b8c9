package lines_test

import (
	"slices"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/lines"
)

var puzzle = lines.Puzzle{}

// corner puts rows at the top left of an empty board.
func corner(rows ...string) solver.Position {
	return solver.Position{Puzzle: puzzle, Grid: solver.GridOf(rows...).Window(solver.Cell{}, 9, 9, '_'), Tail: []int{0}}
}

func sample() solver.Position {
	blank := "_________"
	return corner("C______B_", "________R", blank, blank, blank, blank, blank, blank, "B_______P")
}

func balls(g solver.Grid) int { return len(strings.ReplaceAll(g.Symbols(), "_", "")) }

func captions(frames []solver.Frame) (texts []string) {
	for _, frame := range frames {
		texts = append(texts, frame.Caption.Error())
	}
	return texts
}

func TestReview(t *testing.T) {
	for _, c := range []struct {
		p     solver.Position
		given solver.Answer
		right bool
		want  string
	}{
		{sample(), solver.Answer{8, 1, 2, 9}, true, "The move is legal."},
		{sample(), solver.Answer{1, 1, 9, 1}, false, "no path from (1, 1) to (9, 1). That ball can reach 75 cells: (2, 1), "},
		{sample(), solver.Answer{2, 1, 3, 1}, false, "its start, (2, 1), is empty"},
		{sample(), solver.Answer{1, 1, 8, 1}, false, "its end, (8, 1), is taken"},
		{sample(), solver.Answer{1, 1, 1, 1}, false, "its end, (1, 1), is taken"},
		{sample(), solver.Answer{0, 0, 1, 0}, false, "from 1 to 9"},
		{sample(), solver.Answer{1, 1, 10, 1}, false, "from 1 to 9"},
		{corner("RG", "B_"), solver.Answer{1, 1, 2, 2}, false, "That ball is walled in."},
		{corner("RRRR__R"), solver.Answer{7, 1, 5, 1}, true, "scores 10 points"},
		{corner("_"), nil, true, "the board is empty"},
	} {
		if right, why := puzzle.Review(c.p, c.given, nil); right != c.right || !strings.Contains(why.Error(), c.want) {
			t.Errorf("%v: %t, %q; want %q", c.given, right, why, c.want)
		}
	}
}

func TestInspect(t *testing.T) {
	rich := sample()
	rich.Tail = []int{lines.Ceiling}
	for want, c := range map[string]struct {
		p        solver.Position
		severity solver.Severity
		cells    int
	}{
		"the board is empty":   {corner("_"), solver.Notice, 0},
		"already on the board": {corner("GRRRRR"), solver.Notice, 5},
		"The score is 100000":  {rich, solver.Breach, 0},
	} {
		problems := puzzle.Inspect(c.p)
		if len(problems) != 1 || problems[0].Severity != c.severity || len(problems[0].Cells) != c.cells || !strings.Contains(problems[0].Error(), want) {
			t.Errorf("want %q, got %+v", want, problems)
		}
	}
}

func TestReplayOfALine(t *testing.T) {
	p := corner("RRRR_GR")
	p.Tail = []int{7}
	frames := puzzle.Replay(p, solver.Move{7, 1, 5, 1})
	want := []string{
		"The red ball goes from (7, 1) to (5, 1).",
		"It travels 4 cells.",
		"A line of 5 scores 10 points.",
		"5 balls vanish, and the score is 17.",
	}
	if got := captions(frames); !slices.Equal(got, want) {
		t.Fatalf("got %q", got)
	}
	for i, row := range []string{"RRRR_GR", "RRRRRG", "RRRRRG", "_____G"} {
		if frames[i].Grid != corner(row).Grid {
			t.Errorf("step %d shows %v", i, frames[i].Grid)
		}
	}
}

func TestScores(t *testing.T) {
	for _, c := range []struct {
		p            solver.Position
		move         solver.Move
		points, left int
	}{
		{corner("RRRR_RRRR", "____R____"), solver.Move{5, 2, 5, 1}, 40, 0},
		{corner("RRRR__R", "____R__", "____R__", "____R__", "____R__"), solver.Move{7, 1, 5, 1}, 72, 0},
		{corner("RRRR__R", "____R__", "____R__", "____R__", "____R__", "____R__"), solver.Move{7, 1, 5, 1}, 136, 0},
		{corner("RRRR__R", "___RR__", "__R_R__", "_R__R__", "R___R__"), solver.Move{7, 1, 5, 1}, 2056, 0},
		{corner("RRRRR_G"), solver.Move{7, 1, 8, 1}, 0, 6},
		{corner("RRRRR"), solver.Move{1, 1, 6, 1}, 10, 0},
		{corner("RRRR_"), solver.Move{1, 1, 5, 1}, 0, 4},
	} {
		frames := puzzle.Replay(c.p, c.move)
		if last := frames[len(frames)-1]; last.Total != c.points || balls(last.Grid) != c.left {
			t.Errorf("%d points and %d balls left, want %d and %d for\n%s", last.Total, balls(last.Grid), c.points, c.left, c.p.Text())
		}
	}
}

func TestAnIllegalMoveShowsTheReach(t *testing.T) {
	frames := puzzle.Replay(corner("R_G", "BB_"), solver.Move{1, 1, 3, 2})
	marks := map[solver.MarkKind][]solver.Cell{}
	for _, mark := range frames[0].Marks {
		marks[mark.Kind] = mark.Cells
	}
	if len(frames) != 1 || !slices.Equal(marks[solver.Reach], []solver.Cell{{Col: 1}}) || !slices.Equal(marks[solver.Fault], []solver.Cell{{Row: 1, Col: 2}}) {
		t.Errorf("%+v", frames)
	}
}

// distances is a plain search over free cells, as an oracle for paths.
func distances(g solver.Grid, ball solver.Cell, steps ...solver.Cell) map[solver.Cell]int {
	steps = append(steps, solver.Cell{Row: -1}, solver.Cell{Row: 1}, solver.Cell{Col: -1}, solver.Cell{Col: 1})
	found := map[solver.Cell]int{}
	for queue := []solver.Cell{ball}; len(queue) > 0; queue = queue[1:] {
		for _, step := range steps {
			if next := queue[0].Add(step); g.At(next) == '_' && found[next] == 0 {
				found[next], queue = found[queue[0]]+1, append(queue, next)
			}
		}
	}
	return found
}

func TestPathsAreShortestAndFree(t *testing.T) {
	for seed := range 200 {
		p := generate(t, "random", seed)
		ball := firstBall(p.Grid)
		reach, want := lines.Reach(p.Grid, ball), distances(p.Grid, ball)
		if len(reach) != len(want) {
			t.Fatalf("%v reaches %v in\n%s", ball, reach, p.Text())
		}
		for _, end := range reach {
			route := puzzle.Replay(p, lines.MoveOf(ball, end))[1].Movers[0].Route
			good := route[0] == ball && route[len(route)-1] == end
			for i, c := range route[1:] {
				rows, cols := c.Row-route[i].Row, c.Col-route[i].Col
				good = good && want[c] == i+1 && rows*rows+cols*cols == 1
			}
			if !good {
				t.Fatalf("the route %v in\n%s", route, p.Text())
			}
		}
	}
}

func firstBall(g solver.Grid) solver.Cell {
	at := strings.IndexAny(g.Symbols(), "RGBYPCM")
	return solver.Cell{Row: at / 9, Col: at % 9}
}
