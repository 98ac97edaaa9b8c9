package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/widget"
	"boardlab/solver/words"
)

// The StorageWarning stays for as long as the browser refuses to store the user's work.
type StorageWarning struct {
	app.Compo
	Lang     words.Lang
	Failing  bool
	Exporter interface{ SaveLibrary() }
}

// Render implements app.Composer.
func (w *StorageWarning) Render() app.UI {
	box := app.Div().ID("storage-warning").Attr("role", "alert")
	if !w.Failing {
		return box
	}
	return box.Body(
		app.P().Text(cannotSave.In(w.Lang)),
		&widget.Button{Label: saveLibrary.In(w.Lang), Icon: widget.Save, Once: true, Do: w.Exporter.SaveLibrary},
	)
}
