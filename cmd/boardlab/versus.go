package main

import (
	"strings"
	"unicode"

	"boardlab/cmd/boardlab/internal/answer"
	"boardlab/cmd/boardlab/internal/arena"
	"boardlab/solver/judge"
	"boardlab/solver/lines/bot"
)

// A contestant is a program, or else our bot.
type contestant struct {
	command []string
	ours    bot.Player
}

func (c contestant) given() bool { return c.command != nil || c.ours != bot.Player{} }

// UnmarshalText reads a style of our bot, or a command. Quotes keep words
// together, and a backslash is left alone for the sake of Windows' paths.
func (c *contestant) UnmarshalText(text []byte) error {
	if choose(&c.ours.Style, text, bot.Score, bot.Survive) == nil {
		return nil
	}
	var quote rune
	var word strings.Builder
	var command []string
	inWord := false
	for _, r := range string(text) + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote, inWord = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			command, inWord = append(command, word.String()), false
			word.Reset()
		}
	}
	if quote != 0 || command == nil {
		return notACommand.With(string(text))
	}
	c.command = command
	return nil
}

// linkFork gives a fork the link that shows two boards: the first bot's move as
// the user's output, and the second's, if it is legal, as the answer.
func (c *call) linkFork(fork *arena.Fork, second contestant) {
	state := answer.Replay(fork.Position, fork.First)
	state.Move = nil
	if second.command == nil {
		state.Bot = string(second.ours.Style) + " " + string(bot.Normal)
	}
	state.Answer = judge.Review(fork.Position, fork.Second, nil).Given
	fork.Link = answer.Pinned(state, bot.Player{}).URL(c.base)
}
