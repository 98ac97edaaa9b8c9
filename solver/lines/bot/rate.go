package bot

import (
	"context"
	"errors"
	"slices"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/engine"
)

// A Rating compares somebody's move with the bot's own.
type Rating struct {
	Better solver.Answer // the bot's move; nil unless there is a Loss
	// Loss is in tenths of a percentage point. Where the bot plays for room, as
	// Survive always does, it is of the chance to get the board under 30 balls.
	// Where it builds a star, it is of that star's prize.
	Loss int
}

var errNoMove = errors.New("the board has no move to rate")

// Rate rates a move in a Lines position. It fails if the move is illegal, if the
// board has no move, or when ctx ends.
func (p Player) Rate(ctx context.Context, position solver.Position, move solver.Move) (Rating, error) {
	if legal, why := (lines.Puzzle{}).Review(position, solver.Answer(move), nil); !legal {
		return Rating{}, why
	}
	b := board.Parse(position.Grid.Symbols())
	if !b.CanMove() { // the judge would take any output
		return Rating{}, errNoMove
	}
	d := p.decide(ctx, &b, scoreOf(position))
	ours := d.best[0].Move
	if slices.Equal(answer(ours), solver.Answer(move)) {
		return Rating{}, ctx.Err()
	}

	// The search may never have seen the move, so the two meet on equal terms: 200 samples each.
	budget := engine.Budget{Replies: 6, Positions: 2400}
	theirs := engine.Move{From: indexOf(move[0], move[1]), To: indexOf(move[2], move[3])}
	best, played := d.engine.Compare(ctx, &b, d.view, ours, theirs, budget)
	if !d.tactic.goal.HasStar() {
		best, played = safety(best), safety(played)
	}
	if loss := thousandths(best - played); loss > 0 {
		return Rating{answer(ours), loss}, ctx.Err()
	}
	return Rating{}, ctx.Err()
}

func indexOf(x, y int) uint8 { return uint8((y-1)*board.Size + x - 1) }
