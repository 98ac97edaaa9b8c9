// Package browser wraps the Web APIs that the page needs and go-app lacks.
// Functions that wait for a promise block, so call them on a goroutine of
// their own.
package browser

import (
	"errors"
	"net/netip"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Document returns the page's document.
func Document() app.Value { return app.Window().Get("document") }

// Listen calls handle, at once, for each event of a kind anywhere on the page.
// Unlike go-app's handlers it causes no render, so it suits frequent events.
func Listen(kind string, handle func(app.Event)) {
	app.Window().Call("addEventListener", kind, app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(app.Event{Value: args[0]})
		return nil
	}))
}

// Within returns the event's target, or its nearest ancestor, that matches a selector.
func Within(e app.Event, selector string) (element app.Value, ok bool) {
	target := e.Get("target")
	if !target.Get("closest").Truthy() {
		return nil, false
	}
	element = target.Call("closest", selector)
	return element, element.Truthy()
}

// MediaQuery returns a function that reports whether the query matches now.
func MediaQuery(query string) func() bool {
	list := app.Window().Call("matchMedia", query)
	return func() bool { return list.Get("matches").Bool() }
}

// Languages lists the user's language tags, the preferred first.
func Languages() []string {
	return strings.Split(app.Window().Get("navigator").Get("languages").Call("join", " ").String(), " ")
}

// Fragment returns the address after "#".
func Fragment() string {
	return strings.TrimPrefix(app.Window().Get("location").Get("hash").String(), "#")
}

// OnLoopback reports whether the page's address works on this computer only.
func OnLoopback() bool {
	host := app.Window().URL().Hostname()
	if address, err := netip.ParseAddr(host); err == nil {
		return address.IsLoopback() || address.IsUnspecified()
	}
	return host == "localhost" || strings.HasSuffix(host, ".localhost")
}

// Recall returns a stored setting, or "" if there is none or storage is blocked.
func Recall(key string) (value string) {
	_ = try(func() {
		if item := app.Window().Get("localStorage").Call("getItem", key); item.Truthy() {
			value = item.String()
		}
	})
	return value
}

// Remember stores a setting, if it can: one that is lost breaks nothing.
func Remember(key, value string) {
	_ = try(func() { app.Window().Get("localStorage").Call("setItem", key, value) })
}

// Copy puts text on the clipboard. It blocks.
func Copy(text string) error {
	_, err := await(func() app.Value { return app.Window().Get("navigator").Get("clipboard").Call("writeText", text) })
	return err
}

var errRefused = errors.New("the browser refused")

// try turns a JavaScript exception, which Go sees as a panic, into an error.
func try(call func()) (err error) {
	defer func() {
		if recover() != nil {
			err = errRefused
		}
	}()
	call()
	return nil
}

// await makes a promise and waits for its value.
func await(promise func() app.Value) (value app.Value, err error) {
	settled := make(chan error, 1)
	resolve := app.FuncOf(func(_ app.Value, args []app.Value) any {
		value = args[0]
		settled <- nil
		return nil
	})
	defer resolve.Release()
	reject := app.FuncOf(func(app.Value, []app.Value) any {
		settled <- errRefused
		return nil
	})
	defer reject.Release()
	if err := try(func() { promise().Call("then", resolve, reject) }); err != nil {
		return nil, err
	}
	err = <-settled
	return value, err
}
