// Package program runs somebody else's solution as a judge does: one process
// a test, with no shell, under a time limit, and with nothing left behind.
package program

import (
	"context"
	"errors"
	"os"
	"time"

	"boardlab/cmd/boardlab/internal/files"
	"boardlab/solver/words"
)

// Options say how to run a program.
type Options struct {
	TimeLimit time.Duration // on the clock, for one run
	Files     bool          // whether it reads input.txt and writes output.txt
}

// A Program is a command that can be run many times, also concurrently.
type Program struct {
	path    string
	args    []string // the program's name first
	env     []string
	options Options
	folders folders
}

// New finds the program that a command names. Close it after the last run.
func New(command []string, options Options) (*Program, error) {
	path, err := find(command[0])
	if err != nil {
		return nil, err
	}
	p := &Program{path: path, args: command, env: os.Environ(), options: options}
	if options.Files {
		p.args, p.env = anchorArgs(path, command[1:]), anchorEnv(p.env)
	}
	return p, nil
}

// Close removes the program's working folders.
func (p *Program) Close() error { return p.folders.removeAll() }

// A Result is how one run went.
type Result struct {
	Output []byte // or as much of it as there was
	Stderr string // its last lines, as written: not fit for a terminal
	Fault  Fault
	Why    words.Message // the fault in plain words
}

// A Fault is a way in which a run goes wrong, whatever its answer.
type Fault int

// The faults.
const (
	None Fault = iota
	Crash
	Hang
	Flood
	NoOutputFile
)

// Causes for which a run is cut short.
var (
	errHang  = errors.New("out of time")
	errFlood = errors.New("too much output")
)

// Run gives the program an input. An error is never the program's fault: it
// could not be started, or ctx ended.
func (p *Program) Run(ctx context.Context, input string) (result Result, err error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if p.options.Files {
		result, err = p.runWithFiles(ctx, input)
	} else {
		result, err = p.run(ctx, "", input)
	}
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	return result, err
}

func (p *Program) run(ctx context.Context, dir, input string) (Result, error) {
	ctx, cutShort := context.WithCancelCause(ctx)
	defer cutShort(nil)

	streams, err := openStreams()
	if err != nil {
		return Result{}, cannotStart.With(p.args[0], files.Reason(err))
	}
	defer streams.close()
	group, err := startGroup(p.path, p.args, &os.ProcAttr{Dir: dir, Env: p.env, Files: streams.theirs[:]})
	if err != nil {
		return Result{}, whyNotStarted(p.args[0], p.path, err)
	}
	streams.serve(input, func() { cutShort(errFlood) })

	timer := time.AfterFunc(p.options.TimeLimit, func() { cutShort(errHang) })
	spare := context.AfterFunc(ctx, group.kill)
	state, err := group.leader.Wait()
	timer.Stop()
	spare()
	group.close()
	if err != nil {
		return Result{}, err
	}

	var result Result
	result.Output, result.Stderr = streams.collect()
	switch cause := context.Cause(ctx); {
	case errors.Is(cause, errFlood):
		result.Fault, result.Why = Flood, flooded.With(maxOutput>>20)
	case errors.Is(cause, errHang):
		result.Fault, result.Why = Hang, hung.With(p.options.TimeLimit.Seconds())
	case !state.Success():
		result.Fault, result.Why = Crash, crashed.With(explainExit(state))
	}
	return result, nil
}
