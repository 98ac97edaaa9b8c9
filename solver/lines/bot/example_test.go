package bot_test

import (
	"context"
	"fmt"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/bot"
)

func ExamplePlayer_Choose() {
	game := lines.NewGame(1)
	for range 25 {
		choice := bot.Player{Style: bot.Survive}.Choose(context.Background(), game.Position)
		game, _ = game.Play(solver.Move(choice.Move)) // the bot's moves are legal
	}
	fmt.Println("scored:", game.Position.Tail[0] > 0)
	// Output: scored: true
}
