package ui

import (
	"path"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/workspace"
	"boardlab/solver/own"
)

// OpenHelper is OpenFiles for one of the own problem's programs.
func (im *importer) OpenHelper(role own.Role, files app.Value) {
	im.openForOwn(files, func(text string) { im.programs.SetHelper(role, text) })
}

// OpenHeader is OpenFiles for a header.
func (im *importer) OpenHeader(files app.Value) {
	if files.Length() > 0 {
		name := files.Index(0).Get("name").String()
		im.openForOwn(files, func(text string) { im.programs.SetHeader(name, text) })
	}
}

func (im *importer) openForOwn(files app.Value, to func(string)) {
	im.open(files, func(text string) {
		im.workspace.Choose(workspace.Own)
		to(text)
	})
}

// dropOnOwn takes a file that is dropped on a helper's box, or that is a header.
func (im *importer) dropOnOwn(e app.Event, files app.Value) (taken bool) {
	if im.workspace.Puzzle() != workspace.Own || files.Length() == 0 {
		return false
	}
	if extension := path.Ext(files.Index(0).Get("name").String()); extension == ".h" || extension == ".hpp" {
		im.OpenHeader(files)
		return true
	}
	for _, role := range own.Roles[1:] {
		if browser.Within(e, "#"+string(role)) {
			im.OpenHelper(role, files)
			return true
		}
	}
	return false
}
