package main

import (
	"context"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/bot"
	"boardlab/solver/lines/internal/board"
)

// A rescue starts on a random crowded board, and succeeds when the board is roomy again.
const (
	crowdedBalls = 45
	roomyBalls   = 30 // a board must have fewer
)

func crowdedGame(seed uint64) lines.Game {
	var b board.Board
	random := board.Random(seed)
	for b.Occupied().Count() < crowdedBalls {
		b.Spawn(&random)
	}
	return gameOn(&b, 0, random)
}

// rescue returns 100 if the board is saved, and 0 if it fills up.
func rescue(ctx context.Context, effort bot.Effort, game lines.Game) (saved float64, err error) {
	player := bot.Player{Style: bot.Survive, Effort: effort}
	for err == nil {
		b := boardOf(game)
		if balls := b.Occupied().Count(); balls < roomyBalls || balls == board.Cells {
			return percent(balls < roomyBalls), nil
		}
		game, err = game.Play(solver.Move(player.Choose(ctx, game.Position).Move))
	}
	return 0, err
}
