package panels

import (
	"context"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/columns"
	"boardlab/solver/words"
)

const shifts = 3

// surveyMoves serves the answer and the heat map with one search.
func surveyMoves(ctx context.Context, p solver.Position, _ string) (workspace.Solution, error) {
	outcomes, err := columns.Outcomes(ctx, p)
	if err != nil {
		return workspace.Solution{}, err
	}
	return workspace.Solution{Answer: columns.Best(outcomes).Answer(), Detail: outcomes}, nil
}

// outcomesOf returns the legal moves. A hidden view has no outcomes, so there they are all 0.
func outcomesOf(v workspace.View) []columns.Outcome {
	outcomes, _ := v.Solution.Detail.([]columns.Outcome)
	if !v.Hidden {
		return outcomes
	}
	g, empty := v.Position.Grid, v.Position.Format().Empty()
	for right := range g.Cols() {
		free := func(row int) bool { return g.At(solver.Cell{Row: row, Col: right}) == empty }
		for shift := 0; shift < shifts && free(0) && free(1) && free(2); shift++ {
			outcomes = append(outcomes, columns.Outcome{Right: right, Shifts: shift})
		}
	}
	return outcomes
}

type columnsPanel struct{ plain }

func (p *columnsPanel) Explore(v workspace.View, lang words.Lang) app.UI {
	return &HeatMap{Lang: lang, Outcomes: outcomesOf(v), Move: v.Move, Chosen: v.Chosen, Hidden: v.Hidden, Intents: p}
}

func (p *columnsPanel) Edit(v workspace.View, lang words.Lang) app.UI {
	return &WellEditor{Lang: lang, Piece: v.Position.Tail, Brush: v.Brush.Symbol, Move: v.Move, Changes: finalBoard(v) != v.Position.Grid, Intents: p}
}

func finalBoard(v workspace.View) solver.Grid {
	frames := v.Frames()
	return frames[len(frames)-1].Grid
}

// Try and Look are the intents of HeatMap. A pupil's attempt counts what its own move removes.
func (p *columnsPanel) Look(move solver.Move) { p.workspace.Look(move) }
func (p *columnsPanel) Try(o columns.Outcome) {
	if v := p.workspace.View(); v.Hidden && v.Position.Puzzle == (columns.Puzzle{}) {
		frames := v.Puzzle.Replay(v.Position, solver.Move{o.Right, o.Shifts})
		o.Vanished = frames[len(frames)-1].Total
	}
	p.workspace.Try(o.Answer())
}

// SetTail and TakeFinalBoard are the intents of WellEditor.
func (p *columnsPanel) SetTail(i, n int) { p.workspace.SetTail(i, n) }
func (p *columnsPanel) TakeFinalBoard() {
	if v := p.workspace.View(); v.Position.Puzzle == (columns.Puzzle{}) {
		p.workspace.Derive(v.Position.WithGrid(finalBoard(v)))
	}
}

// Decorate lifts the waiting piece while painting, as it hides three cells.
func (p *columnsPanel) Decorate(v workspace.View, f draw.Figure) draw.Figure {
	if v.Painting() && v.Step == 0 {
		f.Frame.Movers = nil
	}
	return f
}

// Press drops the piece into a column; pressing there again cycles it.
func (p *columnsPanel) Press(v workspace.View, cell solver.Cell) {
	shift := 0
	if len(v.Move) == 2 && v.Move[0] == cell.Col && v.Step > 0 {
		shift = (v.Move[1] + 1) % shifts
	}
	for _, o := range outcomesOf(v) {
		if o.Right == cell.Col && o.Shifts == shift {
			p.Try(o)
		}
	}
}
