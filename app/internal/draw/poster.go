package draw

import (
	"fmt"
	"html"
	"strings"
	"unicode/utf8"

	"boardlab/solver"
	"boardlab/solver/words"
)

const (
	margin     = 20
	lineHeight = 24
	letterGap  = 10  // a generous width for one character of a caption
	narrowest  = 440 // that still holds a caption in a few lines
)

// A Poster is a picture of a frame with its caption, complete in itself.
type Poster struct {
	SVG           string
	Width, Height int
}

// Posters draws frames of one board, all in one size so that they can be
// shown in turn. The title, which may be empty, comes before each caption.
func Posters(frames []solver.Frame, title string, lang words.Lang) []Poster {
	g := frames[0].Grid
	inner := max(g.Cols()*unit, narrowest)
	heading := wrap(words.Printable(title), inner/letterGap)
	captions, lines := make([][]string, len(frames)), 0
	for i, frame := range frames {
		captions[i] = wrap(frame.Caption.In(lang), inner/letterGap)
		lines = max(lines, len(captions[i]))
	}
	top := margin + g.Rows()*unit + margin/2
	width, height := inner+2*margin, top+(len(heading)+lines)*lineHeight+margin

	posters := make([]Poster, len(frames))
	for i, frame := range frames {
		var c canvas
		c.open(width, height, fmt.Sprintf(`width="%d" height="%d"`, width, height))
		c.printf(`<rect width="%d" height="%d" fill="#fff"/>`, width, height)
		c.printf(`<g transform="translate(%d %d)">`, (width-g.Cols()*unit)/2, margin)
		c.frame(frame, 0)
		c.printf(`<rect width="%d" height="%d" fill="none" stroke="#c9c5b8"/></g>`, g.Cols()*unit, g.Rows()*unit)
		c.paragraph(heading, width/2, top, 700)
		c.paragraph(captions[i], width/2, top+len(heading)*lineHeight, 400)
		posters[i] = Poster{c.close(), width, height}
	}
	return posters
}

func (c *canvas) paragraph(lines []string, x, top, weight int) {
	for i, line := range lines {
		c.printf(`<text x="%d" y="%d" text-anchor="middle" font-size="17" font-weight="%d" fill="%s">%s</text>`,
			x, top+(i+1)*lineHeight, weight, ink, html.EscapeString(line))
	}
}

// wrap breaks text at spaces into lines of about width characters.
func wrap(text string, width int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+word) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
