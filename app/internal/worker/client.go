package worker

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"sync"
	"time"
)

// ErrStopped is the error of a worker that did not start, or has failed.
var ErrStopped = errors.New("the worker has stopped")

// A Port is the connection to a running worker.
type Port interface {
	Send(message string)
	Close()
}

// Start starts a worker. The callbacks must be called in order, and never block.
type Start func(receive func(message string), fail func()) Port

// A Client calls one worker. It starts it on first use, and again after an error.
type Client struct {
	Start Start

	// Patience is how long a cancelled call may go on before the worker is ended.
	Patience time.Duration

	busy    sync.Mutex
	port    Port
	replies chan reply
}

// Ready starts the worker unless it runs, and waits for it.
func (c *Client) Ready() error {
	c.busy.Lock()
	defer c.busy.Unlock()
	return c.ready()
}

func (c *Client) ready() error {
	if c.port == nil {
		c.start()
		if ready := <-c.replies; ready.Error != "" {
			c.close()
			return ErrStopped
		}
	}
	return nil
}

// Close ends the worker, once no call is under way.
func (c *Client) Close() {
	c.busy.Lock()
	defer c.busy.Unlock()
	c.close()
}

func (c *Client) close() {
	if c.port != nil {
		c.port.Close()
		c.port = nil
	}
}

func (c *Client) call(ctx context.Context, method string, in any, progress func(json.RawMessage)) (json.RawMessage, error) {
	c.busy.Lock()
	defer c.busy.Unlock()
	if err := cmp.Or(c.ready(), ctx.Err()); err != nil {
		return nil, err
	}

	c.port.Send(string(encode(request{method, encode(in)})))
	cancelled := ctx.Done()
	var overdue <-chan time.Time
	for {
		select {
		case <-cancelled:
			c.port.Send("{}")
			cancelled, overdue = nil, time.After(c.Patience)
		case <-overdue:
			c.close()
			return nil, ctx.Err()
		case r := <-c.replies:
			switch {
			case r.Error != "":
				c.close()
				return nil, errors.New(r.Error)
			case !r.More:
				return r.Value, nil
			}
			progress(r.Value)
		}
	}
}

func (c *Client) start() {
	const backlog = 16
	replies := make(chan reply, backlog)
	put := func(r reply) {
		if r.More && len(replies) > backlog/2 {
			return // a later report will do, and the last reply needs room
		}
		select {
		case replies <- r:
		default: // only a worker that has gone wrong says so much
		}
	}
	fail := func() { put(reply{Error: ErrStopped.Error()}) }
	c.replies = replies
	c.port = c.Start(func(message string) {
		var r reply
		if message != "" && json.Unmarshal([]byte(message), &r) != nil {
			fail()
		} else {
			put(r)
		}
	}, fail)
}
