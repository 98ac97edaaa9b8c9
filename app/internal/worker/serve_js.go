package worker

import "syscall/js"

// Serve makes this program a worker, with the methods that setUp handles. It
// never returns.
func Serve(setUp func(*Server)) {
	self := js.Global()
	server := NewServer(func(message string) { self.Call("postMessage", message) })
	setUp(server)
	self.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if message := args[0].Get("data"); message.Type() == js.TypeString {
			server.Receive(message.String())
		}
		return nil
	}))
	self.Call("postMessage", "")
	select {}
}
