// Package botcall is what the page may ask of the worker in package botworker.
package botcall

import (
	"encoding/json"

	"boardlab/app/internal/worker"
	"boardlab/solver"
)

const (
	// Ask is answered with a bot.Choice, or with a bot.Rating if the question has
	// a move. The page has its own types for those, as it must not link the bot.
	Ask worker.Method[Question, json.RawMessage] = "ask"

	// Zip packs files into an archive.
	Zip worker.Method[[]File, []byte] = "zip"
)

// A Question is a position of Lines in the judge's text, and who is to play it.
type Question struct {
	Input, Style, Effort string
	Move                 solver.Move
}

// A File is one entry of an archive.
type File struct{ Name, Text string }
