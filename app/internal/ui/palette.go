package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/words"
)

// The Palette chooses a brush, and undoes what it did.
type Palette struct {
	app.Compo
	Lang             words.Lang
	Puzzle           solver.Puzzle
	Brush            workspace.Brush
	CanUndo, CanRedo bool
	Intents          interface {
		SetBrush(workspace.Brush)
		Undo()
		Redo()
	}
}

// Render implements app.Composer.
func (p *Palette) Render() app.UI {
	spec := p.Puzzle.Spec()
	tools := []app.UI{p.tool(0, pointerTool.With(), widget.Pointer.Render()).Attr("id", "no-brush")}
	for _, symbol := range []byte(spec.Format.Symbols) {
		label, face := eraser.With(), widget.Eraser.Render()
		text := spec.Format.Labels.Of(symbol)
		if symbol != spec.Format.Empty() || spec.Format.Labels != nil {
			label, face = paintWith.With(text), app.Raw(draw.Swatch(spec.Look, symbol, true, solver.Cell{}))
		}
		tools = append(tools, p.tool(symbol, label, face).Attr("data-paint", text))
	}
	return app.Div().Class("palette").Attr("role", "group").Aria("label", thePalette.In(p.Lang)).Attr("data-many", len(tools) > 16).Body(
		app.Div().Class("brushes").Body(tools...),
		app.Div().Class("history").Body(
			&widget.Button{ID: "undo", Label: undo.In(p.Lang), Icon: widget.Undo, IconOnly: true, Key: "Ctrl+Z", Disabled: !p.CanUndo, Do: p.Intents.Undo},
			&widget.Button{ID: "redo", Label: redo.In(p.Lang), Icon: widget.Redo, IconOnly: true, Key: "Ctrl+Y", Disabled: !p.CanRedo, Do: p.Intents.Redo},
		),
	)
}

func (p *Palette) tool(symbol byte, label words.Message, face app.UI) app.HTMLButton {
	inHand := p.Brush.Symbol == symbol && p.Brush.Shape == nil
	return widget.Choice("swatch", int(symbol), inHand, func() { p.Intents.SetBrush(workspace.Brush{Symbol: symbol}) }).
		Aria("label", label.In(p.Lang)).Attr("title", label.In(p.Lang)).Body(face)
}
