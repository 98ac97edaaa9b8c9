package judge_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"boardlab/solver"
	"boardlab/solver/columns"
	"boardlab/solver/judge"
	"boardlab/solver/tetromino"
)

func TestAChanceFitIsNoSuspect(t *testing.T) {
	// Zeros look like several mistakes on the smallest boards.
	for _, profile := range []string{"", "dense", "narrow"} {
		f := mustFail(t, tetromino.Puzzle{}, judge.StressOptions{Profile: profile}, func(solver.Position) (string, error) { return "0 0 0 0 0", nil })
		if len(f.Verdict.Diagnoses) == 0 || len(f.Suspects) > 0 {
			t.Errorf("%q: diagnoses %v, suspects %v", profile, idsOf(f.Verdict.Diagnoses), idsOf(f.Suspects))
		}
	}
}

func TestStressTriesASuspectOnTheWholeSuite(t *testing.T) {
	eachMistake(t, func(t *testing.T, puzzle solver.Puzzle, mistake solver.Mistake) {
		answer := lookAlike(puzzle, mistake)
		f := mustFail(t, puzzle, judge.StressOptions{Workers: 2}, func(p solver.Position) (string, error) { return answer(p), nil })
		if len(f.Suspects) > 0 {
			t.Errorf("suspects %v", idsOf(f.Suspects))
		}
	})
}

func TestAFailureThatDoesNotRepeatIsFlaky(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		for name, c := range map[string]struct {
			fails func(run int) bool
			err   error
		}{
			"crashes once": {func(run int) bool { return run == 1 }, context.Canceled},
			"seldom wrong": {func(int) bool { return random.IntN(20) == 0 }, nil},
			"often wrong":  {func(int) bool { return random.IntN(3) > 0 }, nil},
		} {
			runs := 0
			f := mustFail(t, tetromino.Puzzle{}, judge.StressOptions{Seed: seed}, func(p solver.Position) (string, error) {
				if runs++; c.fails(runs) {
					return "9 9 9 9 9", c.err
				}
				return right(t, p), nil
			})
			if !f.Flaky {
				t.Errorf("%s, seed %d: this test is blamed:\n%s", name, seed, f.Shrunk.Text())
			}
		}
	}
}

func TestATimeOutCountsOnlyIfItRepeats(t *testing.T) {
	runs, tests := 0, 0
	slowAtTimes := solution(tetromino.Puzzle{}, func(p solver.Position) (string, error) {
		if runs++; runs == 1 || runs == 30 {
			return "", context.DeadlineExceeded
		}
		return right(t, p), nil
	})
	options := judge.StressOptions{Count: 50, Progress: func(p judge.Progress) { tests = p.Tests }}
	if f, err := judge.Stress(t.Context(), tetromino.Puzzle{}, slowAtTimes, options); f != nil || err != nil || tests != 50 || runs != 52 {
		t.Errorf("%+v, %v after %d tests and %d runs", f, err, tests, runs)
	}
}

func TestAFailureIsRunAgainAlone(t *testing.T) {
	// The first run waits for a second to start, and any two at once spoil each other.
	var started, running atomic.Int32
	overlap := make(chan struct{})
	f := mustFail(t, columns.Puzzle{}, judge.StressOptions{Workers: 4}, func(p solver.Position) (string, error) {
		spoiled := running.Add(1) > 1
		defer running.Add(-1)
		switch started.Add(1) {
		case 1:
			<-overlap
			spoiled = true
		case 2:
			close(overlap)
		}
		if spoiled {
			return "0 0 0", nil
		}
		return right(t, p), nil
	})
	if !f.Flaky || f.ShrinkRuns > 0 || len(f.Suspects) > 0 {
		t.Errorf("flaky %v after %d runs to shrink, with suspects %v", f.Flaky, f.ShrinkRuns, idsOf(f.Suspects))
	}
}

func TestGarbageThatIsAlwaysWrongIsNotFlaky(t *testing.T) {
	garbage := solver.Answer{100, 0, 0}
	f := mustFail(t, columns.Puzzle{}, judge.StressOptions{}, func(solver.Position) (string, error) {
		garbage[0]++
		return garbage.String(), nil
	})
	if f.Flaky || filled(f.Shrunk) > 0 {
		t.Errorf("flaky %v for\n%s", f.Flaky, f.Shrunk.Text())
	}
}

func TestRunningOutOfMemoryIsNotShrunk(t *testing.T) {
	var tests []solver.Position
	f := mustFail(t, columns.Puzzle{}, judge.StressOptions{}, func(p solver.Position) (string, error) {
		tests = append(tests, p)
		return "", judge.OutOfMemory(1 << 20)
	})
	if judge.KindOf(f.Err) != judge.MemoryLimit || f.Flaky || !slices.EqualFunc(tests, []solver.Position{f.Original, f.Shrunk}, solver.Position.Equal) {
		t.Errorf("%v, flaky %v, after %d runs", f.Err, f.Flaky, len(tests))
	}
}
