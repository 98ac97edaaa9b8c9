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

// runFlags say how to run somebody's program.
type runFlags struct {
	MemoryLimit memoryLimit `placeholder:"SIZE" default:"1G"`
	Workers     workers     `placeholder:"N"`
	Files       bool
	InputFile   fileName `placeholder:"NAME"`
	OutputFile  fileName `placeholder:"NAME"`
}

func (f runFlags) workers() int { return cmp.Or(int(f.Workers), runtime.GOMAXPROCS(0)) }

func (f runFlags) usesFiles() bool { return f.Files || f.InputFile != "" || f.OutputFile != "" }

// judgesFiles returns the names that --files stands for.
func (c *call) judgesFiles() (input, output string) {
	var spec solver.Spec
	if c.puzzle != nil {
		spec = c.puzzle.Spec()
	}
	return cmp.Or(spec.Judge.InputFile, "input.txt"), cmp.Or(spec.Judge.OutputFile, "output.txt")
}

// withProgram lends the command to work, and leaves nothing of it behind.
func (c *call) withProgram(command []string, limit timeLimit, flags runFlags, work func(*program.Program) error) error {
	options := program.Options{TimeLimit: time.Duration(limit), MemoryLimit: int64(flags.MemoryLimit)}
	if flags.usesFiles() {
		input, output := c.judgesFiles()
		options.InputFile, options.OutputFile = flags.InputFile.or(input), flags.OutputFile.or(output)
		if options.UsesFiles() && options.InputFile == options.OutputFile {
			return usageError{sameFile.With()}
		}
	}
	p, err := program.New(command, options)
	if err == nil {
		defer p.Close()
		defer c.adopt()()
		err = work(p)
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

// hintAtFiles helps with a program that has never answered, as it may be
// looking for its test in the wrong place.
func (c *call) hintAtFiles(to *console.Stream, flags runFlags, p *program.Program) {
	switch {
	case p.Answered():
	case flags.usesFiles():
		to.Say(tryFileNames)
	default:
		to.Say(tryFiles.With(c.judgesFiles()))
	}
}

// quoteStderr shows the end of a failed program's standard error.
func quoteStderr(to *console.Stream, stderr string) {
	if stderr != "" {
		to.Say(itsStderr)
		to.Quote(stderr)
	}
}
