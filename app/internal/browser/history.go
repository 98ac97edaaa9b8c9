package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Fragment returns the address after "#".
func Fragment() string {
	return strings.TrimPrefix(app.Window().Get("location").Get("hash").String(), "#")
}

// Visit returns the mark that WriteHistory left on this entry of the history, or
// 0 if the user came to it by a link.
func Visit() int {
	if state := app.Window().Get("history").Get("state"); state.Type() == app.TypeNumber {
		return state.Int()
	}
	return 0
}

// WriteHistory changes the address and its mark, in a new entry if it is to push.
// Safari refuses if that is done too often.
func WriteHistory(fragment string, visit int, push bool) error {
	method := "replaceState"
	if push {
		method = "pushState"
	}
	return try(func() { app.Window().Get("history").Call(method, visit, "", "#"+fragment) })
}
