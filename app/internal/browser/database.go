package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Database is a library.Database over web/boot/library.js.
type Database struct {
	// Deliver runs a callback on the page's goroutine.
	Deliver func(func())
}

// call starts a method at once, and passes on the lines of its result.
func (d Database) call(method string, done func([]string, error), args ...any) {
	promise := app.Window().Get("boardlabDatabase").Call(method, args...)
	go func() {
		var lines []string
		result, err := await(func() app.Value { return promise })
		if err == nil {
			lines = strings.Split(result.String(), "\n")
		}
		d.Deliver(func() { done(lines, err) })
	}()
}

// Heads implements library.Database.
func (d Database) Heads(done func([]string, error)) { d.call("heads", done) }

// Bodies implements library.Database.
func (d Database) Bodies(keys []string, done func([]string, error)) {
	d.call("bodies", done, strings.Join(keys, "\n"))
}

// Write implements library.Database.
func (d Database) Write(key, head, body string, remove []string, done func(error)) {
	d.call("write", func(_ []string, err error) { done(err) }, key, head, body, strings.Join(remove, "\n"))
}

// Watch implements library.Database.
func (d Database) Watch(written func(head string, removed []string)) {
	app.Window().Get("boardlabDatabase").Call("watch", app.FuncOf(func(_ app.Value, args []app.Value) any {
		head, removed := args[0].String(), strings.Fields(args[1].String())
		d.Deliver(func() { written(head, removed) })
		return nil
	}))
}
