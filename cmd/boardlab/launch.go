package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"boardlab/cmd/boardlab/internal/console"
	"boardlab/cmd/boardlab/internal/program"
	"boardlab/solver/judge"
)

// runFlags say how to run somebody's program.
type runFlags struct {
	Files   bool
	Workers workers `placeholder:"N"`
}

func (f runFlags) workers() int { return cmp.Or(int(f.Workers), runtime.GOMAXPROCS(0)) }

// withProgram lends the command to work, and leaves nothing of it behind.
func (c *call) withProgram(ctx context.Context, command []string, limit timeLimit, flags runFlags,
	work func(context.Context, judge.Solution) error,
) error {
	p, err := program.New(command, program.Options{TimeLimit: time.Duration(limit), Files: flags.Files})
	if err == nil {
		defer p.Close()
		defer c.adopt()()
		err = work(p.Solution(ctx))
	}
	if refusal, ok := errors.AsType[program.StartError](err); ok {
		c.Err.Error(refusal.Message)
		return wrongCall
	}
	return err
}

// interruptibly lets work tidy up after Ctrl-C or a request to end, and then
// gives the status that a shell gives for that signal.
func (c *call) interruptibly(work func(context.Context) error) error {
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if s != syscall.SIGHUP || !signal.Ignored(s) { // respect nohup
			signal.Notify(signals, s)
		}
	}
	defer signal.Stop(signals)

	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	go func() {
		select {
		case s := <-signals:
			signal.Stop(signals) // a second one ends us even in a write that blocks
			number, _ := s.(syscall.Signal)
			cancel(exit(128 + number))
		case <-ctx.Done():
		}
	}()

	err := work(ctx)
	if ctx.Err() != nil && errors.Is(err, context.Cause(ctx)) {
		c.Err.Say(interrupted)
	}
	return err
}

// quoteStderr shows the end of a failed program's standard error.
func quoteStderr(to *console.Stream, stderr string) {
	if stderr != "" {
		to.Say(itsStderr)
		to.Quote(stderr)
	}
}
