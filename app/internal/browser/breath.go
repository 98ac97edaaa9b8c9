package browser

import (
	"context"
	"io"
	"sync"
	"time"
)

// A Breath shares the page's only thread. Go keeps it until every goroutine
// blocks, so long work has to stop now and then for the browser to draw and
// to deliver input. All such work must share one Breath, or one goroutine would
// run while another rests.
type Breath struct {
	resting sync.Mutex
	last    time.Time
}

// Take lets the browser run, if it has waited long enough or has not run yet.
func (b *Breath) Take() {
	const work, rest = 10 * time.Millisecond, 2 * time.Millisecond
	b.resting.Lock()
	defer b.resting.Unlock()
	if time.Since(b.last) > work {
		time.Sleep(rest)
		b.last = time.Now()
	}
}

// Context returns a context that takes a breath whenever work checks its Err.
func (b *Breath) Context(ctx context.Context) context.Context { return breathingContext{ctx, b} }

// Writer returns a writer that takes a breath before each write.
func (b *Breath) Writer(w io.Writer) io.Writer { return breathingWriter{w, b} }

type breathingContext struct {
	context.Context
	breath *Breath
}

func (c breathingContext) Err() error {
	c.breath.Take()
	return c.Context.Err()
}

type breathingWriter struct {
	io.Writer
	breath *Breath
}

func (w breathingWriter) Write(p []byte) (int, error) {
	w.breath.Take()
	return w.Writer.Write(p)
}
