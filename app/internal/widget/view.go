// Package widget is the page's controls, shared by the frame and the panels.
package widget

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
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

	puzzle  solver.Puzzle // of the position last rendered, if there was one
	parts   map[string]func() app.UI
	part    string              // the one being rendered
	actions map[string][]func() // by part
	fields  map[string]field    // by element id
}

// NewView returns a view that has yet to be given its workspace.
func NewView(lang words.Lang) *View {
	return &View{Lang: lang, parts: map[string]func() app.UI{}, actions: map[string][]func(){}, fields: map[string]field{}}
}

type field struct {
	value string
	live  bool // whether it acts on every input, or only once that is complete
	set   func(string)
}

// Begin starts the render of the page or of a Part. They never overlap, as
// go-app renders a part after whatever holds it.
func (v *View) Begin(part string) {
	v.puzzle, v.part, v.actions[part] = v.Position.Puzzle, part, v.actions[part][:0]
}

// stale reports whether the controls on screen are still another puzzle's, as
// they are for up to a frame after a change. They must not act then.
func (v *View) stale() bool { return v.puzzle != v.Position.Puzzle }

// Say returns a phrase in the reader's language.
func (v *View) Say(phrase *words.Phrase, args ...any) string { return phrase.With(args...).In(v.Lang) }

func (v *View) action(do func()) string {
	v.actions[v.part] = append(v.actions[v.part], do)
	return v.part + " " + strconv.Itoa(len(v.actions[v.part])-1)
}

// Click does what the button under a click does.
func (v *View) Click(e app.Event) {
	if button, ok := browser.Within(e, "[data-action]"); ok && !v.stale() {
		part, index, _ := strings.Cut(button.Get("dataset").Get("action").String(), " ")
		if i, err := strconv.Atoi(index); err == nil && i < len(v.actions[part]) {
			v.actions[part][i]()
		}
	}
}

// agreed names the property in which an element keeps the last value that it
// and the workspace had in common. Going by that, and not by what the element
// holds now, Sync never overwrites what the user is entering.
const agreed = "boardlabAgreed"

// Input passes on an "input" or a "change" event of a field.
func (v *View) Input(e app.Event) {
	element := e.Get("target")
	id := element.Get("id").String()
	f, ok := v.fields[id]
	if !ok || v.stale() || !f.live && e.Get("type").String() != "change" {
		return
	}
	value := element.Get("value").String()
	element.Set(agreed, id+"="+value)
	if value != f.value {
		v.fields[id] = field{value, f.live, f.set}
		f.set(value)
	}
}

// Sync gives the rendered fields their values. go-app would trim them, and
// could set a slider's value before its range.
func (v *View) Sync() {
	for id, f := range v.fields {
		element := app.Window().GetElementByID(id)
		if !element.Truthy() {
			delete(v.fields, id)
		} else if want := id + "=" + f.value; element.Get(agreed).String() != want {
			element.Set("value", f.value)
			element.Set(agreed, want)
		}
	}
}
