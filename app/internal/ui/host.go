package ui

import (
	"context"
	"encoding/json"
	"time"

	"boardlab/app/internal/workspace"
)

// host is the page as a workspace.Host.
type host struct{ page *Page }

func (h host) After(d time.Duration, do func()) { time.AfterFunc(d, func() { h.page.act(do) }) }

func (h host) Background(ctx context.Context, work func(context.Context), done func()) {
	// The change is drawn first, and a drag's passing boards are never solved.
	const settle = 60 * time.Millisecond
	time.AfterFunc(settle, func() {
		if ctx.Err() == nil {
			work(h.page.breath.Context(ctx))
			h.page.act(done)
		}
	})
}

func (h host) Ask(q workspace.Question, reply func(workspace.Advice, error)) {
	h.page.bot.Call(map[string]any{"input": q.Input, "style": q.Style, "effort": q.Effort}, func(text string, err error) {
		var advice workspace.Advice
		if err == nil {
			err = json.Unmarshal([]byte(text), &advice)
		}
		h.After(0, func() { reply(advice, err) })
	})
}
