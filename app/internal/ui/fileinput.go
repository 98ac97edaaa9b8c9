package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// fileInput is the hidden control behind a button that calls chooseFile.
func fileInput(id string, open func(files app.Value)) app.UI {
	return app.Input().ID(id).Attr("type", "file").Hidden(true).OnChange(func(ctx app.Context, _ app.Event) {
		open(ctx.JSSrc().Get("files"))
		ctx.JSSrc().Set("value", "") // so that the same file can be opened again
	})
}

func chooseFile(id string) { app.Window().GetElementByID(id).Call("click") }
