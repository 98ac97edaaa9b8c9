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
		case p.ClockLimit == 0 && elapsed > p.patience(used):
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

// patience is how long a run may last on the clock. It stops a program that
// sleeps, but not one that gets only a tenth of a busy machine's core.
func (p *Program) patience(used usage) time.Duration {
	return max(2*p.Judge.Time+500*time.Millisecond, 10*used.processor)
}

func fileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}
