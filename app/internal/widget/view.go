// Package widget is the page's controls, shared by the frame and the panels.
package widget

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/workspace"
	"boardlab/solver/words"
)

// A View is a workspace as it is being rendered.
//
// It keeps what each control does in tables that every render writes anew, and
// one handler at the root looks there. go-app's own handlers would go stale:
// it takes two closures of the same code for the same handler.
type View struct {
	*workspace.Workspace
	Lang words.Lang

	actions []func()
	fields  map[string]field // by element id
	editing string           // the field that has a half-typed value
}

type field struct {
	value string
	live  bool // whether it acts on every input, or only once that is complete
	set   func(string)
}

// Begin starts a render.
func (v *View) Begin() { v.actions, v.fields = v.actions[:0], map[string]field{} }

// Say returns a phrase in the reader's language.
func (v *View) Say(phrase *words.Phrase, args ...any) string { return phrase.With(args...).In(v.Lang) }

func (v *View) action(do func()) string {
	v.actions = append(v.actions, do)
	return strconv.Itoa(len(v.actions) - 1)
}

// Click does what the button under a click does.
func (v *View) Click(e app.Event) {
	if button, ok := browser.Within(e, "[data-action]"); ok {
		if i, err := strconv.Atoi(button.Get("dataset").Get("action").String()); err == nil && i < len(v.actions) {
			v.actions[i]()
		}
	}
}

// Input passes on an "input" or a "change" event of a field.
func (v *View) Input(e app.Event) {
	target := e.Get("target")
	id := target.Get("id").String()
	f, ok := v.fields[id]
	switch complete := e.Get("type").String() == "change"; {
	case !ok:
	case f.live || complete:
		value := target.Get("value").String()
		if v.editing = ""; value != f.value {
			v.fields[id] = field{value, f.live, f.set}
			f.set(value)
		}
	default:
		v.editing = id
	}
}

// Sync gives the rendered fields their values. go-app would trim them, and
// could set a slider's value before its range.
func (v *View) Sync() {
	for id, f := range v.fields {
		element := app.Window().GetElementByID(id)
		if !element.Truthy() || id == v.editing && element.Call("matches", ":focus").Bool() {
			continue
		}
		if element.Get("value").String() != f.value {
			element.Set("value", f.value)
		}
	}
}
