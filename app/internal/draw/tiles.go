package draw

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"boardlab/solver"
)

// A tile is a small square under a thick round stroke, which rounds its
// corners in far less path data than arcs would take.
const (
	inset      = 8
	core       = unit - 2*inset
	tileStroke = 11
	ballStroke = 32
)

// A batch is the cells that look the same, and so share their paths.
type batch struct {
	symbol, tint byte
	cells        []solver.Cell
}

type batches []batch

func (b *batches) add(symbol, tint byte, cell solver.Cell) {
	i := slices.IndexFunc(*b, func(b batch) bool { return b.symbol == symbol && b.tint == tint })
	if i < 0 {
		i, *b = len(*b), append(*b, batch{symbol: symbol, tint: tint})
	}
	(*b)[i].cells = append((*b)[i].cells, cell)
}

func (c *canvas) allTiles(all batches) {
	for _, b := range all {
		c.tiles(b.symbol, b.tint, b.cells)
	}
}

// resting draws the grid's tiles but those that a mover ends on.
func (c *canvas) resting(frame solver.Frame, tints solver.Grid) {
	ends := make([]solver.Cell, len(frame.Movers))
	for i, mover := range frame.Movers {
		ends[i] = mover.Route[len(mover.Route)-1]
	}
	var all batches
	for cell, symbol := range frame.Grid.With(0, ends...).All() {
		if c.colourOf(symbol) != 0 || c.texts != nil && symbol != 0 {
			all.add(symbol, cmp.Or(tints.At(cell), symbol), cell)
		}
	}
	c.allTiles(all)
}

// movers draws those that travel at their origins, as WebKit shows a drawing
// once before it animates it. Those whose routes have one shape share one
// animation.
func (c *canvas) movers(movers []solver.Mover, travel time.Duration) {
	var shapes []string
	groups := map[string]*batches{}
	for _, mover := range movers {
		at := mover.Route[len(mover.Route)-1]
		var shape path
		if travel > 0 && len(mover.Route) > 1 {
			at = mover.Route[0]
			shape = polyline(mover.Route, at)
		}
		group := groups[string(shape)]
		if group == nil {
			group = new(batches)
			groups[string(shape)], shapes = group, append(shapes, string(shape))
		}
		group.add(mover.Symbol, mover.Symbol, at)
	}
	for _, shape := range shapes {
		c.WriteString("<g>")
		if shape != "" {
			c.printf(`<animateMotion path="%s" dur="%dms" fill="freeze" calcMode="spline" `+
				`keyPoints="0;1" keyTimes="0;1" keySplines=".4 0 .6 1"/>`, shape, travel.Milliseconds())
		}
		c.allTiles(*groups[shape])
		c.WriteString("</g>")
	}
}

// polyline joins the cells in order, measured from the origin.
func polyline(cells []solver.Cell, origin solver.Cell) (line path) {
	command := byte('M')
	for _, cell := range cells {
		line = line.by(command, (cell.Col-origin.Col)*unit).by(' ', (cell.Row-origin.Row)*unit)
		command = 'L'
	}
	return line
}

func (c *canvas) tiles(symbol, tint byte, cells []solver.Cell) {
	fill := c.colourOf(tint)
	if fill == 0 && c.texts != nil {
		if c.lettered {
			c.labelled(c.texts.Of(symbol), cells, `fill="#9a9eab"`)
		}
		return
	}
	shape, stroke := make(path, 0, 24*len(cells)), tileStroke
	switch c.shape {
	case solver.Balls:
		shape, stroke = dots(cells), ballStroke
	case solver.Joined:
		shape = fused(cells)
	case solver.Squares:
		for _, cell := range cells {
			shape = shape.box(cell.Col*unit+inset, cell.Row*unit+inset, core, core)
		}
	}
	const layer = `<path d="%s" fill="%s" stroke="%[2]s" stroke-width="%d" transform="translate(0 %d)"/>`
	lift := 0
	if c.shaded {
		lift = 1
		c.printf(layer, shape, fill.shaded(), stroke, lift)
	}
	c.printf(layer, shape, fill, stroke, -lift)
	if c.lettered && c.texts != nil {
		c.labelled(c.texts.Of(symbol), cells, `fill="`+fill.lettering()+`"`)
	} else if c.lettered {
		c.text(strings.Repeat(string(symbol), len(cells)), cells, `font-size="23" fill="`+fill.lettering()+`"`)
	}
}

func dots(cells []solver.Cell) (shape path) {
	for _, cell := range cells {
		shape = shape.dot(centre(cell))
	}
	return shape
}

// fused is the cells' cores, bridged wherever two share a side.
func fused(cells []solver.Cell) (shape path) {
	set := newCellSet(cells)
	for _, cell := range cells {
		x, y, width, height := cell.Col*unit+inset, cell.Row*unit+inset, core, core
		if set.holds(cell, 0, 1) {
			width += unit
		}
		if set.holds(cell, 1, 0) {
			height += unit
		}
		if width > core && height > core && !set.holds(cell, 1, 1) {
			shape = shape.box(x, y, width, core)
			width = core
		}
		shape = shape.box(x, y, width, height)
	}
	return shape
}

// text centres one character on each cell, all in one element.
func (c *canvas) text(characters string, cells []solver.Cell, attributes string) {
	const baseline = 7
	xs, ys := make(path, 0, 5*len(cells)), make(path, 0, 5*len(cells))
	for _, cell := range cells {
		x, y := centre(cell)
		xs, ys = xs.by(' ', x), ys.by(' ', y+baseline)
	}
	c.printf(`<text x="%s" y="%s" text-anchor="middle" font-weight="700" %s>%s</text>`, xs[1:], ys[1:], attributes, characters)
}
