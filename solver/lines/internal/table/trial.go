package main

import (
	"context"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/bot"
	"boardlab/solver/lines/internal/board"
)

// A trial is the few dozen moves that decide a game. It tells two efforts
// apart far sooner than whole games would.
type trial struct {
	name, unit string
	pairs      int
	start      func(seed uint64) lines.Game
	play       func(context.Context, bot.Effort, lines.Game) (float64, error)
}

func trials() []trial {
	return []trial{
		{"rescue", "% saved", 300, crowdedGame, rescue},
		{"star", "points", 2000, halfBuiltStar, finishStar},
	}
}

const trialHeader = "| Trial | Pairs | Unit | `normal` | `deep` | Paired difference |\n|---|--:|---|--:|--:|--:|\n"

// compare returns the line that compares two efforts on the same boards with the same seeds.
func (t trial) compare(ctx context.Context, weaker, stronger bot.Effort) (string, error) {
	weak, strong, gain := make(sample, t.pairs), make(sample, t.pairs), make(sample, t.pairs)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range t.pairs {
		group.Go(func() (err error) {
			game := t.start(scoreSeed + uint64(i))
			if weak[i], err = t.play(ctx, weaker, game); err == nil {
				strong[i], err = t.play(ctx, stronger, game)
			}
			gain[i] = strong[i] - weak[i]
			return err
		})
	}
	err := group.Wait()
	return sprintf("| %s | %d | %s | %v | %v | %v |", t.name, t.pairs, t.unit, weak, strong, gain), err
}

func gameOn(b *board.Board, score int, random board.Random) lines.Game {
	symbols := []byte(strings.Repeat("_", board.Cells))
	for cell := range b.Occupied().All() {
		colour, _ := b.At(cell)
		symbols[cell] = board.Symbols[colour]
	}
	position := solver.Position{Puzzle: lines.Puzzle{}, Grid: solver.NewGrid(board.Size, string(symbols)), Tail: []int{score}}
	return lines.Game{Position: position, Seed: uint64(random)}
}

func boardOf(game lines.Game) board.Board { return board.Parse(game.Position.Grid.Symbols()) }
