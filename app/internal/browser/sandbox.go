package browser

import (
	"context"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/worker"
)

// WorkerWithSandbox is Worker, with a sandboxed frame made from html. The worker
// and the frame each get one end of a channel, as only a page can make a frame.
func WorkerWithSandbox(script, html string) worker.Start {
	return func(receive func(string), fail func()) worker.Port {
		w := sandboxed{startWorker(script, receive, fail), Document().Call("createElement", "iframe")}
		if w.worker == nil {
			return w
		}
		channel := app.Window().Get("MessageChannel").New()
		w.worker.Call("postMessage", nil, listOf(channel.Get("port1")))

		loading, loaded := context.WithCancel(context.Background())
		Listen(loading, w.frame, "load", func(app.Event) {
			loaded()
			w.frame.Get("contentWindow").Call("postMessage", nil, "*", listOf(channel.Get("port2")))
		})
		w.frame.Set("sandbox", "allow-scripts")
		w.frame.Set("hidden", true)
		w.frame.Set("srcdoc", html)
		Document().Get("documentElement").Call("append", w.frame) // go-app owns the body
		return w
	}
}

type sandboxed struct {
	*webWorker
	frame app.Value
}

// Close also ends the frame's workers.
func (s sandboxed) Close() {
	s.webWorker.Close()
	s.frame.Call("remove")
}

// listOf makes an array, as go-app cannot pass a slice of its own values.
func listOf(value app.Value) app.Value { return app.Window().Get("Array").Call("of", value) }
