package widget

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/solver"
	"boardlab/solver/words"
)

// A Button describes a button with a label, an icon or both.
type Button struct {
	ID       string
	Label    *words.Phrase
	Icon     Icon
	IconOnly bool   // whether the label is only a tooltip, and for screen readers
	Key      string // its shortcut, for the tooltip
	Primary  bool
	Disabled bool
	Do       func()
}

// Button renders a button.
func (v *View) Button(b Button) app.HTMLButton {
	label := v.Say(b.Label)
	button := v.Pressable("button", b.Do).Disabled(b.Disabled)
	if b.ID != "" {
		button.Attr("id", b.ID)
	}
	if b.Primary {
		button.Class("primary")
	}
	if b.Key != "" {
		button.Attr("title", label+" ("+b.Key+")")
	} else if b.IconOnly {
		button.Attr("title", label)
	}
	if b.IconOnly {
		return button.Class("icon-only").Aria("label", label).Body(b.Icon.Render())
	}
	return button.Body(b.Icon.Render(), app.Span().Text(label))
}

// Pressable renders a bare button, for the caller to fill.
func (v *View) Pressable(class string, do func()) app.HTMLButton {
	return app.Button().Class(class).Attr("data-action", v.action(do))
}

// Number renders a labelled field that acts once a whole number is complete.
func (v *View) Number(id string, label *words.Phrase, value int, allowed solver.Range, set func(int)) app.UI {
	v.fields[id] = field{strconv.Itoa(value), false, whenNumber(set)}
	return v.labelled(label, app.Input().Attr("id", id).Attr("type", "number").Min(allowed.Min).Max(allowed.Max))
}

// Slider renders a slider from 0 to last.
func (v *View) Slider(id string, label *words.Phrase, value, last int, set func(int)) app.HTMLInput {
	v.fields[id] = field{strconv.Itoa(value), true, whenNumber(set)}
	return app.Input().Attr("id", id).Attr("type", "range").Min(0).Max(last).Disabled(last == 0).Aria("label", v.Say(label))
}

// Select renders a labelled list. With chosen below 0 it shows only a prompt,
// and is a menu of commands.
func (v *View) Select(id string, label *words.Phrase, options []string, chosen int, set func(int)) app.UI {
	v.fields[id] = field{strconv.Itoa(chosen), true, whenNumber(set)}
	items := make([]app.UI, 0, len(options)+1)
	if chosen < 0 {
		items = append(items, app.Option().Value(chosen).Hidden(true).Text(v.Say(choose)))
	}
	for i, option := range options {
		items = append(items, app.Option().Value(i).Text(option))
	}
	return v.labelled(label, app.Select().Attr("id", id).Body(items...))
}

// TextField renders a labelled line of text.
func (v *View) TextField(id string, label *words.Phrase, value string, longest int, set func(string)) app.UI {
	v.fields[id] = field{value, true, set}
	return v.labelled(label, app.Input().Attr("id", id).Attr("type", "text").MaxLength(longest).Attr("autocomplete", "off"))
}

func (v *View) labelled(label *words.Phrase, control app.UI) app.UI {
	return app.Label().Class("field").Body(app.Span().Text(v.Say(label)), control)
}

func whenNumber(set func(int)) func(string) {
	return func(text string) {
		if n, err := strconv.Atoi(text); err == nil {
			set(n)
		}
	}
}

// Box renders a titled card.
func (v *View) Box(title *words.Phrase, body ...app.UI) app.HTMLSection {
	return app.Section().Class("card").Body(append([]app.UI{app.H2().Text(v.Say(title))}, body...)...)
}

// Fold renders a card that opens on demand.
func (v *View) Fold(id string, title *words.Phrase, body ...app.UI) app.UI {
	return app.Details().Class("card").Attr("id", id).Body(
		app.Summary().Body(app.H2().Text(v.Say(title))),
		app.Div().Class("stack").Body(body...),
	)
}

// Aside renders a line of quiet explanation.
func (v *View) Aside(phrase *words.Phrase, args ...any) app.UI {
	return app.P().Class("aside").Text(v.Say(phrase, args...))
}

// Row lays controls side by side.
func Row(controls ...app.UI) app.HTMLDiv { return app.Div().Class("row").Body(controls...) }

// Slot holds things that come and go. go-app matches children by their place,
// so without it their coming would rebuild the controls after them.
func Slot(content ...app.UI) app.HTMLDiv { return app.Div().Class("slot").Body(content...) }

var choose = &words.Phrase{En: "Choose…", Ru: "Выберите…"}
