package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/widget"
)

// A mirror is the parts of the document that are set by hand, as last set.
// go-app trims a text area's text, and the Content-Security-Policy forbids
// the style attributes that it writes.
type mirror struct {
	input, myOutput string
	lang, title     string
	rows, cols      string
}

func (m *mirror) update(v *widget.View) {
	root := browser.Document().Get("documentElement")
	setValue := func(id, text string) { app.Window().GetElementByID(id).Set("value", text) }
	if differs(&m.input, v.Text()) {
		setValue("judge-input", m.input)
	}
	if differs(&m.myOutput, v.MyOutput) {
		setValue("my-output", m.myOutput)
	}
	if differs(&m.lang, string(v.Lang)) {
		root.Set("lang", m.lang)
	}
	name := v.Title
	if name == "" {
		name = v.Say(v.Puzzle().Spec().Title)
	}
	if differs(&m.title, name+" · Boardlab") {
		browser.Document().Set("title", m.title)
	}
	if g := v.Position.Grid; g.Rows() > 0 {
		if differs(&m.rows, strconv.Itoa(g.Rows())) {
			root.Get("style").Call("setProperty", "--rows", m.rows)
		}
		if differs(&m.cols, strconv.Itoa(g.Cols())) {
			root.Get("style").Call("setProperty", "--cols", m.cols)
		}
	}
}

// differs stores a value, and reports whether it is new.
func differs(known *string, value string) bool {
	changed := *known != value
	*known = value
	return changed
}
