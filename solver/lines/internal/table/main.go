// Table plays the Lines bot in each style and effort, and prints the results
// tables of docs/bot.md. Its games are those of "boardlab arena" from the same seed.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/sync/errgroup"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/bot"
)

// The first seeds of the rows. Nothing may be tuned on these.
const (
	scoreSeed   = 3_000_001
	instantSeed = 2_000_001
	surviveSeed = 1
)

// A row is a player with the number of long games and of judge matches that it plays.
type row struct {
	bot.Player
	firstSeed      uint64
	games, matches int
}

func rows() []row {
	return []row{
		{bot.Player{Style: bot.Score, Effort: bot.Normal}, scoreSeed, 500, 1000},
		{bot.Player{Style: bot.Score, Effort: bot.Instant}, instantSeed, 1000, 1000},
		{bot.Player{Style: bot.Survive, Effort: bot.Instant}, surviveSeed, 500, 1000},
		{bot.Player{Style: bot.Survive, Effort: bot.Normal}, surviveSeed, 100, 100},
	}
}

func main() {
	only := flag.String("only", "", "play only the rows whose style/effort, or whose trial, has this `text`")
	flag.Parse()
	if err := printTables(context.Background(), *only); err != nil {
		fmt.Fprintln(os.Stderr, "table:", err)
		os.Exit(1)
	}
}

func printTables(ctx context.Context, only string) error {
	fmt.Print(header)
	for _, r := range rows() {
		if !strings.Contains(r.name(), only) {
			continue
		}
		line, err := r.play(ctx, os.Stderr)
		if err != nil {
			return err
		}
		fmt.Println(line)
	}
	fmt.Print("\n" + trialHeader)
	for _, t := range trials() {
		if !strings.Contains(t.name, only) {
			continue
		}
		line, err := t.compare(ctx, bot.Normal, bot.Deep)
		if err != nil {
			return err
		}
		fmt.Println(line)
	}
	return nil
}

func (r row) name() string { return string(r.Style) + "/" + string(r.Effort) }

func (r row) move(ctx context.Context, p solver.Position) (solver.Move, error) {
	return solver.Move(r.Choose(ctx, p).Move), nil
}

// play returns the row's line of the table.
func (r row) play(ctx context.Context, progress io.Writer) (string, error) {
	bar := progressbar.NewOptions(r.games+r.matches, progressbar.OptionSetWriter(progress),
		progressbar.OptionSetDescription(r.name()), progressbar.OptionClearOnFinish())
	games, err := r.playAll(ctx, lines.Match{Games: 1}, r.games, bar)
	if err != nil {
		return "", err
	}
	matches, err := r.playAll(ctx, lines.Match{Games: lines.JudgeGames, Moves: lines.JudgeMoves}, r.matches, bar)
	if err != nil {
		return "", err
	}
	return format(r.Player, games, matches), nil
}

// playAll plays count matches of one kind on all cores, and returns the last
// game of each. An illegal move is an error.
func (r row) playAll(ctx context.Context, kind lines.Match, count int, bar *progressbar.ProgressBar) ([]lines.Result, error) {
	last := make([]lines.Result, count)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range last {
		group.Go(func() error {
			match := kind
			match.Seed = r.firstSeed + uint64(i*kind.Games)
			results, err := match.Play(ctx, r.move)
			if err != nil {
				return err
			}
			for _, last[i] = range results {
				if last[i].Err != nil {
					return fmt.Errorf("%s, seed %d: %w", r.name(), last[i].Seed, last[i].Err)
				}
			}
			return bar.Add(1)
		})
	}
	return last, group.Wait()
}
