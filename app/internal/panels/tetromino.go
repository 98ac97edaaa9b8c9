package panels

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/tetromino"
	"boardlab/solver/words"
)

var types = [...]tetromino.Type{tetromino.O, tetromino.I, tetromino.S, tetromino.Z, tetromino.T}

// letterOf is the letter whose colour a type has, and in which it is stamped by
// preference. Shapes that are not counted share the last.
func letterOf(t tetromino.Type) byte { return "bgdael"[min(int(t), len(types))] }

type tetrominoPanel struct {
	plain
	turns  int // of the stamps
	census census
}

// A census is what the pieces of a grid come to.
type census struct {
	grid   solver.Grid
	counts [len(types)]int
	tints  solver.Grid // the grid with each piece in its type's letter
}

func (p *tetrominoPanel) censusOf(g solver.Grid) census {
	if g == p.census.grid {
		return p.census
	}
	c, tints := census{grid: g}, []byte(g.Symbols())
	for _, piece := range tetromino.Pieces(g) {
		if piece.Type.Counted() {
			c.counts[piece.Type]++
		}
		for _, cell := range piece.Cells {
			tints[cell.Row*g.Cols()+cell.Col] = letterOf(piece.Type)
		}
	}
	c.tints = solver.NewGrid(g.Cols(), string(tints))
	p.census = c
	return c
}

func (p *tetrominoPanel) Explore(v workspace.View, lang words.Lang) app.UI {
	legend := &PieceLegend{Lang: lang, Move: v.Move, Hidden: v.Hidden, Intents: p.workspace}
	if !v.Hidden {
		legend.Counts = p.censusOf(v.Position.Grid).counts
	}
	return legend
}

func (p *tetrominoPanel) Edit(v workspace.View, lang words.Lang) app.UI {
	return &Stamps{Lang: lang, Turns: p.turns, Brush: v.Brush, Intents: p}
}

// Decorate colours pieces as the legend does. While painting, the letters are
// what matters; and while the answer is hidden, colours would give it away.
func (p *tetrominoPanel) Decorate(v workspace.View, f draw.Figure) draw.Figure {
	if !v.Painting() && !v.Hidden {
		f.Tints = p.censusOf(v.Position.Grid).tints
	}
	return f
}

// Press goes to the step that classifies the piece under the cell.
func (p *tetrominoPanel) Press(v workspace.View, cell solver.Cell) {
	if v.Hidden {
		return
	}
	p.workspace.Look(nil)
	frames := p.workspace.View().Frames()
	p.workspace.GoTo(slices.IndexFunc(frames, func(f solver.Frame) bool { return slices.Contains(f.Spotlight, cell) }))
}

func (p *tetrominoPanel) Shortcut(key string) func() {
	if key == "r" {
		return p.TurnStamps
	}
	return nil
}

// TakeStamp takes up the brush for a type.
func (p *tetrominoPanel) TakeStamp(t tetromino.Type) {
	p.workspace.SetBrush(workspace.Brush{Symbol: letterOf(t), Shape: t.Cells(p.turns)})
}

// TurnStamps turns them all, the one in hand too.
func (p *tetrominoPanel) TurnStamps() {
	p.turns++
	for _, t := range types {
		if isStamp(p.workspace.View().Brush, t) {
			p.TakeStamp(t)
		}
	}
}

func isStamp(b workspace.Brush, t tetromino.Type) bool {
	return b.Shape != nil && b.Symbol == letterOf(t)
}
