package worker

import (
	"context"
	"encoding/json"
)

// A Server is the worker's side of its Methods.
type Server struct {
	post     func(message string)
	handlers map[string]func(context.Context, json.RawMessage) reply
	cancel   context.CancelFunc
}

// NewServer returns a server that answers through post.
func NewServer(post func(message string)) *Server {
	return &Server{post: post, handlers: map[string]func(context.Context, json.RawMessage) reply{}, cancel: func() {}}
}

// Receive takes a client's message. It does not block.
func (s *Server) Receive(message string) {
	var req request
	_ = json.Unmarshal([]byte(message), &req) // what names no method cancels
	s.cancel()
	if handle, ok := s.handlers[req.Method]; ok {
		ctx, cancel := context.WithCancel(context.Background())
		s.cancel = cancel
		go func() { s.send(handle(ctx, req.Value)) }()
	}
}

func (s *Server) send(r reply) { s.post(string(encode(r))) }
