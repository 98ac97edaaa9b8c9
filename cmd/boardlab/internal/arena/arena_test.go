package arena

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/lines"
	"boardlab/solver/lines/bot"
	"boardlab/solver/puzzles"
)

func resign(context.Context, solver.Position) (solver.Move, error) { return nil, lines.ErrNoMove }

func TestRoundsArriveInOrder(t *testing.T) {
	// The first game cannot end until a later round has begun.
	first, later := lines.NewGame(10).Position, lines.NewGame(10+4*3).Position
	overtaken := make(chan struct{})
	player := func(ctx context.Context, p solver.Position) (solver.Move, error) {
		if p.Equal(first) {
			<-overtaken
		} else if p.Equal(later) {
			close(overtaken)
		}
		return resign(ctx, p)
	}
	next := uint64(10)
	err := Plan{Seed: 10, Rounds: 300, Games: 4, Workers: 2, Player: player}.Play(t.Context(), func(round Round) error {
		for _, game := range round.Games {
			if game.Seed != next {
				t.Fatalf("got seed %d, want %d", game.Seed, next)
			}
			next++
		}
		return nil
	})
	if err != nil || next != 10+300*4 {
		t.Errorf("stopped before seed %d: %v", next, err)
	}
}

func TestPlayStopsEarly(t *testing.T) {
	plan, reason := Plan{Rounds: 1e9, Games: 1, Workers: 3, Player: resign}, errors.New("enough")
	if err := plan.Play(t.Context(), func(Round) error { return reason }); !errors.Is(err, reason) {
		t.Errorf("after an error: %v", err)
	}

	ctx, cancel := context.WithCancelCause(t.Context())
	quit := func(ctx context.Context, _ solver.Position) (solver.Move, error) {
		cancel(reason)
		return nil, ctx.Err()
	}
	plan.Player = quit
	if err := plan.Play(ctx, func(Round) error { return errors.New("a cut round was counted") }); !errors.Is(err, reason) {
		t.Errorf("after cancelling: %v", err)
	}
}

func TestStatistics(t *testing.T) {
	var r Report
	for i, score := range []int{100, 20, 240, 40} {
		round := Round{Games: []lines.Result{{Score: 10, Moves: 25}, {Score: score, Moves: 5}}}
		for j := range 50 {
			round.Times = append(round.Times, time.Duration(50*i+j+1)*time.Millisecond)
		}
		r.Add(round)
	}
	r.Finish()
	// The deviations are 0, -80, 140 and -60.
	if want := math.Sqrt(29600.0 / 3 / 4); r.Mean != 100 || math.Abs(r.StandardError-want) > 1e-9 || r.Median != 70 || r.PassRate != 0.5 || r.MeanMoves != 15 {
		t.Errorf("got %v ± %v, median %v, pass rate %v, %v moves", r.Mean, r.StandardError, r.Median, r.PassRate, r.MeanMoves)
	}
	if want := (MoveTimes{Mean: 100.5, Median: 100.5, P99: 198, Max: 200}); r.MoveTimes != want {
		t.Errorf("got times %+v", r.MoveTimes)
	}
	if r.Games[1].Score != 90 || r.Matches[0] != (Match{Score: 100, Passed: true}) {
		t.Errorf("a game must have its own points, and a match the total: %+v, %+v", r.Games[1], r.Matches[0])
	}
}

func TestOneFaultFailsAMatch(t *testing.T) {
	var r Report
	for _, fault := range []error{nil, lines.ErrNoMove, context.DeadlineExceeded, errors.New("illegal")} {
		r.Add(Round{Games: []lines.Result{{Score: 200, Err: fault}, {Score: 500}}, Times: []time.Duration{1}})
		if match := r.Matches[len(r.Matches)-1]; match.Score != 500 || match.Passed != (fault == nil) {
			t.Errorf("%v: got %+v", fault, match)
		}
	}
	if r.Finish(); r.PassRate != 0.25 {
		t.Errorf("the pass rate is %v", r.PassRate)
	}
}

func TestScoresAreCutAtTheCeiling(t *testing.T) {
	var r Report
	for _, score := range []int{4_000_000, 50_000} {
		rival := &Round{Games: []lines.Result{{Score: 120_000}}, Times: []time.Duration{1}}
		r.Add(Round{Games: []lines.Result{{Score: score}}, Times: []time.Duration{1}, Rival: rival})
	}
	if r.Finish(); r.Mean != 75_000 || r.Versus.Mean != 100_000 || r.Versus.MeanDifference != -25_000 || r.Versus.Ties != 1 {
		t.Errorf("the mean is %v, against %+v", r.Mean, r.Versus)
	}
}

func TestAMatchIsFailedByMostlyBeingLateAndNotByOneTimeOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const ms = time.Millisecond
		for _, c := range []struct {
			delay, limit time.Duration
			passes       bool
		}{{190 * ms, 0, true}, {210 * ms, 0, false}, {210 * ms, 300 * ms, true}} {
			runs := 0
			solution := func(ctx context.Context, _ int, input string) (string, error) {
				if runs > 0 { // one quick move saves nobody
					time.Sleep(c.delay)
				}
				if runs++; runs == 7 {
					return "", judge.OutOfTime(judgeTime)
				}
				return bot.Player{Style: bot.Survive, Effort: bot.Instant}.Choose(ctx, puzzles.Read(input, nil).Position).Move.String(), nil
			}
			var r Report
			plan := Plan{Rounds: 1, Games: lines.JudgeGames, Moves: lines.JudgeMoves, Workers: 1, Player: Theirs(solution), MoveTime: c.limit}
			err := plan.Play(t.Context(), func(round Round) error { r.Add(round); return nil })
			if match := r.Matches[0]; err != nil || match.Score < lines.PassScore || match.Passed != c.passes {
				t.Errorf("%+v: %+v, %v", c, match, err)
			}
		}
	})
}

func TestSlowMovesAreCounted(t *testing.T) {
	for longest, slow := range map[time.Duration]int{200 * time.Millisecond: 0, 310 * time.Millisecond: 2} {
		var r Report
		r.Add(Round{Games: []lines.Result{{}}, Times: []time.Duration{longest, time.Millisecond, longest}})
		r.Finish()
		summary := r.Summary()
		remarked := strings.Contains(summary[len(summary)-1].Error(), "2 of 3 moves took longer than the judge's 0.2 s")
		if r.SlowMoves != slow || remarked != (slow > 0) {
			t.Errorf("%v: %d slow moves in %v", longest, r.SlowMoves, summary)
		}
	}
}
