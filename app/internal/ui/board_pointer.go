package ui

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/solver"
)

// A stroke is the state of a press that began on the board.
type stroke int

const (
	noStroke stroke = iota
	pressed         // nothing is painted yet: it may become a click, a scroll or a pinch
	painting        // the brush follows the pointer
)

// OnMount listens to the pointer directly, as go-app's handlers would render
// the page for each of its moves.
func (b *Board) OnMount(ctx app.Context) {
	board := ctx.JSSrc().Call("querySelector", "#board")
	on := func(kind string, handle func(e app.Event, at solver.Cell, over bool)) {
		browser.Listen(ctx, board, kind, func(e app.Event) {
			at := cellUnder(e, board, b.grid())
			over := b.grid().Has(at)
			if kind != "pointermove" || b.follows(at, over) {
				ctx.Emit(func() { handle(e, at, over) })
			}
		})
	}
	on("pointerdown", func(e app.Event, at solver.Cell, over bool) {
		if over && e.Get("button").Int() == 0 {
			b.onPointerDown(e, at)
			browser.CapturePointer(board, e)
		}
	})
	on("pointermove", b.onPointerMove)
	on("pointerup", b.onPointerUp)
	on("pointercancel", func(app.Event, solver.Cell, bool) { b.abandon() })
	on("pointerleave", func(app.Event, solver.Cell, bool) { b.hovering = false })
}

func cellUnder(e app.Event, board app.Value, g solver.Grid) solver.Cell {
	x, y := browser.Pointed(e, board)
	return solver.Cell{Row: int(math.Floor(y * float64(g.Rows()))), Col: int(math.Floor(x * float64(g.Cols())))}
}

// follows reports whether a move of the pointer changes anything.
func (b *Board) follows(at solver.Cell, over bool) bool {
	return !b.Brush.IsZero() && (over != b.hovering || over && at != b.cursor)
}

func (b *Board) onPointerDown(e app.Event, at solver.Cell) {
	if !e.Get("isPrimary").Bool() {
		b.abandon()
		return
	}
	b.cursor, b.hovering, b.keyed, b.stroke = at, true, false, pressed
	b.Intents.EndGesture()
	// A finger paints only once it moves or lifts, as a second may follow it.
	if b.Brush.Drags() && e.Get("pointerType").String() != "touch" {
		b.stroke = painting
		b.Intents.Paint(at, at)
	}
}

func (b *Board) onPointerMove(_ app.Event, at solver.Cell, over bool) {
	from := b.cursor
	if !b.hovering {
		from = at // the stroke has come back onto the board
	}
	b.hovering = over
	if !over {
		return
	}
	b.cursor = at
	if b.Brush.Drags() && (b.stroke == pressed || b.stroke == painting) {
		b.stroke = painting
		b.Intents.Paint(from, at)
	}
}

func (b *Board) onPointerUp(_ app.Event, at solver.Cell, over bool) {
	if b.stroke == pressed && over {
		b.press(at)
	}
	b.stroke = noStroke
	b.Intents.EndGesture()
}

// abandon takes back a stroke that has turned out to be a scroll or a pinch.
func (b *Board) abandon() {
	b.Intents.CancelStroke()
	b.stroke, b.hovering = noStroke, false
}
