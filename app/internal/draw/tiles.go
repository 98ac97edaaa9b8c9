package draw

import (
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

// bySymbol is cells sorted by the symbol that they hold.
type bySymbol [128][]solver.Cell

func (c *canvas) allTiles(cells *bySymbol) {
	for symbol := range cells {
		if len(cells[symbol]) > 0 {
			c.tiles(byte(symbol), cells[symbol])
		}
	}
}

// resting draws the grid's tiles but those that a mover ends on.
func (c *canvas) resting(frame solver.Frame) {
	ends := make([]solver.Cell, len(frame.Movers))
	for i, mover := range frame.Movers {
		ends[i] = mover.Route[len(mover.Route)-1]
	}
	var cells bySymbol
	for cell, symbol := range frame.Grid.With(0, ends...).All() {
		if form, _ := styleOf(symbol); form != none {
			cells[symbol] = append(cells[symbol], cell)
		}
	}
	c.allTiles(&cells)
}

// movers draws each mover at its end. Those whose routes have one shape share
// one animation.
func (c *canvas) movers(movers []solver.Mover, travel time.Duration) {
	var shapes []string
	groups := map[string]*bySymbol{}
	for _, mover := range movers {
		end := mover.Route[len(mover.Route)-1]
		var shape path
		if travel > 0 && len(mover.Route) > 1 {
			shape = polyline(mover.Route, end)
		}
		group := groups[string(shape)]
		if group == nil {
			group = new(bySymbol)
			groups[string(shape)], shapes = group, append(shapes, string(shape))
		}
		group[mover.Symbol] = append(group[mover.Symbol], end)
	}
	for _, shape := range shapes {
		c.WriteString("<g>")
		if shape != "" {
			c.printf(`<animateMotion path="%s" dur="%dms" fill="freeze" calcMode="spline" `+
				`keyPoints="0;1" keyTimes="0;1" keySplines=".4 0 .6 1"/>`, shape, travel.Milliseconds())
		}
		c.allTiles(groups[shape])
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

func (c *canvas) tiles(symbol byte, cells []solver.Cell) {
	form, fill := styleOf(symbol)
	shape, stroke := make(path, 0, 24*len(cells)), tileStroke
	switch form {
	case none:
		return
	case ball:
		shape, stroke = dots(cells), ballStroke
	case joined:
		shape = fused(cells)
	case square:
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
	if c.lettered {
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
