package lines_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/words"
)

func anyMove(g solver.Grid, random *rand.Rand) solver.Move {
	for {
		ball := solver.Cell{Row: random.IntN(9), Col: random.IntN(9)}
		if reach := lines.Reach(g, ball); g.At(ball) != '_' && len(reach) > 0 {
			return lines.MoveOf(ball, reach[random.IntN(len(reach))])
		}
	}
}

func randomPlayer() lines.Player {
	random := rand.New(rand.NewPCG(1, 2))
	return func(_ context.Context, p solver.Position) (solver.Move, error) { return anyMove(p.Grid, random), nil }
}

func TestGameReplayEndsWherePlayDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	scoredByMove, scoredByNewBall := 0, 0
	for seed := range 150 {
		// With two colours, lines are common, those of new balls too.
		p := generate(t, "random", seed)
		twoColours := strings.NewReplacer("B", "R", "Y", "R", "P", "R", "C", "G", "M", "G").Replace(p.Grid.Symbols())
		game := lines.Game{Position: p.WithGrid(solver.NewGrid(9, twoColours)), Seed: uint64(seed)}
		for lines.CanMove(game.Position.Grid) {
			move := anyMove(game.Position.Grid, random)
			next, err := game.Play(move)
			frames, bare := game.Replay(move), puzzle.Replay(game.Position, move)
			last, before := frames[len(frames)-1], balls(game.Position.Grid)
			if err != nil || last.Grid != next.Position.Grid || last.Total != next.Position.Tail[0] || !reflect.DeepEqual(frames[:len(bare)], bare) {
				t.Fatalf("%v: %v, %q in\n%s", move, err, captions(frames), game.Position.Text())
			}
			switch {
			case len(bare) > 2:
				scoredByMove++
				if len(frames) != len(bare) || next.Seed != game.Seed {
					t.Fatalf("balls appear after %v scores in\n%s", move, game.Position.Text())
				}
			case len(frames) > 3:
				scoredByNewBall++
			case balls(last.Grid) != min(before+3, 81):
				t.Fatalf("%d balls become %d", before, balls(last.Grid))
			}
			game = next
		}
	}
	if scoredByMove == 0 || scoredByNewBall == 0 {
		t.Errorf("only %d lines by moves and %d by new balls were tested", scoredByMove, scoredByNewBall)
	}
}

func TestAnIllegalMoveChangesNothing(t *testing.T) {
	game := lines.Game{Position: sample(), Seed: 5}
	for _, move := range []solver.Move{{1, 1, 9, 1}, {1, 1}, nil} {
		after, err := game.Play(move)
		if _, ok := errors.AsType[words.Message](err); !ok || !reflect.DeepEqual(after, game) || len(game.Replay(move)) != 1 {
			t.Errorf("%v: %v", move, err)
		}
	}
}

func TestMatchRecordsItsGames(t *testing.T) {
	var starts []solver.Grid
	moves, fresh := 0, true
	match := lines.Match{Seed: 9, Games: 3, Moves: 10, Record: func(p solver.Position, move solver.Move) {
		if fresh {
			starts = append(starts, p.Grid)
		}
		if fresh = move == nil; !fresh {
			moves++
		}
	}}
	results, err := match.Play(t.Context(), randomPlayer())
	if err != nil || len(results) != 3 || len(starts) != 3 || moves != 30 {
		t.Fatalf("%+v, %v; %d starts and %d moves recorded", results, err, len(starts), moves)
	}
	for i, r := range results {
		if r.Seed != uint64(9+i) || r.End != lines.OutOfMoves || r.Moves != 10 || balls(starts[i]) != 5 || starts[i] != lines.NewGame(r.Seed).Position.Grid {
			t.Errorf("game %d: %+v", i, r)
		}
	}
}

func TestMatchCarriesTheScoreOver(t *testing.T) {
	var opening []int
	fresh := true
	results, _ := lines.Match{Games: 100, Record: func(p solver.Position, move solver.Move) {
		if fresh {
			opening = append(opening, p.Tail[0])
		}
		fresh = move == nil
	}}.Play(t.Context(), randomPlayer())
	score := 0
	for i, r := range results {
		if opening[i] != score || r.End != lines.Full || balls(r.Last.Grid) != 81 {
			t.Fatalf("game %d opens with %d after %d: %+v", i, opening[i], score, r)
		}
		score = r.Score
	}
	if score == 0 {
		t.Error("no game scored, so nothing was carried")
	}
}

func TestMatchBlamesThePlayer(t *testing.T) {
	for _, c := range []struct {
		move solver.Move
		err  error
		want lines.End
	}{
		{solver.Move{0, 0, 0, 0}, nil, lines.Illegal},
		{nil, fmt.Errorf("garbage: %w", lines.ErrNoMove), lines.Illegal},
		{nil, fmt.Errorf("slow: %w", context.DeadlineExceeded), lines.Timeout},
		{nil, errors.New("exit status 1"), lines.Crash},
	} {
		results, err := lines.Match{Games: 2}.Play(t.Context(), func(context.Context, solver.Position) (solver.Move, error) { return c.move, c.err })
		if err != nil || len(results) != 2 {
			t.Fatal(results, err)
		}
		if r := results[1]; r.End != c.want || r.Err == nil || r.Moves != 0 || r.Move.String() != c.move.String() {
			t.Errorf("%+v, want %s", r, c.want)
		}
	}
}

func TestMatchStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	player, calls := randomPlayer(), 0
	results, err := lines.Match{Games: 4, Moves: 5}.Play(ctx, func(ctx context.Context, p solver.Position) (solver.Move, error) {
		if calls++; calls == 7 {
			cancel()
		}
		return player(ctx, p)
	})
	if len(results) != 1 || calls != 7 || !errors.Is(err, context.Canceled) {
		t.Errorf("%d games, %d calls, %v", len(results), calls, err)
	}
}
