package worker

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

const (
	countTo Method[int, int]     = "count"
	wait    Method[bool, string] = "wait" // for the caller to cancel, and for an hour more if true
)

type port struct {
	*Server
	alive *int
}

func (p port) Send(message string) { p.Receive(message) }
func (p port) Close()              { *p.alive-- }

func newClient() (c *Client, alive *int) {
	alive = new(int)
	return &Client{Patience: time.Second, Start: func(receive func(string), _ func()) Port {
		*alive++
		s := NewServer(receive)
		countTo.Handle(s, func(_ context.Context, n int, progress func(int)) int {
			for i := 1; i < n; i++ {
				progress(i)
			}
			return n
		})
		wait.Handle(s, func(ctx context.Context, stubborn bool, _ func(string)) string {
			if <-ctx.Done(); stubborn {
				time.Sleep(time.Hour)
			}
			return "so far"
		})
		receive("")
		return port{s, alive}
	}}, alive
}

func TestReportsComeInOrderAndAFloodOfThemLosesNoAnswer(t *testing.T) {
	c, alive := newClient()
	for _, n := range []int{4, 10_000} {
		var reports []int
		got, err := countTo.Call(t.Context(), c, n, func(i int) { reports = append(reports, i) })
		if got != n || err != nil || len(reports) < 3 || !slices.IsSorted(reports) || *alive != 1 {
			t.Errorf("got %d, %v after %d reports from %d workers", got, err, len(reports), *alive)
		}
	}
}

func TestACancelledCallMayStillAnswerOrElseEndsItsWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, alive := newClient()
		call := func(stubborn bool) (string, error) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			return wait.Call(ctx, c, stubborn, nil)
		}
		if got, err := call(false); got != "so far" || err != nil || *alive != 1 {
			t.Errorf("got %q, %v with %d workers", got, err, *alive)
		}
		if _, err := call(true); !errors.Is(err, context.DeadlineExceeded) || *alive != 0 {
			t.Errorf("got %v with %d workers", err, *alive)
		}
		if got, err := countTo.Call(t.Context(), c, 1, nil); got != 1 || err != nil {
			t.Errorf("the next call got %d, %v", got, err)
		}
		time.Sleep(time.Hour)
	})
}

func TestAWorkerThatDoesNotStartIsAnError(t *testing.T) {
	alive := 1
	c := &Client{Start: func(_ func(string), fail func()) Port {
		fail()
		return port{alive: &alive}
	}}
	if _, err := countTo.Call(t.Context(), c, 1, nil); !errors.Is(err, ErrStopped) || alive != 0 {
		t.Errorf("got %v with %d workers", err, alive)
	}
}
