package panels

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/tetromino"
)

// A tetrominoPanel is the legend of the five types, and stamps for them.
type tetrominoPanel struct {
	plain
	*widget.View
	turns int // of the stamps
}

var types = []tetromino.Type{tetromino.O, tetromino.I, tetromino.S, tetromino.Z, tetromino.T}

// letterOf is the letter in which a type is drawn and, by preference, stamped.
func letterOf(t tetromino.Type) byte { return "bgdae"[t] }

func (*tetrominoPanel) Layout() Layout { return Layout{Total: pieces, FirstColumn: 1} }

// Press goes to the step that classifies the piece under the cell.
func (p *tetrominoPanel) Press(cell solver.Cell) {
	if p.Hidden {
		return
	}
	p.Look(nil)
	p.GoTo(slices.IndexFunc(p.Frames(), func(f solver.Frame) bool { return slices.Contains(f.Spotlight, cell) }))
}

func (p *tetrominoPanel) Card() app.UI {
	counts := map[tetromino.Type]int{}
	for _, piece := range tetromino.Pieces(p.Position.Grid) {
		counts[piece.Type]++
	}
	var legend []app.UI
	for _, t := range types {
		move, count := solver.Move{int(t)}, strconv.Itoa(counts[t])
		chosen := slices.Equal(p.ShownMove(), move)
		if chosen {
			move = nil
		}
		if p.Hidden {
			count = "?"
		}
		legend = append(legend, p.Pressable("type", func() { p.Look(move) }).
			Attr("data-type", t.String()).Attr("aria-pressed", chosen).Disabled(p.Hidden).
			Body(
				app.Span().Class("unseen").Text(p.Say(typeNumber, int(t)+1)),
				app.Span().Class("shape").Body(app.Raw(draw.Swatch(letterOf(t), false, t.Cells(0)...))),
				app.Span().Class("name").Text(t.String()),
				app.Span().Class("count").Text(count),
			))
	}
	about := legendAbout
	if p.Hidden {
		about = legendHidden
	}
	return p.Box(fiveTypes, app.Div().ID("legend").Body(legend...), p.Aside(about))
}

func (p *tetrominoPanel) Tools() app.UI {
	var stamps []app.UI
	for _, t := range types {
		stamp := p.stamp(t)
		stamps = append(stamps, p.Pressable("stamp", func() { p.SetBrush(stamp) }).
			Attr("data-stamp", t.String()).Attr("aria-pressed", p.Brush.Name == stamp.Name).
			Attr("aria-label", p.Say(stampOf, t)).
			Body(app.Raw(draw.Swatch(letterOf(t), false, t.Cells(p.turns)...))))
	}
	turn := p.Button(widget.Button{ID: "turn-stamp", Label: turnStamp, Icon: widget.Turn, IconOnly: true, Key: "R", Do: p.turn})
	return app.Div().Class("stack").Body(widget.Row(append(stamps, turn)...).Class("stamps"), p.Aside(stampAbout))
}

func (p *tetrominoPanel) turn() { p.turns++ }

func (p *tetrominoPanel) Shortcut(key string) func() {
	if key == "r" {
		return p.turn
	}
	return nil
}

func (p *tetrominoPanel) stamp(t tetromino.Type) workspace.Brush {
	return workspace.Brush{
		Name:   "stamp " + t.String(),
		Covers: func(g solver.Grid, at solver.Cell) []solver.Cell { return place(t.Cells(p.turns), g, at) },
		Paint: func(g solver.Grid, cells []solver.Cell) solver.Grid {
			return tetromino.Stamp(g, cells, letterOf(t))
		},
	}
}

// place moves a figure so that its first cell is at a cell, or as near as the
// grid allows. It returns nil if the figure cannot fit.
func place(figure []solver.Cell, g solver.Grid, at solver.Cell) []solver.Cell {
	corner := solver.Cell{Row: at.Row, Col: max(at.Col-figure[0].Col, 0)}
	for _, c := range figure {
		corner = solver.Cell{Row: min(corner.Row, g.Rows()-1-c.Row), Col: min(corner.Col, g.Cols()-1-c.Col)}
	}
	if !g.Has(corner) {
		return nil
	}
	for i, c := range figure {
		figure[i] = corner.Add(c)
	}
	return figure
}
