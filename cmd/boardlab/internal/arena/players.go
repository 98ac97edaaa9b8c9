package arena

import (
	"context"
	"errors"
	"strconv"
	"sync"

	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/lines"
	"boardlab/solver/lines/bot"
)

// Ours plays our bot in this process. It has no deadline, so that its moves do
// not depend on the machine's load.
func Ours(player bot.Player) lines.Player {
	return func(ctx context.Context, p solver.Position) (solver.Move, error) {
		return solver.Move(player.Choose(ctx, p).Move), nil
	}
}

// Theirs starts a process for each move. A time-out counts only if it repeats
// while the player's other games wait.
func Theirs(solution judge.Solution) lines.Player {
	var turns sync.RWMutex
	run := func(ctx context.Context, p solver.Position, turn sync.Locker) (string, error) {
		turn.Lock()
		defer turn.Unlock()
		return solution(ctx, 0, p.Text())
	}
	return func(ctx context.Context, p solver.Position) (solver.Move, error) {
		output, err := run(ctx, p, turns.RLocker())
		if judge.KindOf(err) == judge.TimeLimit {
			output, err = run(ctx, p, &turns)
		}
		if kind := judge.KindOf(err); kind == judge.OutputLimit || kind == judge.WrongFile {
			return nil, errors.Join(lines.ErrNoMove, err)
		} else if err != nil {
			return nil, err
		}
		verdict := judge.Review(p, output, nil)
		if verdict.Given == nil {
			return nil, errors.Join(lines.ErrNoMove, verdict.Reason, unreadable(output))
		}
		return solver.Move(verdict.Given), nil
	}
}

// unreadable is output that is not a move.
type unreadable string

func (u unreadable) Error() string { return strconv.Quote(string(u)) }

// Output returns what a player printed for the move that lost it the game.
func Output(game lines.Result) string {
	if output, ok := errors.AsType[unreadable](game.Err); ok {
		return string(output)
	}
	return game.Move.String()
}
