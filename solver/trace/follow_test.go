package trace_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/puzzles"
	"boardlab/solver/trace"
)

var cascades = []string{"puyo", "mooyo", "columns"}

func solve(p solver.Position) solver.Answer {
	best, _ := p.Puzzle.(solver.Exact).Solve(context.Background(), p)
	return best
}

func probe(puzzle string) solver.Position { return puzzles.Named(puzzle).Lab().Probe }

func someTests(puzzle string) []solver.Position {
	lab, random := puzzles.Named(puzzle).Lab(), rand.New(rand.NewPCG(1, 2))
	tests := []solver.Position{lab.Probe, lab.Examples[0].Position}
	for range 12 {
		tests = append(tests, lab.Sharp(random))
	}
	return tests
}

func rightPrograms() map[string]*program {
	return map[string]*program{
		"plain":                   {},
		"marks in place":          {marksInPlace: true, alwaysFalls: true, keeps: padded},
		"one row at a time":       {oneRowAtATime: true, refills: true, keeps: columnStacks},
		"one pass":                {onePass: true, keeps: flat},
		"takes its board to bits": {takesOut: true},
	}
}

func TestEachProbeHasEveryColourAndTwoRounds(t *testing.T) {
	for _, puzzle := range puzzles.All() {
		if trace.Follows(puzzle) != slices.Contains(cascades, puzzle.Spec().Name) {
			t.Errorf("Follows(%s) is wrong", puzzle.Spec().Name)
		}
	}
	for _, name := range cascades {
		p := probe(name)
		var move solver.Move
		if moves := p.Puzzle.Lab().Moves; moves != nil {
			move = moves(p)[0]
		}
		falls := 0
		for frames := p.Puzzle.Replay(p, move); len(frames) > 1; frames = frames[1:] {
			if len(frames[0].Spotlight) > 0 && len(frames[1].Movers) > 0 {
				falls++
			}
		}
		if unused := strings.Trim(p.Format().Symbols, p.Grid.Symbols()); falls != 2 || unused != "" || len(p.Problems()) > 0 {
			t.Errorf("%s: %d falls, colours %q unused, %v", name, falls, unused, p.Problems())
		}
	}
}

func TestARightProgramAgrees(t *testing.T) {
	for _, puzzle := range cascades {
		for name, g := range rightPrograms() {
			for _, p := range someTests(puzzle) {
				if r := trace.Follow(t.Context(), p, g.record); r.Verdict != trace.Agrees || r.WrongAnswer {
					t.Errorf("%s: %s on\n%s", name, r.Explain(p), p.Text())
				}
			}
		}
	}
}

func TestRightBoardsPutTheBugInTheCounting(t *testing.T) {
	for name, g := range rightPrograms() {
		g.miscounts = true
		p := probe("puyo")
		r := trace.Follow(t.Context(), p, g.record)
		if said := r.Explain(p).Error(); !strings.Contains(said, "counting or the printing") || r.Boards[r.At].Step != 4 {
			t.Errorf("%s: %s at %+v", name, said, r.Boards)
		}
	}
}

func TestTheFirstWrongBoardAndItsLines(t *testing.T) {
	for _, test := range []struct {
		puzzle  string
		program program
		says    string
		lines   []int
	}{
		{"puyo", program{skipsColumn: true}, "Round 1: the right cells vanished, but column 2 did not fall", []int{lifts, drops, looks}},
		{"puyo", program{fallsOnce: true, marksInPlace: true}, "but columns 2, 3, 4 did not fall", []int{drops}},
		{"mooyo", program{leavesSource: true, keeps: columnStacks}, "but falling left wrong cells", []int{drops}},
		{"mooyo", program{sparesACell: true, keeps: padded}, "Round 1: cells that should vanish stayed, and column 3 is wrong", []int{erases, searches}},
		{"puyo", program{sparesLater: true, refills: true}, "Round 2: cells that should vanish stayed, and column 2 is wrong", []int{erases, searches}},
		{"puyo", program{erasesACorner: true}, "cells vanished that should stay, and column 6", []int{erases, searches}},
		{"columns", program{skipsColumn: true}, "Move 0 0, round 1: the right cells vanished, but column 1 did not fall", []int{lifts, drops, looks}},
		{"columns", program{sparesACell: true, onePass: true}, "Move 0 0, round 1: cells that should vanish stayed", []int{drops, searches}},
	} {
		p := probe(test.puzzle)
		r := trace.Follow(t.Context(), p, test.program.record)
		if said := r.Explain(p).Error(); r.Verdict != trace.Differs || !strings.Contains(said, test.says) {
			t.Errorf("got %s\nwant %s", said, test.says)
		} else if own := r.Boards[r.At]; !slices.Equal(own.Lines, test.lines) || len(r.Cells(p)) == 0 {
			t.Errorf("%s: lines %v, want %v", said, own.Lines, test.lines)
		}
	}
}

func TestAMoveThatIsNeverTried(t *testing.T) {
	p := puzzles.Read("5 2\n0 0\n0 0\n0 0\n0 0\n2 1\n3\n1\n1\n", nil).Position
	r := trace.Follow(t.Context(), p, (&program{lastColumnUntried: true}).record)
	if r.Fault != trace.NotLanded || r.Move[0] != 1 || !slices.Equal(r.Boards[r.At].Lines, []int{lands}) {
		t.Errorf("%s: %+v", r.Explain(p), r)
	}
}

func TestAProgramInWhichNothingEverVanishes(t *testing.T) {
	p := probe("puyo")
	r := trace.Follow(t.Context(), p, func(test solver.Position, _ []string) trace.Run {
		return trace.Run{Events: (&program{}).record(test, nil).Events[:3], Output: "0"}
	})
	if r.Fault != trace.Stayed || !slices.Equal(r.Boards[r.At].Lines, []int{searches}) {
		t.Errorf("%s: %+v", r.Explain(p), r)
	}
}

func TestWhatCannotBeFollowed(t *testing.T) {
	p := probe("puyo")
	for name, change := range map[string]func(trace.Run) trace.Run{
		"no variables":                    func(trace.Run) trace.Run { return trace.Run{} },
		"only the input":                  func(r trace.Run) trace.Run { return trace.Run{Events: r.Events[:1]} },
		"a crash in the middle of a step": func(r trace.Run) trace.Run { return trace.Run{Events: r.Events[:14], Cut: true} },
		"nonsense": func(trace.Run) trace.Run {
			return trace.Run{Events: []trace.Event{{Name: "a", Len: -1}, {Name: "a", Len: 1 << 30, Rows: map[int]string{-1: "R", 1 << 20: "R"}}}}
		},
	} {
		record := func(test solver.Position, _ []string) trace.Run { return change((&program{}).record(test, nil)) }
		if r := trace.Follow(t.Context(), p, record); r.Verdict != trace.None {
			t.Errorf("%s: %s", name, r.Explain(p))
		}
	}
}
