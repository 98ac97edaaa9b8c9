package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/words"
)

// typingIn matches the controls that take text, where no shortcut may fire.
const typingIn = "textarea, select, input:not([type=range])"

var arrows = map[string]solver.Cell{"arrowup": {Row: -1}, "arrowdown": {Row: 1}, "arrowleft": {Col: -1}, "arrowright": {Col: 1}}

func (p *Page) listenToKeys() {
	browser.Listen("keydown", func(e app.Event) {
		if _, typing := browser.Within(e, typingIn); typing || e.Get("altKey").Truthy() {
			return
		}
		if do := p.shortcut(e); do != nil {
			e.PreventDefault()
			p.act(do)
		}
	})
}

// keyOf names a key in small letters. Where the layout is not Latin, it goes
// by the key's place, so that Ctrl+Я is Ctrl+Z.
func keyOf(key, code string) string {
	if key != "" && key[0] < 0x80 {
		return strings.ToLower(key)
	}
	switch code {
	case "BracketLeft":
		return "["
	case "BracketRight":
		return "]"
	}
	return strings.ToLower(strings.TrimPrefix(code, "Key"))
}

// shortcut returns what a key does, or nil to leave it to the browser.
func (p *Page) shortcut(e app.Event) func() {
	v, key := p.view, keyOf(e.Get("key").String(), e.Get("code").String())
	_, onSlider := browser.Within(e, "input")
	switch command := e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(); {
	case command && key == "z" && !e.Get("shiftKey").Truthy():
		return v.Undo
	case command && (key == "z" || key == "y"):
		return v.Redo
	case command, v.Position.IsZero(), onSlider && len(key) > 1:
		return nil
	}
	if p.pointer.keyed {
		if do := p.cursorShortcut(key, e.Get("shiftKey").Truthy()); do != nil {
			return do
		}
	}
	_, onControl := browser.Within(e, "button, summary")
	if key == " " && !onControl {
		key = "p"
	}
	return p.plainShortcut(key)
}

func (p *Page) cursorShortcut(key string, shift bool) func() {
	if key == "enter" || key == " " {
		return func() { p.press(p.pointer.cursor) }
	}
	by, ok := arrows[key]
	if !ok {
		return nil
	}
	return func() {
		from := p.pointer.cursor
		if p.moveCursor(by); shift && p.view.Brush.Drags {
			p.view.Paint(from, p.pointer.cursor)
		} else {
			p.view.EndGesture()
		}
	}
}

func (p *Page) plainShortcut(key string) func() {
	v := p.view
	switch key {
	case "arrowleft":
		return func() { v.GoTo(v.CurrentStep() - 1) }
	case "arrowright":
		return func() { v.GoTo(v.CurrentStep() + 1) }
	case "home":
		return func() { v.GoTo(0) }
	case "end":
		return func() { v.GoTo(v.LastStep()) }
	case "p":
		return v.TogglePlay
	case "escape":
		return func() { v.SetBrush(workspace.Brush{}) }
	}
	symbols := v.Position.Format().Symbols
	if nth := strings.Index("0123456789", key); len(key) == 1 && nth >= 0 && nth < len(symbols) {
		return func() { v.SetBrush(workspace.SymbolBrush(symbols[nth])) }
	}
	return p.panel().Shortcut(key)
}

func (p *Page) keysCard() app.UI {
	var rows []app.UI
	for _, row := range []struct {
		keys string
		does *words.Phrase
	}{
		{"← → Home End", keysStep},
		{"P", keysPlay},
		{"1–9, 0, Esc", keysBrush},
		{"Ctrl+Z, Ctrl+Y", keysUndo},
		{"Tab, ←↑↓→, Enter", keysCursor},
		{"Ctrl+V", keysPaste},
		{"R", keysTurn},
		{"H, [, ]", keysGame},
	} {
		rows = append(rows, app.Dt().Text(row.keys), app.Dd().Text(p.view.Say(row.does)))
	}
	return p.view.Fold("keys", theKeys, app.Dl().Body(rows...))
}
