// Wasm is the page's program, built for js/wasm.
package main

import (
	goapp "github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app"
)

func main() {
	app.Routes()
	goapp.RunWhenOnBrowser()
}
