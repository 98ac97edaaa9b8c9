// Package draw turns a frame into SVG, for the screen and for export alike. It
// knows no rules: a symbol decides a cell's colour, and a Look its shape.
//
// Colours are attributes, so a drawing stands on its own; the page's style
// sheet overrides some of them by class for its dark theme. A drawing has a
// path per colour, not an element per cell, which keeps large boards quick.
package draw

import (
	"fmt"
	"strconv"
	"strings"

	"boardlab/solver"
)

// unit is the side of a cell, in the drawing's own coordinates.
const unit = 40

// The light theme.
const (
	paper  = "#fdfcf9"
	rule   = "#e4e1d8"
	ink    = "#1d2130"
	accent = "#3b5bdb"
	alarm  = "#e11d48"
	amber  = "#e08600"
	font   = `font-family="system-ui,'Segoe UI',Roboto,Arial,sans-serif"`
)

// Board draws a figure so that it covers exactly the grid.
func Board(f Figure) string {
	const bytesPerCell = 32
	var c canvas
	c.Grow(bytesPerCell * len(f.Frame.Grid.Symbols()))
	c.open(f.Frame.Grid.Cols()*unit, f.Frame.Grid.Rows()*unit, `aria-hidden="true"`)
	c.board(f)
	return c.close()
}

// Thumbnail draws a grid with no detail, to be shown small.
func Thumbnail(g solver.Grid, look solver.Look) string {
	c := canvas{shape: look.Tiles, texts: look.Labels}
	c.open(g.Cols()*unit, g.Rows()*unit, `aria-hidden="true"`)
	c.background(g)
	c.resting(solver.Frame{Grid: g}, solver.Grid{})
	return c.close()
}

// Overlay draws marks alone, to lie over the Board of the same grid.
func Overlay(g solver.Grid, marks []solver.Mark) string {
	var c canvas
	c.open(g.Cols()*unit, g.Rows()*unit, `aria-hidden="true"`)
	c.marks(marks)
	return c.close()
}

// Swatch draws some cells of one symbol with no board behind them, as an icon.
func Swatch(look solver.Look, symbol byte, lettered bool, cells ...solver.Cell) string {
	var size solver.Cell
	for _, cell := range cells {
		size = solver.Cell{Row: max(size.Row, cell.Row+1), Col: max(size.Col, cell.Col+1)}
	}
	c := canvas{shape: look.Tiles, texts: look.Labels, shaded: lettered, lettered: lettered}
	c.open(size.Col*unit, size.Row*unit, fmt.Sprintf(`aria-hidden="true" width="%dem" height="%dem"`, size.Col, size.Row))
	c.tiles(symbol, symbol, cells)
	return c.close()
}

// A canvas is an SVG document being written.
type canvas struct {
	strings.Builder
	shape    solver.Tiles
	texts    solver.Labels
	shaded   bool // whether tiles have a darker lower edge
	lettered bool // whether they show their symbols
}

func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(c, format, args...) }

func (c *canvas) open(width, height int, attributes string) {
	c.printf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" %s %s `+
		`stroke-linejoin="round" stroke-linecap="round">`, width, height, attributes, font)
}

func (c *canvas) close() string {
	c.WriteString("</svg>")
	return c.String()
}

func (c *canvas) board(f Figure) {
	// On larger boards these details are too small to see, and slow to draw.
	const mostShadedSide, mostLetteredSide = 16, 50
	frame, g := f.Frame, f.Frame.Grid
	side := max(g.Rows(), g.Cols())
	c.shape, c.shaded, c.lettered = f.Look.Tiles, side <= mostShadedSide, side <= mostLetteredSide || f.Scrolls()

	c.texts = f.Look.Labels

	c.background(g)
	c.underlays(frame.Marks)
	c.resting(frame, f.Tints)
	c.movers(frame.Movers, f.Travel)
	c.labels(frame.Marks)
	c.dim(g, frame.Spotlight)
	c.marks(frame.Marks)
}

func (c *canvas) background(g solver.Grid) {
	width, height := g.Cols()*unit, g.Rows()*unit
	c.printf(`<rect class="paper" width="%d" height="%d" fill="%s"/>`, width, height, paper)
	var lines path
	for col := 1; col < g.Cols(); col++ {
		lines = lines.move(col*unit, 0).by('v', height)
	}
	for row := 1; row < g.Rows(); row++ {
		lines = lines.move(0, row*unit).by('h', width)
	}
	c.printf(`<path class="rule" d="%s" stroke="%s" stroke-width="1.2"/>`, lines, rule)
}

// dim veils everything but the lit cells.
func (c *canvas) dim(g solver.Grid, lit []solver.Cell) {
	if len(lit) == 0 {
		return
	}
	veil := squares(lit).box(0, 0, g.Cols()*unit, g.Rows()*unit)
	c.printf(`<path class="paper" d="%s" fill="%s" fill-rule="evenodd" opacity=".62"/>`, veil, paper)
}

// A path is SVG path data.
type path []byte

func (p path) by(command byte, n int) path {
	return strconv.AppendInt(append(p, command), int64(n), 10)
}

func (p path) move(x, y int) path { return p.by('M', x).by(' ', y) }

func (p path) box(x, y, width, height int) path {
	return append(p.move(x, y).by('h', width).by('v', height).by('h', -width), 'z')
}

// dot is a stroke of no length, which a round cap makes a disc.
func (p path) dot(x, y int) path { return p.move(x, y).by('h', 0) }

func centre(cell solver.Cell) (x, y int) { return cell.Col*unit + unit/2, cell.Row*unit + unit/2 }
