package widget

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Part renders a piece of the page again only when the language or one of its
// inputs has changed. Most of the page is the same from step to step, and
// building and comparing it would take most of a frame.
//
// The name is unique on the page. The inputs are all that render reads.
func (v *View) Part(name string, render func() app.UI, inputs ...any) app.UI {
	v.parts[name] = render
	return &part{Name: name, Inputs: append(inputs, v.Lang), view: v}
}

// go-app renders a component again when an exported field differs.
type part struct {
	app.Compo
	Name   string
	Inputs []any
	view   *View
}

func (p *part) Render() app.UI {
	p.view.Begin(p.Name)
	return p.view.parts[p.Name]()
}
