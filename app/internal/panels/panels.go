// Package panels is what only one puzzle has on the page. A puzzle that is not
// named here gets the plain page, which is complete without them.
package panels

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/linesgame"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/columns"
	"boardlab/solver/lines"
	"boardlab/solver/tetromino"
	"boardlab/solver/words"
)

// A Panel is a puzzle's own part of the page. The views that it is given have a
// position of that puzzle, unless it is the plain one.
type Panel interface {
	// Explore and Edit render what it adds to those tabs, and Bar what must stay
	// under the board. Each may be nil.
	Explore(workspace.View, words.Lang) app.UI
	Edit(workspace.View, words.Lang) app.UI
	Bar(workspace.View, words.Lang) app.UI

	// Decorate returns the main figure with whatever the panel adds to it.
	Decorate(workspace.View, draw.Figure) draw.Figure

	// Press handles a click on a cell while no brush is in hand.
	Press(workspace.View, solver.Cell)

	// Shortcut returns what a key does, or nil.
	Shortcut(key string) func()
}

// Extensions returns what the puzzles add to a workspace.
func Extensions(ask linesgame.Adviser) map[solver.Puzzle]workspace.Extension {
	return map[solver.Puzzle]workspace.Extension{
		columns.Puzzle{}:   {Solve: surveyMoves},
		lines.Puzzle{}:     linesgame.Extension(ask),
		tetromino.Puzzle{}: {Stamp: tetromino.Stamp},
	}
}

// A Set is the panels of one workspace.
type Set struct {
	own   map[solver.Puzzle]Panel
	plain plain
}

// New makes them.
func New(w *workspace.Workspace, host workspace.Host, ask linesgame.Adviser, rate linesgame.Rater) Set {
	base := plain{w}
	return Set{plain: base, own: map[solver.Puzzle]Panel{
		columns.Puzzle{}:   &columnsPanel{base},
		lines.Puzzle{}:     &linesPanel{base, linesgame.NewSession(w, host, ask, rate)},
		tetromino.Puzzle{}: &tetrominoPanel{plain: base},
	}}
}

// For returns the panel that a view may be given to.
func (s Set) For(v workspace.View) Panel {
	if panel := s.own[v.Position.Puzzle]; panel != nil {
		return panel
	}
	return s.plain
}

// Figures returns a view's figures as the page shows them.
func (s Set) Figures(v workspace.View) []draw.Figure {
	figures := v.Figures()
	if len(figures) == 0 {
		return nil
	}
	figures[0] = s.For(v).Decorate(v, figures[0])
	if problem, found := v.FirstError(); found && v.Step == 0 {
		figures[0].Frame.Caption, figures[0].Failed = problem.Message, true
	}
	return figures
}
