package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/library"
	"boardlab/app/internal/widget"
	"boardlab/solver/words"
)

// The LibraryCard is "My boards".
type LibraryCard struct {
	app.Compo
	Lang     words.Lang
	Empty    bool
	Exporter interface{ SaveLibrary() }
	Importer interface{ OpenLibrary(files app.Value) }
}

// Render implements app.Composer.
func (c *LibraryCard) Render() app.UI {
	about := libraryAbout
	if c.Empty {
		about = libraryEmpty
	}
	return app.Section().Class("group").Body(
		app.Div().Class("title-row").Body(
			app.H2().Text(myBoards.In(c.Lang)),
			&widget.Button{ID: "save-boards", Label: saveAll.In(c.Lang), Icon: widget.Save, Once: true, Do: c.Exporter.SaveLibrary},
			&widget.Button{ID: "load-boards", Label: loadLibrary.In(c.Lang), Icon: widget.Open, Do: func() { chooseFile("boards-file") }},
			fileInput("boards-file", func(files app.Value) { c.Importer.OpenLibrary(files) }),
		),
		widget.Aside(about.In(c.Lang)),
	)
}

// Deleted offers to take back the last deletion.
type Deleted struct {
	app.Compo
	Lang    words.Lang
	ID      string         // of the button
	Entry   *library.Entry // nil if there is none
	Intents interface{ Undelete() }
}

// Render implements app.Composer.
func (d *Deleted) Render() app.UI {
	box := app.Div().Class("deleted").Attr("role", "status")
	if d.Entry == nil {
		return box
	}
	return box.Body(
		app.P().Text(entryDeleted.With(entryName(d.Entry, d.Lang)).In(d.Lang)),
		&widget.Button{ID: d.ID, Label: undo.In(d.Lang), Icon: widget.Undo, Do: d.Intents.Undelete},
	)
}
