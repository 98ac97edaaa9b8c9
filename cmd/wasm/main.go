// Wasm is the page's program, built for js/wasm.
package main

import (
	"runtime/debug"

	goapp "github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app"
)

func main() {
	// The page collects garbage while the user pauses. The limit is for work that has no pause.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(128 << 20)

	app.Routes()
	goapp.RunWhenOnBrowser()
}
