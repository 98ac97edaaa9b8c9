package main

import (
	"context"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/bot"
	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/engine"
	"boardlab/solver/lines/internal/nnue"
	"boardlab/solver/lines/internal/weights"
)

// A star trial starts with part of a star among random balls, at a score at
// which the bot plays for nothing else.
const (
	builtBalls = 10
	otherBalls = 17
	startScore = 600
)

func halfBuiltStar(seed uint64) lines.Game {
	var b board.Board
	random, shape := board.Random(seed), engine.FourLines().Shape
	for range builtBalls {
		open := shape.And(b.Free())
		b.Put(open.Nth(random.Below(open.Count())), engine.StarColour)
	}
	for b.Occupied().Count() < builtBalls+otherBalls {
		if ball, _ := b.Draw(&random); !shape.Has(ball.Cell) {
			b.Place(ball.Cell, ball.Colour)
		}
	}
	return gameOn(&b, startScore, random)
}

// finishStar plays until the star is finished or given up. It returns the
// points won, up to the ceiling, less the luck of the new balls.
func finishStar(ctx context.Context, effort bot.Effort, game lines.Game) (float64, error) {
	player, luck := bot.Player{Style: bot.Score, Effort: effort}, 0.0
	judge := appraiser{engine.New(weights.FourLines()), board.Random(^game.Seed)}
	for scoreOf(game) < engine.FourLines().Win {
		choice := player.Choose(ctx, game.Position)
		if choice.Star == nil {
			break
		}
		next, err := game.Play(solver.Move(choice.Move))
		if err != nil {
			return 0, err
		}
		luck += judge.luck(game, choice.Move, next)
		game = next
	}
	return float64(min(scoreOf(game), lines.Ceiling)) - luck, nil
}

func scoreOf(game lines.Game) int64 { return int64(game.Position.Tail[0]) }

// An appraiser tells luck from skill.
type appraiser struct {
	engine *engine.Engine
	random board.Random
}

// luck returns how much better a turn's new balls were than others that might
// have fallen. However wrong the net is, this averages zero for any player, so
// taking it away narrows the error of a mean and favours nobody.
func (a *appraiser) luck(game lines.Game, move solver.Answer, next lines.Game) float64 {
	const others = 150
	cell := func(x, y int) int { return (y-1)*board.Size + x - 1 }
	moved, fallen := boardOf(game), boardOf(next)
	if moved.Move(cell(move[0], move[1]), cell(move[2], move[3])).Points() > 0 {
		return 0
	}
	luck := a.promise(&fallen, scoreOf(next)-scoreOf(game))
	for range others {
		other := moved
		points := other.SpawnAll(&a.random)
		luck -= a.promise(&other, points) / others
	}
	return luck
}

// promise guesses what a trial will win, after new balls that scored so many points.
func (a *appraiser) promise(b *board.Board, points int64) float64 {
	const givenUp = 0.16 // about the value at which the bot leaves a star
	_, later := a.engine.Plan(b, engine.Budget{Width: 16})
	value := float64(weights.FourLines().Worth(points, later)) / nnue.One
	return max(value-givenUp, 0) / (1 - givenUp) * lines.Ceiling
}
