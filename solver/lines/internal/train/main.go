// Train teaches the Lines bot's models by self-play. It saves as it goes, and
// goes on from its checkpoints when run again. To adopt the result, copy the
// .bin files to solver/lines/internal/weights.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"
)

// reportEvery is the number of moves between checkpoints, each with a line of progress.
const reportEvery = million

func main() {
	dir := flag.String("dir", "dist/train", "the `folder` for checkpoints and weights")
	goal := flag.String("goal", "", "train only this goal: survival, three-lines or four-lines")
	seed := flag.Uint64("seed", 1<<63, "the seed of a fresh start; evaluations use small seeds")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, *dir, *goal, *seed)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, dir, goal string, seed uint64) error {
	chosen := slices.DeleteFunc(recipes(), func(r recipe) bool { return goal != "" && r.goal.Name != goal })
	if len(chosen) == 0 {
		return fmt.Errorf("no goal is called %q", goal)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, r := range chosen {
		if err := train(ctx, r, dir, seed, os.Stderr); err != nil {
			return err
		}
	}
	return nil
}

// train follows a recipe to its end, or until ctx ends.
func train(ctx context.Context, r recipe, dir string, seed uint64, progress io.Writer) error {
	l, err := resume(dir, r.goal, seed)
	if err != nil {
		return err
	}
	for l.Moves < r.moves() {
		stretch := tally{began: time.Now()}
		for end := min((l.Moves/reportEvery+1)*reportEvery, r.moves()); l.Moves < end && ctx.Err() == nil; {
			stretch.add(l.play(r.at(l.Moves)))
		}
		if err := l.save(dir); err != nil {
			return err
		}
		if ctx.Err() != nil {
			return fmt.Errorf("stopped after %d moves of %s; run again to go on", l.Moves, r.goal.Name)
		}
		fmt.Fprintf(progress, "%s: %d of %d million moves, %s\n", r.goal.Name, l.Moves/million, r.moves()/million, &stretch)
	}
	return nil
}

// A tally sums up a stretch of self-play. Only games that began as real ones do are rated.
type tally struct {
	began                   time.Time
	allMoves                int
	points                  int64
	games, moves, won, lost int
}

func (t *tally) add(game outcome) {
	t.allMoves += game.moves
	if !game.fresh {
		return
	}
	t.games++
	t.points += game.points
	t.moves += game.moves
	if game.won {
		t.won++
	} else if game.lost {
		t.lost++
	}
}

func (t *tally) String() string {
	games := float64(max(t.games, 1))
	return fmt.Sprintf("%.0f a second; games last %.0f moves, score %.0f, %.1f%% won, %.1f%% lost",
		float64(t.allMoves)/time.Since(t.began).Seconds(),
		float64(t.moves)/games, float64(t.points)/games, 100*float64(t.won)/games, 100*float64(t.lost)/games)
}
