package panels

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/widget"
	"boardlab/solver"
	"boardlab/solver/columns"
)

const shifts = 3

// A columnsPanel is the heat map of every move, and the piece's editor.
type columnsPanel struct {
	plain
	*widget.View
}

func (*columnsPanel) Layout() Layout { return Layout{Total: vanished, OnFloor: true} }

// Press drops the piece into a column; pressing there again cycles it.
func (p *columnsPanel) Press(cell solver.Cell) {
	shift := 0
	if shown := p.ShownMove(); len(shown) == 2 && shown[0] == cell.Col && p.CurrentStep() > 0 {
		shift = (shown[1] + 1) % shifts
	}
	for _, o := range p.Outcomes() {
		if o.Right == cell.Col && o.Shifts == shift {
			p.Try(o.Answer())
		}
	}
}

// Dress lifts the waiting piece while painting, as it hides three cells.
func (p *columnsPanel) Dress(frame solver.Frame) solver.Frame {
	if p.Painting() && p.CurrentStep() == 0 {
		frame.Movers = nil
	}
	return frame
}

func (p *columnsPanel) Card() app.UI {
	about := heatMapAbout
	if p.Hidden {
		about = heatMapHidden
	}
	var back app.UI
	if p.Move != nil {
		back = p.Button(widget.Button{ID: "best-move", Label: backToBest, Icon: widget.Undo, Do: func() { p.Look(nil) }})
	}
	outcomes := p.Outcomes()
	heatMap := func() app.UI { return app.Div().ID("heat-map").Body(p.heatColumns(outcomes)...) }
	return p.Box(everyMove, p.Part("heat-map", heatMap, outcomes, p.Hidden, p.ShownMove()), p.Aside(about), widget.Slot(back))
}

func (p *columnsPanel) heatColumns(outcomes []columns.Outcome) (stacks []app.UI) {
	if len(outcomes) == 0 {
		return nil
	}
	best := columns.Best(outcomes)
	stacks = append(stacks, app.Raw(`<div class="shifts" aria-hidden="true"><span></span><span>0</span><span>1</span><span>2</span></div>`))
	for column := range slices.Chunk(outcomes, shifts) {
		cells := []app.UI{app.Span().Aria("hidden", true).Text(strconv.Itoa(column[0].Right))}
		for _, o := range column {
			cells = append(cells, p.heatCell(o, best))
		}
		stacks = append(stacks, app.Div().Body(cells...))
	}
	return stacks
}

func (p *columnsPanel) heatCell(o, best columns.Outcome) app.UI {
	const hottest = 4
	move := solver.Move{o.Right, o.Shifts}
	cell := p.Pressable("heat", func() { p.Try(o.Answer()) }).
		Attr("data-move", move.String()).
		Attr("aria-pressed", strconv.FormatBool(slices.Equal(move, p.ShownMove())))
	label := moveIs.With(o.Right, o.Shifts)
	if p.Hidden {
		return cell.Attr("aria-label", label.In(p.Lang)).Text("?")
	}
	label = moveRemoves.With(label, o.Vanished)
	switch {
	case o == best:
		label = moveIsBest.With(label)
		cell.Attr("data-rank", "best")
	case o.Vanished == best.Vanished && o.Vanished > 0:
		label = moveTies.With(label)
		cell.Attr("data-rank", "tie")
	}
	heat := (o.Vanished*hottest + best.Vanished - 1) / max(best.Vanished, 1)
	return cell.Attr("data-heat", strconv.Itoa(max(heat, 0))).Attr("aria-label", label.In(p.Lang)).Text(strconv.Itoa(o.Vanished))
}

func (p *columnsPanel) Tools() app.UI {
	piece := []app.UI{app.Span().Class("name").Text(p.Say(thePiece))}
	for i, field := range p.Position.Format().Tail {
		colour := p.Position.Tail[i]
		piece = append(piece, p.Pressable("swatch", func() { p.recolour(i) }).
			Attr("data-piece", i).
			Attr("aria-label", p.Say(pieceSquare, field.Name, colour)).
			Body(app.Raw(draw.Swatch(byte('0'+colour), true, solver.Cell{}))))
	}
	grid, frames := p.Position.Grid, p.Frames()
	settled, result := columns.Settle(grid), frames[len(frames)-1].Grid
	return app.Div().Class("stack").Body(
		widget.Row(append(piece, p.Aside(pieceAbout))...).Class("piece"),
		widget.Row(
			p.Button(widget.Button{ID: "settle", Label: settle, Icon: widget.Settle, Disabled: settled == grid, Do: func() { p.SetGrid(settled) }}),
			p.Button(widget.Button{ID: "continue", Label: continueFromHere, Icon: widget.Last, Disabled: result == grid, Do: func() { p.SetGrid(result) }}),
		),
	)
}

// recolour gives a square of the piece the brush's colour, or else the next one.
func (p *columnsPanel) recolour(square int) {
	colours := p.Position.Format().Tail[square].Range
	colour, err := strconv.Atoi(p.Brush.Name)
	if err != nil || !colours.Has(colour) {
		colour = p.Position.Tail[square]%colours.Max + 1
	}
	p.SetTail(square, colour)
}
