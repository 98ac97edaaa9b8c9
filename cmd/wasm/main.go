// Wasm is the page's program, built for js/wasm.
package main

import (
	"runtime/debug"

	goapp "github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app"
)

func main() {
	// The live heap is a few megabytes, so by default every few renders would
	// end in a collection, on the page's only thread.
	debug.SetGCPercent(400)
	app.Routes()
	goapp.RunWhenOnBrowser()
}
