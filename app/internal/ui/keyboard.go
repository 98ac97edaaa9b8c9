package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/panels"
	"boardlab/app/internal/workspace"
)

// typingIn matches the controls that take text, where no shortcut may fire.
const typingIn = "textarea, code-editor, input:not([type=range])"

// keyboard is the shortcuts that work anywhere on the page.
type keyboard struct {
	workspace *workspace.Workspace
	panels    panels.Set
}

func (k keyboard) listen(ctx app.Context) {
	browser.Listen(ctx, app.Window(), "keydown", func(e app.Event) {
		if e.Get("defaultPrevented").Bool() || e.Get("altKey").Truthy() {
			return
		}
		if do := k.shortcut(e); do != nil {
			e.PreventDefault()
			ctx.Emit(do)
		}
	})
}

// keyOf names a key in small letters. Where the layout is not Latin, it goes
// by the key's place, so that Ctrl+Я is Ctrl+Z.
func keyOf(e app.Event) string {
	if key := e.Get("key").String(); key != "" && key[0] < 0x80 {
		return strings.ToLower(key)
	}
	switch code := e.Get("code").String(); code {
	case "BracketLeft":
		return "["
	case "BracketRight":
		return "]"
	default:
		return strings.ToLower(strings.TrimPrefix(code, "Key"))
	}
}

// shortcut returns what a key does, or nil to leave it to the browser.
func (k keyboard) shortcut(e app.Event) func() {
	key, inBox := keyOf(e), browser.Within(e, "#"+inputBox)
	switch command := e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(); {
	case browser.Within(e, typingIn) && (!inBox || !command):
		if inBox && strings.HasPrefix(key, "arrow") {
			k.workspace.EndGesture() // typing elsewhere is another step of undo
		}
		return nil
	case command && key == "z" && !e.Get("shiftKey").Truthy():
		if browser.Within(e, ".stack:has(> .deleted:not(:empty))") { // a list that offers to undo a deletion
			return k.workspace.Library().Undelete
		}
		return k.workspace.Undo
	case command && (key == "z" || key == "y"):
		return k.workspace.Redo
	case command,
		browser.Within(e, "input") && len(key) > 1 && key != "escape", // a slider has its own arrows
		browser.Within(e, "select") && key != "arrowleft" && key != "arrowright",
		browser.Within(e, "button") && key == " ":
		return nil
	}
	return k.plainShortcut(key)
}

func (k keyboard) plainShortcut(key string) func() {
	w := k.workspace
	v := w.View()
	if v.Position.IsZero() {
		return nil
	}
	switch key {
	case "arrowleft":
		return func() { w.StepBy(-1) }
	case "arrowright":
		return func() { w.StepBy(1) }
	case "home":
		return func() { w.GoTo(0) }
	case "end":
		return func() { w.GoTo(v.LastStep) }
	case "p", " ":
		return w.TogglePlay
	case "escape":
		return func() { w.SetBrush(workspace.Brush{}) }
	}
	symbols := v.Position.Format().Symbols
	if nth := strings.Index("0123456789", key); len(key) == 1 && nth >= 0 && nth < len(symbols) {
		return func() { w.SetBrush(workspace.Brush{Symbol: symbols[nth]}) }
	}
	return k.panels.For(v).Shortcut(key)
}
