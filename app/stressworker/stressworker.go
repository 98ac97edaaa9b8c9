//go:build js && wasm

// Package stressworker is package stress in a Web Worker, which
// web/runners/search.js starts.
package stressworker

import (
	"context"
	"encoding/json"
	"errors"
	"syscall/js"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/usercode/stress"
	"boardlab/app/internal/worker"
)

// Serve answers the page for ever.
func Serve() {
	var runtimes stress.Runtimes
	_ = json.Unmarshal([]byte(js.Global().Get("runtimes").String()), &runtimes)
	searcher := stress.New(runtimes, startRuntime, stress.Finals())
	worker.Serve(func(s *worker.Server) { protocol.Test.Handle(s, searcher.Do) })
}

// A runtime is a worker that runs web/runners/host.js.
type runtime struct {
	worker   js.Value
	listener js.Func
	replies  chan string // an empty one means that the worker failed
	loaded   func(bytes int)
}

func startRuntime(script string) stress.Worker {
	r := &runtime{replies: make(chan string, 1)}
	r.worker = js.Global().Get("Worker").New("../"+script, map[string]any{"type": "module"})
	r.listener = js.FuncOf(func(_ js.Value, args []js.Value) any {
		r.receive(args[0])
		return nil
	})
	r.worker.Set("onmessage", r.listener)
	r.worker.Set("onerror", r.listener)
	return r
}

func (r *runtime) receive(event js.Value) {
	reply := ""
	switch data := event.Get("data"); data.Type() {
	case js.TypeNumber:
		r.loaded(data.Int())
		return
	case js.TypeString:
		reply = data.String()
	default:
		event.Call("preventDefault") // or the page would take it for this worker's own error
	}
	select {
	case r.replies <- reply:
	default: // a listener must not block
	}
}

func (r *runtime) Call(ctx context.Context, request string, loaded func(int)) (string, error) {
	r.loaded = loaded
	r.worker.Call("postMessage", request)
	select {
	case reply := <-r.replies:
		if reply == "" {
			return "", errors.New("the worker has stopped")
		}
		return reply, nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (r *runtime) End() {
	r.worker.Set("onmessage", nil)
	r.worker.Set("onerror", nil)
	r.worker.Call("terminate")
	r.listener.Release()
}
