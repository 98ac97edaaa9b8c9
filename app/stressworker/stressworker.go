//go:build js && wasm

// Package stressworker is package stress in a Web Worker, which
// web/runners/stress.js starts.
package stressworker

import (
	"syscall/js"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/usercode/stress"
	"boardlab/app/internal/worker"
)

// Serve answers the page for ever.
func Serve() {
	searcher := stress.New(sandbox{})
	worker.Serve(func(s *worker.Server) {
		protocol.Test.Handle(s, searcher.Do)
		protocol.Follow.Handle(s, searcher.Follow)
	})
}

// A sandbox starts runtimes through the script's startRuntime.
type sandbox struct{}

func (sandbox) Start(language protocol.Language, loaded func(done, total int)) worker.Start {
	return func(receive func(string), fail func()) worker.Port {
		// The callbacks are never released: a download may outlast its runtime.
		return port{js.Global().Call("startRuntime", string(language),
			callback(func(args []js.Value) { loaded(args[0].Int(), args[1].Int()) }),
			callback(func(args []js.Value) { receive(args[0].String()) }),
			callback(func([]js.Value) { fail() }))}
	}
}

func (sandbox) Forget(language protocol.Language) {
	js.Global().Call("forgetRuntime", string(language))
}

type port struct{ runtime js.Value }

func (p port) Send(message string) { p.runtime.Call("send", message) }
func (p port) Close()              { p.runtime.Call("close") }

func callback(do func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		do(args)
		return nil
	})
}
