package columns_test

import (
	"slices"
	"testing"

	"boardlab/solver"
	"boardlab/solver/words"
)

// compareFrames checks each step of a legal move against the reference.
func compareFrames(t *testing.T, p solver.Position, move solver.Move) {
	t.Helper()
	frames, f, step := puzzle.Replay(p, move), fieldOf(p.Grid), 2
	require := func(ok bool, what string) {
		if !ok {
			t.Fatalf("move %v, step %d: wrong %s in\n%s", move, step, what, p.Text())
		}
	}
	f.land(p.Tail, move[0], move[1])
	require(frames[0].Grid == p.Grid && frames[1].Grid == p.Grid, "start")
	require(frames[2].Grid == f.grid() && arrive(p.Grid, frames[2].Movers) == f.grid(), "landing")
	for i, slid := range frames[1].Movers {
		end := slid.Route[len(slid.Route)-1]
		next := frames[2].Movers[end.Row]
		require(slid.Route[0] == solver.Cell{Row: i} && next.Route[0] == end && next.Symbol == slid.Symbol, "slide")
	}
	f.cascade(func(marked []bool, total int) {
		step += 2
		require(step < len(frames), "number of frames")
		before, matched, fallen := frames[step-2].Grid, frames[step-1], frames[step]
		inRuns := make([]bool, len(marked))
		for _, mark := range matched.Marks {
			for _, c := range mark.Cells {
				inRuns[c.Row*before.Cols()+c.Col] = true
			}
		}
		require(matched.Grid == before && slices.Equal(inRuns, marked), "runs")
		require(matched.Total == total && fallen.Total == total, "total")
		var left []solver.Cell
		for _, mover := range fallen.Movers {
			left = append(left, mover.Route[0])
		}
		holed := before.With('0', matched.Spotlight...).With('0', left...)
		require(fallen.Grid == f.grid() && arrive(holed, fallen.Movers) == f.grid(), "fall")
	})
	require(len(frames) == step+1, "number of frames")
}

func arrive(g solver.Grid, movers []solver.Mover) solver.Grid {
	symbols := []byte(g.Symbols())
	for _, mover := range movers {
		end := mover.Route[len(mover.Route)-1]
		symbols[end.Row*g.Cols()+end.Col] = mover.Symbol
	}
	return solver.NewGrid(g.Cols(), string(symbols))
}

func TestCaptions(t *testing.T) {
	var got []string
	for _, frame := range puzzle.Replay(well("112", "0200", "2110", "1221"), solver.Move{3, 2}) {
		got = append(got, frame.Caption.In(words.English))
	}
	want := []string{
		"The piece waits at the top left.",
		"It slides 3 to the right and cycles upward 2 times.",
		"The piece lands.",
		"Round 1: 1·1·1 in a row, 1·1·1 in a column. 5 squares vanish.",
		"Round 1: 2 squares fall.",
		"Round 2: 2·2·2 in a row. 3 squares vanish.",
		"Round 2: 1 square falls. No run is left: 8 vanished in all.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q,\nwant %q", got, want)
	}
}

func TestALongRunIsMarkedOnce(t *testing.T) {
	marks := puzzle.Replay(well("111", "1", "1"), solver.Move{0, 0})[3].Marks
	if len(marks) != 1 || len(marks[0].Cells) != 5 {
		t.Errorf("marks = %v, want one run of 5", marks)
	}
}
