package workspace

import (
	"context"
	"errors"

	"boardlab/solver"
	"boardlab/solver/words"
)

// solving is the search for the answer to one position.
type solving struct {
	position solver.Position
	bot      string
	result   result
	cancel   context.CancelFunc
	then     func() // what waits for the result
}

// A result is a solution, or why there is none yet.
type result struct {
	Solution
	pending bool
	failure words.Message
}

// solve makes w.solving that of a document. An Exact puzzle of the judge's size
// is solved at once, and any other in the background.
func (w *Workspace) solve(d document) {
	s := &w.solving
	if !d.valid() || d.puzzle == Own {
		d.position = solver.Position{}
	}
	if d.position.Equal(s.position) && d.bot == s.bot {
		return
	}
	if s.cancel != nil {
		s.cancel()
	}
	ctx, cancel := context.WithCancel(context.Background())
	*s = solving{position: d.position, bot: d.bot, cancel: cancel}

	switch {
	case d.position.IsZero():
	case isExact(d.puzzle) && isSmall(d.position):
		s.result = w.search(ctx, d)
	default:
		s.result.pending = true
		var late result
		w.host.Background(ctx, func(ctx context.Context) { late = w.search(ctx, d) }, func() {
			s.result = late
			w.analyse()
			if then := s.then; then != nil {
				s.then = nil
				then()
			}
		})
	}
}

func (w *Workspace) search(ctx context.Context, d document) (r result) {
	var err error
	if solve := w.extensions[d.puzzle].Solve; solve != nil {
		r.Solution, err = solve(ctx, d.position, d.bot)
	} else if exact, ok := d.puzzle.(solver.Exact); ok {
		r.Answer, err = exact.Solve(ctx, d.position)
	}
	r.failure, _ = errors.AsType[words.Message](err)
	return r
}

// WhenSolved calls do once the search has ended, unless the Scene ends first.
func (w *Workspace) WhenSolved(do func()) {
	if w.solving.result.pending {
		w.solving.then = do
	} else {
		do()
	}
}

// SetBot changes how the puzzle's bot plays, and asks it again.
func (w *Workspace) SetBot(bot string) {
	d := w.current()
	d.bot, d.answer = bot, nil
	w.apply(change{kind: note}, d)
}

func isExact(puzzle solver.Puzzle) bool {
	_, exact := puzzle.(solver.Exact)
	return exact
}

// isSmall reports whether a board has no more cells than the judge's largest,
// so that any work on it fits in a frame.
func isSmall(p solver.Position) bool {
	format := p.Format()
	return p.Grid.Rows()*p.Grid.Cols() <= format.Rows.Max*format.Cols.Max
}
