package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// patience is how long a stale call may run on. Ending it sooner would cost
// more than it saves, as the worker then has to start again.
const patience = 150 * time.Millisecond

// A Worker is a Web Worker that starts on first use, and for which only the
// latest call matters. Its script posts one message when it is ready, and then
// one string for each message.
type Worker struct {
	Script string

	worker           app.Value
	handlers         [2]app.Func
	ready            bool
	running, waiting *call
}

type call struct {
	message map[string]any
	reply   func(string, error)
}

// Call sends a message, and cancels any earlier call, which gets no reply.
func (w *Worker) Call(message map[string]any, reply func(string, error)) {
	w.waiting = &call{message, reply}
	if stale := w.running; stale != nil {
		time.AfterFunc(patience, func() {
			if w.running == stale {
				w.terminate()
				w.proceed()
			}
		})
	}
	w.proceed()
}

func (w *Worker) proceed() {
	switch {
	case w.waiting == nil || w.running != nil:
	case w.worker == nil:
		if try(w.start) != nil {
			w.finish("", errRefused)
		}
	case w.ready:
		w.running, w.waiting = w.waiting, nil
		w.worker.Call("postMessage", w.running.message)
	}
}

func (w *Worker) start() {
	w.worker = app.Window().Get("Worker").New(w.Script)
	w.handlers = [...]app.Func{app.FuncOf(w.onMessage), app.FuncOf(w.onError)}
	w.worker.Set("onmessage", w.handlers[0])
	w.worker.Set("onerror", w.handlers[1])
}

func (w *Worker) onMessage(_ app.Value, args []app.Value) any {
	if w.running != nil && w.waiting == nil {
		w.finish(args[0].Get("data").String(), nil)
	}
	w.ready, w.running = true, nil
	w.proceed()
	return nil
}

func (w *Worker) onError(_ app.Value, args []app.Value) any {
	args[0].Call("preventDefault") // the caller reports it
	w.finish("", errRefused)
	w.terminate()
	return nil
}

// finish replies to the latest call.
func (w *Worker) finish(reply string, err error) {
	latest := w.waiting
	if latest == nil {
		latest = w.running
	}
	if w.running, w.waiting = nil, nil; latest != nil {
		latest.reply(reply, err)
	}
}

func (w *Worker) terminate() {
	w.worker.Set("onmessage", nil)
	w.worker.Set("onerror", nil)
	w.worker.Call("terminate")
	for _, handler := range w.handlers {
		handler.Release()
	}
	w.worker, w.ready, w.running = nil, false, nil
}
