package widget

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// A binding gives a form control its value after each render. go-app's own
// attribute would trim the text, and could set a slider's value before its range.
//
// It goes by the last value that the control and the component had in common,
// not by what the control holds now, so it never overwrites what the user is
// entering. A handler also stores what it reads in the component's Value: if
// the parent then renders another, such as the nearest allowed, that is a change.
type binding struct {
	agreed string
	bound  bool
}

func control(ctx app.Context) app.Value {
	return ctx.JSSrc().Call("querySelector", "input, select, textarea, code-editor")
}

func (b *binding) show(ctx app.Context, value string) {
	if !b.bound || value != b.agreed {
		b.agreed, b.bound = value, true
		control(ctx).Set("value", value)
	}
}

// read returns the value of the control that an event came from.
func (b *binding) read(ctx app.Context) string {
	b.agreed = ctx.JSSrc().Get("value").String()
	return b.agreed
}

func labelled(label string, control app.UI) app.HTMLLabel {
	return app.Label().Class("field").Body(app.Span().Text(label), control)
}
