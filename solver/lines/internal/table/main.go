// Table plays the Lines bot in each style and effort, and prints the results
// table of docs/bot.md. Its games are those of "boardlab arena" from seed 1.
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

const firstSeed = 1

// A row is a player with the number of long games and of judge matches that it plays.
type row struct {
	bot.Player
	games, matches int
}

func rows() []row {
	return []row{
		{bot.Player{Style: bot.Score, Effort: bot.Instant}, 2000, 1000},
		{bot.Player{Style: bot.Score, Effort: bot.Normal}, 500, 1000},
		{bot.Player{Style: bot.Score, Effort: bot.Deep}, 100, 30},
		{bot.Player{Style: bot.Survive, Effort: bot.Instant}, 500, 1000},
		{bot.Player{Style: bot.Survive, Effort: bot.Normal}, 100, 100},
		{bot.Player{Style: bot.Survive, Effort: bot.Deep}, 10, 20},
	}
}

func main() {
	only := flag.String("only", "", "play only the rows whose style/effort has this `text`")
	flag.Parse()
	fmt.Print(header)
	for _, r := range rows() {
		if !strings.Contains(r.name(), *only) {
			continue
		}
		line, err := r.play(context.Background(), os.Stderr)
		if err != nil {
			fmt.Fprintln(os.Stderr, "table:", err)
			os.Exit(1)
		}
		fmt.Println(line)
	}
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
			match.Seed = uint64(firstSeed + i*kind.Games)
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
