package main

import (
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

// UnmarshalText reads a style of our bot, or a command.
func (c *contestant) UnmarshalText(text []byte) error {
	if choose(&c.ours.Style, text, bot.Score, bot.Survive) == nil {
		return nil
	}
	var line commandLine
	if line.UnmarshalText(text) != nil {
		return notACommand.With(string(text))
	}
	c.command = line.words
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
