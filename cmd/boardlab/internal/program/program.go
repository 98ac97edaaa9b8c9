// Package program runs somebody else's solution as a judge does: one process
// a test, with no shell, under a time limit, and with nothing left behind.
package program

import (
	"context"
	"errors"
	"os"
	"time"

	"boardlab/cmd/boardlab/internal/files"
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

// Run gives the program an input, and returns its output, or as much of it as
// there was. The error is a *Failure where the program is to blame. Any other
// means that it could not be started, or that ctx ended.
func (p *Program) Run(ctx context.Context, input string) (output []byte, err error) {
	var r result
	switch {
	case ctx.Err() != nil:
	case p.options.Files:
		r, err = p.runWithFiles(ctx, input)
	default:
		r, err = p.run(ctx, "", input)
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case r.Fault != 0:
		return r.output, &r.Failure
	}
	return r.output, err
}

// A result is how a run went; its Fault is zero if it went well.
type result struct {
	Failure
	output []byte
}

// Causes for which a run is cut short.
var (
	errHang  = errors.New("out of time")
	errFlood = errors.New("too much output")
)

func (p *Program) run(ctx context.Context, dir, input string) (result, error) {
	ctx, cutShort := context.WithCancelCause(ctx)
	defer cutShort(nil)

	streams, err := openStreams()
	if err != nil {
		return result{}, refuse(p.args[0], files.Reason(err))
	}
	defer streams.close()
	group, err := startGroup(p.path, p.args, &os.ProcAttr{Dir: dir, Env: p.env, Files: streams.theirs[:]})
	if err != nil {
		return result{}, whyNotStarted(p.args[0], p.path, err)
	}
	streams.serve(input, func() { cutShort(errFlood) })

	timer := time.AfterFunc(p.options.TimeLimit, func() { cutShort(errHang) })
	spare := context.AfterFunc(ctx, group.kill)
	state, err := group.leader.Wait()
	timer.Stop()
	spare()
	group.close()
	if err != nil {
		return result{}, err
	}

	var r result
	r.output, r.Stderr = streams.collect()
	switch cause := context.Cause(ctx); {
	case errors.Is(cause, errFlood):
		r.Fault, r.Why = Flood, flooded.With(maxOutput>>20)
	case errors.Is(cause, errHang):
		r.Fault, r.Why = Hang, hung.With(p.options.TimeLimit.Seconds())
	case !state.Success():
		r.Fault, r.Why = Crash, crashed.With(explainExit(state))
	}
	return r, nil
}
