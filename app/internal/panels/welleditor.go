package panels

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/widget"
	"boardlab/solver"
	"boardlab/solver/columns"
	"boardlab/solver/words"
)

// A WellEditor recolours the piece of Columns, and takes a move's result as the next board.
type WellEditor struct {
	app.Compo
	Lang    words.Lang
	Piece   []int
	Brush   byte
	Move    solver.Move
	Changes bool // whether that move changes the board
	Intents interface {
		SetTail(i, n int)
		TakeFinalBoard()
	}
}

// Render implements app.Composer.
func (e *WellEditor) Render() app.UI {
	var piece []app.UI
	for i, field := range pieceFields() {
		colour := e.Piece[i]
		piece = append(piece, app.Button().Class("swatch").OnClick(func(app.Context, app.Event) { e.recolour(i) }, i).
			Attr("data-piece", i).Aria("label", pieceSquare.With(field.Name, colour).In(e.Lang)).
			Body(app.Raw(draw.Swatch(solver.Look{Tiles: solver.Squares}, byte('0'+colour), true, solver.Cell{}))))
	}
	label := makeAnyMove.In(e.Lang)
	if e.Move != nil {
		label = makeMove.With(e.Move).In(e.Lang)
	}
	return widget.Group(thePiece.In(e.Lang),
		widget.Row(append(piece, widget.Aside(pieceAbout.In(e.Lang)))...).Class("piece"),
		&widget.Button{
			ID: "continue", Label: label, Icon: widget.Last, Once: true, Disabled: !e.Changes, Do: e.Intents.TakeFinalBoard,
		},
	)
}

func pieceFields() []solver.Field { return columns.Puzzle{}.Spec().Format.Tail }

// recolour gives a square of the piece the brush's colour, or else the next one.
func (e *WellEditor) recolour(square int) {
	colours, colour := pieceFields()[square].Range, int(e.Brush)-'0'
	if !colours.Has(colour) {
		colour = e.Piece[square]%colours.Max + 1
	}
	e.Intents.SetTail(square, colour)
}
