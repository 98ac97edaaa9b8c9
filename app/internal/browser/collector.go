package browser

import (
	"runtime"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Collector moves the collection of garbage into the user's pauses. Go does it
// on the page's own thread, where it takes most of a frame.
type Collector struct {
	timer     *time.Timer
	allocated uint64 // in all, at the last collection
}

// Busy puts the next collection off until the page has been idle for a while.
func (c *Collector) Busy() {
	const pause = time.Second
	if c.timer == nil {
		c.timer = time.AfterFunc(pause, c.collect)
	} else {
		c.timer.Reset(pause)
	}
}

func (c *Collector) collect() {
	const worthwhile = 2 << 20 // bytes of garbage
	var memory runtime.MemStats
	if runtime.ReadMemStats(&memory); memory.TotalAlloc > c.allocated+worthwhile {
		runtime.GC()
		runtime.ReadMemStats(&memory)
		c.allocated = memory.TotalAlloc
	}
	// The browser's profiler shows this, and BenchmarkPage reads it.
	performance := app.Window().Get("performance")
	performance.Call("clearMarks", "allocated")
	performance.Call("mark", "allocated", map[string]any{"detail": memory.TotalAlloc})
}
