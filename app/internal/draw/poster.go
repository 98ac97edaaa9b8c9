package draw

import (
	"fmt"
	"html"
	"strconv"

	"boardlab/solver/words"
)

const (
	margin     = 24
	ruler      = 22 // the room for the numbers of rows and columns
	lineHeight = 24
	textSize   = 17
	narrowest  = 380 // of a figure that still holds its caption in a few lines
	quiet      = "#5d6272"
)

// A Poster is a picture of one step, complete in itself.
type Poster struct {
	SVG           string
	Width, Height int
}

// Posters draws steps of one replay, all in one size so that they can be shown
// in turn. A step is its figures, side by side. The title may be empty.
func Posters(steps [][]Figure, title string, lang words.Lang) []Poster {
	g := steps[0][0].Frame.Grid
	column, columns := max(g.Cols()*unit+2*ruler, narrowest), 1
	var headingLines, captionLines int
	for _, figures := range steps {
		columns = max(columns, len(figures))
		for _, f := range figures {
			headingLines = max(headingLines, len(wrap(f.headline(lang), column)))
			captionLines = max(captionLines, len(wrap(f.Frame.Caption.In(lang), column)))
		}
	}
	width := margin + columns*(column+margin)
	titleLines := wrap(words.Printable(title), width-2*margin)
	headingTop := margin/2 + len(titleLines)*lineHeight + min(len(titleLines), 1)*margin/2
	boardTop := headingTop + headingLines*lineHeight + margin/4 + ruler
	captionTop := boardTop + g.Rows()*unit + margin/4
	height := captionTop + captionLines*lineHeight + margin

	posters := make([]Poster, len(steps))
	for i, figures := range steps {
		var c canvas
		c.open(width, height, fmt.Sprintf(`width="%d" height="%d"`, width, height))
		c.printf(`<rect width="%d" height="%d" fill="#fff"/>`, width, height)
		c.paragraph(titleLines, width/2, margin/2, 700, ink)
		for j, f := range figures {
			middle := margin + j*(column+margin) + column/2
			c.paragraph(wrap(f.headline(lang), column), middle, headingTop, 600, ink)
			c.ruledBoard(f, middle-g.Cols()*unit/2, boardTop)
			colour := ink
			if f.Failed {
				colour = alarm
			}
			c.paragraph(wrap(f.Frame.Caption.In(lang), column), middle, captionTop, 400, colour)
		}
		posters[i] = Poster{c.close(), width, height}
	}
	return posters
}

// headline is the heading with the total.
func (f Figure) headline(lang words.Lang) string {
	if f.Look.Total == nil {
		return f.Heading.In(lang)
	}
	return f.Heading.In(lang) + " · " + f.Look.Total.In(lang) + "\u00a0" + strconv.Itoa(f.Frame.Total)
}

func (c *canvas) ruledBoard(f Figure, left, top int) {
	g := f.Frame.Grid
	f.Travel = 0
	c.printf(`<g transform="translate(%d %d)">`, left, top)
	c.board(f)
	c.printf(`<rect width="%d" height="%d" fill="none" stroke="#c9c5b8"/>`, g.Cols()*unit, g.Rows()*unit)
	c.printf(`<g text-anchor="middle" font-size="13" fill="%s">`, quiet)
	const number = `<text x="%d" y="%d">%d</text>`
	for col := range g.Cols() {
		c.printf(number, col*unit+unit/2, -ruler/3, f.Look.FirstColumn+col)
	}
	for row := range f.NumberedRows() {
		c.printf(number, -ruler/2, row*unit+unit/2+5, row+1)
	}
	c.WriteString("</g></g>")
}

func (c *canvas) paragraph(lines []string, x, top, weight int, colour string) {
	for i, line := range lines {
		c.printf(`<text x="%d" y="%d" text-anchor="middle" font-size="%d" font-weight="%d" fill="%s">%s</text>`,
			x, top+(i+1)*lineHeight, textSize, weight, colour, html.EscapeString(line))
	}
}
