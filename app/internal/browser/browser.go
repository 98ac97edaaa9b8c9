// Package browser wraps the Web APIs that the page needs and go-app lacks.
// Functions that wait for a promise block, so call them on a goroutine of
// their own.
package browser

import (
	"context"
	"errors"
	"net/netip"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Document returns the page's document.
func Document() app.Value { return app.Window().Get("document") }

// Listen calls handle, at once, for each event of a kind until ctx ends. Unlike
// go-app's handlers it causes no render, so it suits frequent events.
func Listen(ctx context.Context, target app.Value, kind string, handle func(app.Event)) {
	listener := app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(app.Event{Value: args[0]})
		return nil
	})
	target.Call("addEventListener", kind, listener)
	context.AfterFunc(ctx, func() {
		target.Call("removeEventListener", kind, listener)
		listener.Release()
	})
}

// Within reports whether the event's target, or an ancestor of it, matches a selector.
func Within(e app.Event, selector string) bool {
	target := e.Get("target")
	return target.Get("closest").Truthy() && target.Call("closest", selector).Truthy()
}

// Pointed returns where a pointer event is in an element, as shares of its width and height.
func Pointed(e app.Event, element app.Value) (x, y float64) {
	box := element.Call("getBoundingClientRect")
	along := func(coordinate, edge, extent string) float64 {
		return (e.Get(coordinate).Float() - box.Get(edge).Float()) / box.Get(extent).Float()
	}
	return along("clientX", "left", "width"), along("clientY", "top", "height")
}

// CapturePointer sends an element the rest of a press, wherever the pointer goes.
func CapturePointer(element app.Value, e app.Event) {
	_ = try(func() { element.Call("setPointerCapture", e.Get("pointerId")) }) // it may be over already
}

// Length returns a JavaScript string's length, without copying it into Go.
func Length(text app.Value) int { return app.Window().Call("Object", text).Length() }

// MediaQuery returns a function that reports whether the query matches now.
func MediaQuery(query string) func() bool {
	list := app.Window().Call("matchMedia", query)
	return func() bool { return list.Get("matches").Bool() }
}

// Languages lists the user's language tags, the preferred first.
func Languages() []string {
	return strings.Split(app.Window().Get("navigator").Get("languages").Call("join", " ").String(), " ")
}

// OnLoopback reports whether the page's address works on this computer only.
func OnLoopback() bool {
	host := app.Window().URL().Hostname()
	if address, err := netip.ParseAddr(host); err == nil {
		return address.IsLoopback() || address.IsUnspecified()
	}
	return host == "localhost" || strings.HasSuffix(host, ".localhost")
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
