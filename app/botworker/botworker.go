//go:build js && wasm

// Package botworker is what the page's first download has no room for: the Lines
// bot, whose search also stays off the page's thread, and the zip writer.
package botworker

import (
	"context"
	"encoding/json"

	"boardlab/app/internal/botcall"
	"boardlab/app/internal/worker"
	"boardlab/solver/lines"
	"boardlab/solver/lines/bot"
	"boardlab/solver/puzzles"
)

// Serve answers the page for ever.
func Serve() {
	worker.Serve(func(s *worker.Server) {
		botcall.Zip.Handle(s, pack)
		botcall.Ask.Handle(s, func(_ context.Context, q botcall.Question, _ func(json.RawMessage)) json.RawMessage {
			encoded, _ := json.Marshal(answer(q)) // it is only numbers
			return encoded
		})
	})
}

// answer takes no deadline, so that the move is the command line's on any machine.
func answer(q botcall.Question) any {
	player := bot.Player{Style: bot.Style(q.Style), Effort: bot.Effort(q.Effort)}
	switch p := puzzles.Read(q.Input, lines.Puzzle{}).Position; {
	case p.IsZero():
		return nil
	case len(q.Move) > 0:
		rating, _ := player.Rate(context.Background(), p, q.Move) // an illegal move loses nothing: the page flags it already
		return rating
	default:
		return player.Choose(context.Background(), p)
	}
}
