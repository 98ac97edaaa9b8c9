package engine

import (
	"context"

	"boardlab/solver/lines/internal/board"
)

// Compare tries two different legal moves against the same new balls, and
// returns their values.
func (e *Engine) Compare(ctx context.Context, b *board.Board, view View, first, second Move, budget Budget) (int32, int32) {
	shown := view.Show(b)
	e.root.load(&shown)
	first, second = view.showMove(first).on(&shown), view.showMove(second).on(&shown)
	e.list[0].Move, e.list[1].Move = first, second
	c := e.newContest(e.value(&e.root, e.list[:2]), budget)
	c.run(ctx)
	return e.finalists[0].Value, e.finalists[1].Value
}
