package widget

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Replace pastes a JavaScript string over all of a text area's text.
func Replace(id string, text app.Value) {
	box := app.Window().GetElementByID(id)
	box.Set("scrollTop", 0) // afterwards, it would force a layout
	box.Set("value", text)
	box.Call("dispatchEvent", app.Window().Get("InputEvent").New("input", map[string]any{"inputType": "insertFromPaste", "bubbles": true}))
}

// SelectAll focuses a text area, and selects its text.
func SelectAll(id string) {
	box := app.Window().GetElementByID(id)
	box.Call("focus")
	box.Call("select")
}

// SelectPlace focuses a text area, and selects the number or the symbol at a line and a column,
// both from 1. Column 0 selects the whole line.
func SelectPlace(id string, line, column int) {
	box := app.Window().GetElementByID(id)
	lines := strings.Split(box.Get("value").String(), "\n")
	line = min(line, len(lines))
	start, end := span([]rune(lines[line-1]), column)
	before := len(utf16.Encode([]rune(strings.Join(lines[:line-1], "\n")))) + min(line-1, 1)
	box.Call("focus")
	box.Call("setSelectionRange", before+start, before+end)
	lineHeight := box.Get("scrollHeight").Float() / float64(len(lines))
	box.Set("scrollTop", (float64(line)-0.5)*lineHeight-box.Get("clientHeight").Float()/2)
}

// span returns what stands at a column of a line, in JavaScript's units: a whole
// number, or else one symbol, as its neighbours may be good cells.
func span(line []rune, column int) (start, end int) {
	const longestNumber = 9 // ten digits are a row of Mooyo
	start, end = 0, len(line)
	if 0 < column && column <= len(line) {
		start, end = column-1, column
		word, _, _ := strings.Cut(strings.ReplaceAll(string(line[start:]), "\t", " "), " ")
		startsWord := start == 0 || unicode.IsSpace(line[start-1])
		if _, err := strconv.Atoi(word); err == nil && startsWord && len(word) <= longestNumber {
			end = start + len(word)
		}
	} else if column > len(line) {
		start = end // something is missing there
	}
	return len(utf16.Encode(line[:start])), len(utf16.Encode(line[:end]))
}
