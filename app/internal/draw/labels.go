package draw

import (
	"cmp"
	"html"
	"strconv"
	"unicode/utf8"

	"boardlab/solver"
)

// wall is the colour of "#" in a user's own problem.
const wall colour = 0x4a5068

// colourOf returns 0 for a symbol that has no tile.
func (c *canvas) colourOf(symbol byte) colour {
	if c.texts == nil || symbol == 0 {
		return colourOf(symbol)
	}
	label := c.texts.Of(symbol)
	n, err := strconv.Atoi(label)
	switch {
	case label == "." || label == "0":
		return 0
	case label == "#" || label == "-1":
		return wall
	case err == nil && len(label) > 1:
		return letterColours[uint(n)%uint(len(letterColours))]
	}
	r, _ := utf8.DecodeRuneInString(label)
	return cmp.Or(colourOf(byte(min(r, utf8.RuneSelf))), letterColours[int(r)%len(letterColours)])
}

// labelled writes a label of any length on each of some cells.
func (c *canvas) labelled(label string, cells []solver.Cell, attributes string) {
	size := min(23, 48/utf8.RuneCountInString(label))
	c.printf(`<g text-anchor="middle" font-weight="700" font-size="%d" %s>`, size, attributes)
	for _, cell := range cells {
		x, y := centre(cell)
		c.printf(`<text x="%d" y="%d">%s</text>`, x, y+size/3, html.EscapeString(label))
	}
	c.WriteString("</g>")
}
