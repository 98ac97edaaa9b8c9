// Package program runs somebody else's solution as a judge does: one process
// a test, in an empty folder, under limits, and with nothing left behind.
package program

import (
	"context"
	"errors"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"boardlab/cmd/boardlab/internal/files"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/own/search"
	"boardlab/solver/words"
)

// Options say how to run a program.
type Options struct {
	Judge      solver.Judge
	ClockLimit time.Duration // if set, it replaces the judge's limit on processor time
	NeedsFile  bool          // whether only Judge.OutputFile counts, and not standard output
}

// pipeDelay is how long the pipes may stay open after the program has ended.
// Only a process that has left its group can hold them for so long.
const pipeDelay = time.Second

// A Program is a command that can be run many times, also concurrently.
type Program struct {
	Options
	name    string   // as the user gave it
	args    []string // the program's absolute path first
	env     []string
	folders folders

	usedFile atomic.Bool // whether an answer has come in the judge's file
	unmixed  atomic.Bool // whether it is known not to mix a file with a stream

	// interruptDelay is how long a run that died of Ctrl-C waits for ours.
	interruptDelay time.Duration
}

// New finds the program that a command names. Python and Java get the judge's
// extended time. Close it after the last run.
func New(command []string, options Options) (*Program, error) {
	path, err := find(command[0])
	if err != nil {
		return nil, err
	}
	args := append([]string{path}, absoluteArgs(command[1:], options.Judge)...)
	if isPythonOrJava(args) {
		options.Judge.Time = options.Judge.ExtendedTime()
	}
	// The last of two values wins. At a judge, Python loses the output that it has not flushed.
	env := slices.Concat(searchPaths(), os.Environ(), []string{"PYTHONUNBUFFERED="})
	return &Program{Options: options, name: command[0], args: args, env: env, interruptDelay: time.Second}, nil
}

// Solution offers the program to a referee. Trouble that is not the program's
// fault ends the returned context with that cause, so that no referee blames it.
func (p *Program) Solution(ctx context.Context) (context.Context, judge.Solution) {
	ctx, run := p.Offer(ctx)
	return ctx, func(ctx context.Context, _ int, input string) (string, error) {
		return run(ctx, search.Call{Input: input})
	}
}

// Offer is Solution for a program that may also get arguments and files.
func (p *Program) Offer(ctx context.Context) (context.Context, search.Program) {
	ctx, giveUp := context.WithCancelCause(ctx)
	return ctx, func(ctx context.Context, call search.Call) (string, error) {
		output, err := p.call(ctx, call)
		if _, blamed := errors.AsType[*judge.Fault](err); err != nil && !blamed && ctx.Err() == nil {
			giveUp(err)
		}
		return output, err
	}
}

// StreamsUsed says where the answers were, if the judge offers a choice.
func (p *Program) StreamsUsed() words.Message { return judge.StreamsUsed(p.Judge, p.usedFile.Load()) }

// Run gives the program an input, and returns its output, or as much of it as
// there was. The error is a *judge.Fault where the program is to blame. Any other
// means that it could not be started, or that ctx ended.
func (p *Program) Run(ctx context.Context, input string) (output string, err error) {
	return p.call(ctx, search.Call{Input: input})
}

func (p *Program) call(ctx context.Context, call search.Call) (output string, err error) {
	r, err := p.run(ctx, call, call.Input)
	if r.inFile {
		p.usedFile.Store(true)
	}
	if p.Judge.BothOrNeither && r.fault == nil && r.output != "" && p.mixes(ctx, call.Input, r) {
		r.fault = judge.MixedStreams(p.Judge)
	}
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case r.fault != nil:
		r.fault.Stderr = r.stderr
		return r.output, r.fault
	}
	return r.output, err
}

// mixes reports whether a run read a file and wrote a stream, or the reverse. It
// finds out by repeating the run with the input in only one place.
func (p *Program) mixes(ctx context.Context, input string, r result) bool {
	repeats := func(stdin, file string) bool {
		again, _ := p.run(ctx, search.Call{Input: stdin}, file) // a program that did not start printed nothing
		return again.output == r.output
	}
	stdin, file := input, ""
	if r.inFile {
		stdin, file = "", input
	}
	if p.unmixed.Load() || repeats(stdin, file) {
		p.unmixed.Store(true)
		return false
	}
	return repeats(file, stdin)
}

