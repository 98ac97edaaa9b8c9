// Package worker is the one way to call a Web Worker. A Method names a call and
// its types, for the caller and for the worker. It is plain Go.
//
// A worker posts an empty message when it is ready. It then answers each request
// with any number of progress replies, and one last reply. All are JSON strings.
package worker

import (
	"context"
	"encoding/json"
)

// A Method is something that a worker does.
type Method[In, Out any] string

// Call returns the worker's answer. Meanwhile progress, which may be nil, gets
// its reports. It blocks, and calls take turns.
func (m Method[In, Out]) Call(ctx context.Context, c *Client, in In, progress func(Out)) (out Out, err error) {
	value, err := c.call(ctx, string(m), in, func(value json.RawMessage) {
		var report Out
		if progress != nil && json.Unmarshal(value, &report) == nil {
			progress(report)
		}
	})
	if err == nil {
		err = json.Unmarshal(value, &out)
	}
	return out, err
}

// Handle makes a server answer the method. The context ends if the caller's does.
func (m Method[In, Out]) Handle(s *Server, do func(ctx context.Context, in In, progress func(Out)) Out) {
	s.handlers[string(m)] = func(ctx context.Context, value json.RawMessage) reply {
		var in In
		if err := json.Unmarshal(value, &in); err != nil {
			return reply{Error: err.Error()}
		}
		return reply{Value: encode(do(ctx, in, func(report Out) { s.send(reply{Value: encode(report), More: true}) }))}
	}
}

// A request with no method cancels the one under way.
type request struct {
	Method string          `json:"method"`
	Value  json.RawMessage `json:"value,omitzero"`
}

type reply struct {
	Value json.RawMessage `json:"value,omitzero"`
	More  bool            `json:"more,omitzero"`
	Error string          `json:"error,omitzero"` // the worker can do nothing more
}

func encode(value any) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err) // messages hold only strings and numbers
	}
	return encoded
}
