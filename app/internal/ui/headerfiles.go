package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/solver/words"
)

// The HeaderFiles are those that the own problem's C and C++ may include.
type HeaderFiles struct {
	app.Compo
	Lang     words.Lang
	Names    []string
	Intents  interface{ SetHeader(name, text string) }
	Importer interface{ OpenHeader(files app.Value) }
}

// Render implements app.Composer.
func (h *HeaderFiles) Render() app.UI {
	controls := []app.UI{
		&widget.Button{ID: "add-header", Label: addHeader.In(h.Lang), Icon: widget.Open, Do: func() { chooseFile("header-file") }},
		fileInput("header-file", func(files app.Value) { h.Importer.OpenHeader(files) }),
	}
	for _, name := range h.Names {
		controls = append(controls, &widget.Button{Label: removeHeader.With(name).In(h.Lang), Icon: widget.Bin, Do: func() { h.Intents.SetHeader(name, "") }})
	}
	return widget.Row(controls...).ID("headers")
}
