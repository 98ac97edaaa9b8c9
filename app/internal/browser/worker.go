package browser

import (
	"context"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/worker"
)

// Worker returns the way to start a script as a Web Worker.
func Worker(script string) worker.Start {
	return func(receive func(string), fail func()) worker.Port { return startWorker(script, receive, fail) }
}

type webWorker struct {
	worker   app.Value // nil if the browser refused it
	unlisten context.CancelFunc
}

func startWorker(script string, receive func(string), fail func()) *webWorker {
	ctx, unlisten := context.WithCancel(context.Background())
	w := &webWorker{unlisten: unlisten}
	if try(func() { w.worker = app.Window().Get("Worker").New(script) }) != nil {
		fail()
		return w
	}
	Listen(ctx, w.worker, "message", func(e app.Event) { receive(e.Get("data").String()) })
	Listen(ctx, w.worker, "error", func(e app.Event) {
		e.PreventDefault() // the caller reports it
		fail()
	})
	return w
}

func (w *webWorker) Send(message string) { w.worker.Call("postMessage", message) }

func (w *webWorker) Close() {
	w.unlisten()
	if w.worker != nil {
		w.worker.Call("terminate")
	}
}
