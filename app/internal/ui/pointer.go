package ui

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/draw"
	"boardlab/solver"
)

// A pointer is where the mouse, a finger or the keyboard is on the board.
type pointer struct {
	cursor   solver.Cell
	hovering bool // whether a brush is over the cursor's cell
	keyed    bool // whether the keyboard moves the cursor
	down     bool // whether a press that began on the board is under way
	painted  bool // whether that press painted, so that its click does nothing more
}

func (p *Page) listenToPointer() {
	browser.Listen("pointerdown", p.onPointerDown)
	browser.Listen("pointermove", p.onPointerMove)
	browser.Listen("click", p.onBoardClick)
	for _, end := range []string{"pointerup", "pointercancel"} {
		browser.Listen(end, func(e app.Event) {
			if p.pointer.down {
				p.pointer.down, p.pointer.hovering = false, p.pointer.hovering && e.Get("pointerType").String() != "touch"
				p.act(p.view.EndGesture)
			}
		})
	}
	// The arrows move a cursor only for those who came to the board by keyboard.
	for kind, entered := range map[string]bool{"focusin": true, "focusout": false} {
		browser.Listen(kind, func(e app.Event) {
			if _, ok := browser.Within(e, "#board"); ok {
				keyed := entered && !p.pointer.down && e.Get("target").Call("matches", ":focus-visible").Bool()
				p.act(func() { p.pointer.keyed = keyed })
			}
		})
	}
}

// cellUnder returns the cell under a pointer event. The event's target is not
// enough to go by: a finger keeps the one that it first touched.
func (p *Page) cellUnder(e app.Event) (at solver.Cell, ok bool) {
	board, ok := browser.Within(e, "#board")
	if !ok {
		return at, false
	}
	box, g := board.Call("getBoundingClientRect"), p.view.Position.Grid
	along := func(coordinate, edge, extent string, cells int) int {
		offset := (e.Get(coordinate).Float() - box.Get(edge).Float()) / box.Get(extent).Float()
		return int(math.Floor(offset * float64(cells)))
	}
	at = solver.Cell{Row: along("clientY", "top", "height", g.Rows()), Col: along("clientX", "left", "width", g.Cols())}
	return at, g.Has(at)
}

func (p *Page) onPointerDown(e app.Event) {
	at, ok := p.cellUnder(e)
	if !ok || e.Get("button").Int() != 0 {
		return
	}
	p.pointer = pointer{cursor: at, hovering: true, down: true, painted: p.view.Painting()}
	if p.pointer.painted {
		p.act(func() { p.dab(at) })
	}
}

func (p *Page) onPointerMove(e app.Event) {
	if !p.view.Painting() {
		return
	}
	was := p.pointer
	at, over := p.cellUnder(e)
	if p.pointer.hovering = over; over {
		p.pointer.cursor = at
	}
	switch from := was.cursor; {
	case was == p.pointer:
	case was.down && over && p.view.Brush.Drags:
		if !was.hovering {
			from = at // the stroke has come back onto the board
		}
		p.act(func() { p.view.Paint(from, at) })
	default:
		p.act(func() {}) // to redraw the cursor
	}
}

// onBoardClick acts on a click and not on the press before it, which may be
// the start of a scroll.
func (p *Page) onBoardClick(e app.Event) {
	painted := p.pointer.painted
	p.pointer.painted = false
	if at, ok := p.cellUnder(e); ok && !painted {
		p.act(func() { p.press(at) })
	}
}

// press acts on one cell, with the brush if there is one.
func (p *Page) press(at solver.Cell) {
	switch {
	case !p.view.Position.Grid.Has(at):
	case p.view.Painting():
		p.dab(at)
		p.view.EndGesture()
	default:
		p.panel().Press(at)
	}
}

// dab starts a stroke.
func (p *Page) dab(at solver.Cell) {
	p.view.EndGesture()
	p.view.Paint(at, at)
}

// moveCursor moves the keyboard's cursor, within the board.
func (p *Page) moveCursor(by solver.Cell) {
	g, to := p.view.Position.Grid, p.pointer.cursor.Add(by)
	p.pointer.cursor = solver.Cell{Row: max(min(to.Row, g.Rows()-1), 0), Col: max(min(to.Col, g.Cols()-1), 0)}
}

// cursorMarks outlines what a click or a key would act on.
func (p *Page) cursorMarks() []solver.Mark {
	v, at := p.view, p.pointer.cursor
	switch {
	case v.Painting() && (p.pointer.hovering || p.pointer.keyed):
		return []solver.Mark{{Kind: draw.Cursor, Cells: v.Brush.Covers(v.Position.Grid, at)}}
	case p.pointer.keyed:
		return []solver.Mark{{Kind: draw.Cursor, Cells: []solver.Cell{at}}}
	}
	return nil
}
