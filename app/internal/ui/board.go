package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/words"
)

// The Board shows a step, and takes presses and strokes. It knows no puzzle.
type Board struct {
	app.Compo
	Lang           words.Lang
	Figure         draw.Figure
	Step, LastStep int
	Brush          workspace.Brush
	Intents        interface {
		Paint(from, to solver.Cell)
		EndGesture()
		CancelStroke()
	}
	Panel interface{ Press(solver.Cell) }

	cursor   solver.Cell
	hovering bool // whether the pointer is over the cursor's cell
	keyed    bool // whether the keyboard moves the cursor
	stroke   stroke
}

// Render implements app.Composer.
func (b *Board) Render() app.UI {
	g := b.grid()
	board := app.Div().ID("board").Class("board").TabIndex(0).
		Attr("role", "application").Aria("label", boardKeys.In(b.Lang)).Aria("describedby", "step-text").
		Attr("data-painting", !b.Brush.IsZero()).
		OnKeyDown(b.onKey).OnFocus(b.onFocus).OnBlur(b.onBlur).
		Body(app.Raw(draw.Board(b.Figure)), app.Raw(draw.Overlay(g, b.cursorMarks())))

	place := stepOf.With(b.Step, b.LastStep)
	if b.keyed && g.Has(b.cursor) {
		place = cursorAt.With(b.cursor.Row+1, b.cursor.Col+1, b.Figure.Look.Labels.Of(g.At(b.cursor)))
	}
	caption, text := app.P().ID("caption").Attr("role", "status"), b.Figure.Frame.Caption
	if b.Figure.Failed {
		caption.Class("error")
	}
	return figure(b.Figure, b.Lang, board, caption.Body(app.Span().Class("unseen").Text(place.In(b.Lang)+" "), app.Text(text.In(b.Lang))), !b.Brush.IsZero())
}

func (b *Board) grid() solver.Grid { return b.Figure.Frame.Grid }

// cursorMarks outlines what a click or a key would act on.
func (b *Board) cursorMarks() []solver.Mark {
	if shown := b.keyed || b.hovering && !b.Brush.IsZero(); !shown || !b.grid().Has(b.cursor) {
		return nil
	}
	return []solver.Mark{{Kind: draw.Cursor, Cells: b.Brush.Covers(b.grid(), b.cursor)}}
}

// press acts on one cell, with the brush if there is one.
func (b *Board) press(at solver.Cell) {
	b.Intents.EndGesture()
	b.Intents.Paint(at, at) // nothing, without a brush
	b.Intents.EndGesture()
	b.Panel.Press(at)
}

// onFocus gives the arrows to the cursor, for those who came by keyboard.
func (b *Board) onFocus(ctx app.Context, _ app.Event) {
	b.keyed = b.stroke == noStroke && ctx.JSSrc().Call("matches", ":focus-visible").Bool()
}

func (b *Board) onBlur(app.Context, app.Event) { b.keyed = false }

var arrows = map[string]solver.Cell{"arrowup": {Row: -1}, "arrowdown": {Row: 1}, "arrowleft": {Col: -1}, "arrowright": {Col: 1}}

func (b *Board) onKey(_ app.Context, e app.Event) {
	key := keyOf(e)
	by, isArrow := arrows[key]
	if !b.keyed || !isArrow && key != "enter" && key != " " {
		return
	}
	e.PreventDefault()
	from, to := b.cursor, b.cursor.Add(by)
	b.cursor = solver.Cell{Row: max(min(to.Row, b.grid().Rows()-1), 0), Col: max(min(to.Col, b.grid().Cols()-1), 0)}
	switch {
	case !isArrow:
		b.press(b.cursor)
	case e.Get("shiftKey").Truthy() && b.Brush.Drags():
		b.Intents.Paint(from, b.cursor)
	default:
		b.Intents.EndGesture()
	}
}
