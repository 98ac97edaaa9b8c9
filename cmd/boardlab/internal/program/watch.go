package program

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"boardlab/solver/judge"
)

// A usage is what a run has taken of the machine.
//
// Its memory is the bytes in use, not the address space: Java and the
// sanitizers reserve far more than they touch.
type usage struct {
	memory    int64
	processor time.Duration
}

// watch returns the limit that a run exceeds, or nil once the run is over.
func (p *Program) watch(ctx context.Context, g *group, dir string) *judge.Fault {
	start, tick := time.Now(), time.Tick(watchInterval)
	idle := idleWatch{patience: 2*p.Judge.Time + 500*time.Millisecond}
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-tick:
		}
		if g.leaderEnded() {
			_ = g.kill() // or Wait would sit out pipeDelay for a child that holds the pipes
			return nil
		}
		used, elapsed := g.usage(), time.Since(start)
		switch fault := p.overLimit(used); {
		case fault != nil:
			return fault
		case p.ClockLimit > 0 && elapsed > p.ClockLimit:
			return judge.OutOfTime(p.ClockLimit)
		case p.ClockLimit == 0 && idle.tooLong(elapsed, used.processor):
			return judge.Idle(elapsed.Truncate(100 * time.Millisecond))
		case p.Judge.OutputFile != "" && fileSize(filepath.Join(dir, p.Judge.OutputFile)) > maxOutput:
			return judge.EndlessOutput(maxOutput)
		}
	}
}

func (p *Program) overLimit(used usage) *judge.Fault {
	switch {
	case used.memory > p.Judge.Memory:
		return judge.OutOfMemory(p.Judge.Memory)
	case p.ClockLimit == 0 && used.processor > p.Judge.Time:
		return judge.OutOfTime(p.Judge.Time)
	}
	return nil
}

// An idleWatch notices a program that sleeps. One that gets as little as a
// fiftieth of a busy machine's core is still at work.
type idleWatch struct {
	patience           time.Duration
	elapsed, processor time.Duration // when it was last seen at work
}

func (w *idleWatch) tooLong(elapsed, processor time.Duration) bool {
	if processor-w.processor >= w.patience/50 {
		w.elapsed, w.processor = elapsed, processor
	}
	return elapsed-w.elapsed > w.patience
}

func fileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}