// StderrFor runs the program, and returns the start of its standard error, and its last lines.
func (p *Program) StderrFor(ctx context.Context, input string) (start, end string) {
	r, _ := p.run(ctx, search.Call{Input: input}, input) // a program that did not start said nothing
	return r.log, r.stderr
}

// A result is how a run went.
type result struct {
	output, stderr string
	log            string // the start of standard error
	inFile         bool
	fault          *judge.Fault
}

// run also takes the text of the judge's input file.
func (p *Program) run(ctx context.Context, call search.Call, file string) (result, error) {
	dir, err := p.folders.take()
	if err == nil && p.Judge.InputFile != "" && file != "" {
		err = os.WriteFile(filepath.Join(dir, p.Judge.InputFile), []byte(file), 0o600)
	}
	call.Args = slices.Clone(call.Args)
	for name, text := range call.Files {
		if i := slices.Index(call.Args, name); i >= 0 { // a script may change its folder
			call.Args[i] = filepath.Join(dir, name)
		}
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600)
		}
	}
	if err != nil {
		return result{}, noFolder.With(files.Reason(err))
	}
	r, err := p.execute(ctx, dir, call)
	written := p.folders.giveBack(dir)
	if err != nil {
		return result{}, whyNotStarted(p.name, p.args[0], err)
	}
	maps.DeleteFunc(written, func(name, text string) bool { return strings.HasPrefix(call.Files[name], text) })
	var misplaced *judge.Fault
	r.output, r.inFile, misplaced = judge.Output(p.Judge, r.output, written)
	switch {
	case r.fault != nil:
	case len(r.output) > maxOutput:
		r.fault = judge.EndlessOutput(maxOutput)
	case p.NeedsFile && !r.inFile:
		r.fault = &judge.Fault{Kind: judge.WrongFile, Why: noOutputFile.With(p.Judge.OutputFile)}
	default:
		r.fault = misplaced
	}
	return r, nil
}

func (p *Program) execute(ctx context.Context, dir string, call search.Call) (result, error) {
	running, cutShort := context.WithCancelCause(ctx)
	defer cutShort(nil)

	stdin, err := inputFileOf(call.Input)
	if stdin != nil {
		defer os.Remove(stdin.Name())
		defer stdin.Close()
	}
	if err != nil {
		return result{}, err
	}
	stdout, stderr := &head{overflow: func() { cutShort(judge.EndlessOutput(maxOutput)) }}, &tail{}
	log := &head{overflow: func() {}}
	cmd := exec.CommandContext(running, p.args[0], slices.Concat(p.args[1:], call.Args)...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = dir, append(slices.Clip(p.env), "PWD="+dir), pipeDelay
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, smallReads{stdout}, smallReads{io.MultiWriter(stderr, log)}
	g, err := startGroup(cmd)
	if err != nil {
		return result{}, err
	}
	defer g.close()

	watched := make(chan struct{})
	go func() {
		defer close(watched)
		if fault := p.watch(running, g, dir); fault != nil {
			cutShort(fault)
		}
	}()
	err = cmd.Wait()
	cutShort(nil)
	<-watched
	if cmd.ProcessState == nil {
		return result{}, err
	}

	r := result{output: string(stdout.kept), stderr: stderr.String(), log: string(log.kept)}
	if !errors.As(context.Cause(running), &r.fault) {
		r.fault = p.overLimit(g.totalUsage())
	}
	if r.fault == nil && !cmd.ProcessState.Success() {
		r.fault = judge.Crashed(explainExit(cmd.ProcessState))
		r.fault.Status = cmd.ProcessState.ExitCode()
		if wasInterrupted(cmd.ProcessState) {
			p.awaitInterrupt(ctx)
		}
	}
	return r, nil
}

// awaitInterrupt keeps Ctrl-C from looking like a crash. A process that is just
// starting is still in our group, so it gets the terminal's signal too, and may
// die of it before we have heard of ours.
func (p *Program) awaitInterrupt(ctx context.Context) {
	select {
	case <-ctx.Done():
	case <-time.After(p.interruptDelay):
	}
}
