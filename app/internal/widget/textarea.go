package widget

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
)

// A TextArea holds lines of code or data.
type TextArea struct {
	app.Compo
	ID, Label, Placeholder string
	DescribedBy            string // the id of what is said about the text
	Value                  string
	Invalid                bool
	Numbered               bool // whether its lines have numbers
	Set                    func(text string, keystroke bool)

	// Text longer than Longest never enters Go: it is taken out of the box, and
	// Refuse is called instead. Zero means no limit.
	Longest int
	Refuse  func()

	binding binding
	lines   int // that the gutter numbers
}

// Render implements app.Composer.
func (t *TextArea) Render() app.UI {
	box := app.Textarea().Attr("id", t.ID).Aria("label", t.Label).Attr("placeholder", t.Placeholder).Attr("rows", 1).
		Attr("wrap", "off").Attr("spellcheck", false).Attr("autocapitalize", "off").Attr("autocorrect", "off").Attr("autocomplete", "off").
		Aria("describedby", t.DescribedBy).Aria("invalid", t.Invalid).OnInput(t.onInput)
	if !t.Numbered {
		return app.Div().Class("editor").Body(box)
	}
	return app.Div().Class("editor").Body(app.Raw(`<div class="gutter" aria-hidden="true"><pre></pre></div>`), box)
}

// OnMount implements app.Mounter.
func (t *TextArea) OnMount(ctx app.Context) {
	t.OnUpdate(ctx)
	if t.Numbered {
		browser.Listen(ctx, control(ctx), "scroll", func(app.Event) { follow(ctx) })
	}
}

// OnUpdate implements app.Updater.
func (t *TextArea) OnUpdate(ctx app.Context) {
	t.binding.show(ctx, t.Value)
	if lines := strings.Count(strings.TrimSuffix(t.Value, "\n"), "\n") + 1; t.Numbered && lines != t.lines {
		t.lines = lines
		gutter(ctx).Get("firstChild").Set("textContent", lineNumbers(lines))
		follow(ctx) // a paste scrolls the box before the gutter has grown
	}
}

func gutter(ctx app.Context) app.Value { return ctx.JSSrc().Get("firstChild") }

func follow(ctx app.Context) { gutter(ctx).Set("scrollTop", control(ctx).Get("scrollTop")) }

func lineNumbers(lines int) string {
	const most = 20_000 // more would take the browser seconds to lay out
	var numbers []byte
	for n := range min(lines, most) {
		numbers = append(strconv.AppendInt(numbers, int64(n+1), 10), '\n')
	}
	return string(numbers)
}

func (t *TextArea) onInput(ctx app.Context, e app.Event) {
	if box := ctx.JSSrc(); t.Longest > 0 && box.Get("textLength").Int() > t.Longest {
		box.Set("value", t.Value)
		t.Refuse()
		return
	}
	t.Value = t.binding.read(ctx)
	t.Set(t.Value, isKeystroke(e.Get("inputType").String()))
}

func isKeystroke(inputType string) bool {
	return inputType == "insertText" || inputType == "insertLineBreak" || inputType == "insertCompositionText" ||
		strings.HasPrefix(inputType, "delete")
}
