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
	"boardlab/solver"
)

// runFlags say how to run somebody's program, where that is not as its judge does.
type runFlags struct {
	TimeLimit   timeLimit   `placeholder:"TIME"`
	MemoryLimit memoryLimit `placeholder:"SIZE"`
	Workers     workers     `placeholder:"N"`
	Files       bool
	InputFile   fileName `placeholder:"NAME"`
	OutputFile  fileName `placeholder:"NAME"`
}

func (f runFlags) workers() int { return cmp.Or(int(f.Workers), runtime.GOMAXPROCS(0)) }

func (f runFlags) namesFiles() bool { return f.Files || f.InputFile != "" || f.OutputFile != "" }

// files returns the names of a program's input and output, where the flags ask for files.
func (f runFlags) files(j solver.Judge) (input, output string) {
	return f.InputFile.or(cmp.Or(j.InputFile, "input.txt")), f.OutputFile.or(cmp.Or(j.OutputFile, "output.txt"))
}

// program finds a command, to be run by a puzzle's judge.
func (f runFlags) program(command []string, puzzle solver.Puzzle) (*program.Program, error) {
	options := program.Options{Judge: puzzle.Spec().Judge, ClockLimit: time.Duration(f.TimeLimit)}
	j := &options.Judge
	j.Memory = cmp.Or(int64(f.MemoryLimit), j.Memory)
	if f.namesFiles() {
		j.InputFile, j.OutputFile = f.files(*j)
		j.BothOrNeither, options.NeedsFile = false, j.OutputFile != ""
		if options.NeedsFile && j.InputFile == j.OutputFile {
			return nil, usageError{sameFile.With()}
		}
	}
	return program.New(command, options)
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
