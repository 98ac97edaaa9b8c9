package widget

import (
	"encoding/json"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A CodeEditor holds source code. Its element is defined in web/boot/code.js.
type CodeEditor struct {
	app.Compo
	ID       string
	Document string // names the text; each has its own undo
	Value    string
	Settings CodeSettings
	Set      func(text string)
	Refuse   func() // is called in place of Set for a text over Settings.Longest

	binding binding
	opened  string // the Document that the element shows
}

// CodeSettings is all that an editor shows besides the text.
type CodeSettings struct {
	Language    string            `json:"language"`
	Label       string            `json:"label"`
	Placeholder string            `json:"placeholder"`
	Description string            `json:"description"` // for screen readers
	Longest     int               `json:"longest"`
	Phrases     map[string]string `json:"phrases"` // CodeMirror's own, by their English
	Remarks     []Remark          `json:"remarks"`
	Lit         []int             `json:"lit"` // lines, from 1; the first is scrolled to
}

// A Remark stands in the gutter.
type Remark struct {
	Line     int    `json:"line"`
	Text     string `json:"text"`
	Severity string `json:"severity"` // "error" or "warning"
}

// Render implements app.Composer.
func (c *CodeEditor) Render() app.UI {
	return app.Div().Class("editor").Body(
		app.Elem("code-editor").Attr("id", c.ID).OnInput(c.onInput).On("oversized", func(app.Context, app.Event) { c.Refuse() }),
	)
}

// OnMount implements app.Mounter.
func (c *CodeEditor) OnMount(ctx app.Context) { c.OnUpdate(ctx) }

// OnUpdate implements app.Updater.
func (c *CodeEditor) OnUpdate(ctx app.Context) {
	if c.opened != c.Document {
		c.opened, c.binding = c.Document, binding{agreed: c.Value, bound: true}
		control(ctx).Call("open", c.Document, c.Value)
	}
	c.binding.show(ctx, c.Value)
	settings, _ := json.Marshal(c.Settings) // it has only strings and numbers
	control(ctx).Call("configure", string(settings))
}

func (c *CodeEditor) onInput(ctx app.Context, _ app.Event) {
	c.Value = c.binding.read(ctx)
	c.Set(c.Value)
}

// SelectLine focuses a CodeEditor, and selects a line, from 1.
func SelectLine(id string, line int) { app.Window().GetElementByID(id).Call("selectLine", line) }
