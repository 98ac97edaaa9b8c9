package program

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"boardlab/cmd/boardlab/internal/files"
)

// folders lends a working folder to each run, so there is one for each worker.
type folders struct {
	mutex sync.Mutex
	idle  []string
}

func (f *folders) take() (string, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if len(f.idle) == 0 {
		return os.MkdirTemp("", "boardlab-")
	}
	dir := f.idle[0]
	f.idle = f.idle[1:]
	return dir, nil
}

func (f *folders) giveBack(dir string) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.idle = append(f.idle, dir)
}

func (f *folders) removeAll() (err error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for _, dir := range f.idle {
		err = errors.Join(err, os.RemoveAll(dir))
	}
	f.idle = nil
	return err
}

func (p *Program) runWithFiles(ctx context.Context, input string) (result, error) {
	dir, err := p.folders.take()
	if err != nil {
		return result{}, noFolder.With(files.Reason(err))
	}
	defer p.folders.giveBack(dir)
	if err := p.options.prepare(dir, input); err != nil {
		return result{}, noFolder.With(files.Reason(err))
	}
	r, err := p.runIn(ctx, dir, input)
	if err != nil || p.options.OutputFile == "" {
		return r, err
	}

	output, written := readOutputFile(filepath.Join(dir, p.options.OutputFile))
	r.output = output
	switch {
	case len(output) > maxOutput:
		r.Fault, r.Why = Flood, flooded.With(maxOutput>>20)
	case !written && r.Fault == 0:
		r.Fault, r.Why = NoOutputFile, noOutputFile.With(p.options.OutputFile)
	}
	return r, nil
}

// prepare removes the last run's output, and writes this run's input.
func (o Options) prepare(dir, input string) (err error) {
	if o.OutputFile != "" {
		err = os.RemoveAll(filepath.Join(dir, o.OutputFile))
	}
	if err == nil && o.InputFile != "" {
		err = os.WriteFile(filepath.Join(dir, o.InputFile), []byte(input), 0o600)
	}
	return err
}

// readOutputFile stops one byte past the limit.
func readOutputFile(path string) (output []byte, written bool) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil, false
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, false
	}
	defer file.Close()
	output, err = io.ReadAll(io.LimitReader(file, maxOutput+1))
	return output, err == nil
}

// absoluteArgs makes a command work from another folder: an argument, or the
// value in --flag=value, that names something here becomes its absolute path.
func (o Options) absoluteArgs(program string, args []string) []string {
	command := []string{program}
	for _, arg := range args {
		if flag, value, ok := strings.Cut(arg, "="); ok && strings.HasPrefix(flag, "-") {
			command = append(command, flag+"="+o.absolute(value))
		} else {
			command = append(command, o.absolute(arg))
		}
	}
	return command
}

func (o Options) absolute(arg string) string {
	if name := filepath.Clean(arg); name == o.InputFile || name == o.OutputFile {
		return arg
	}
	if _, err := os.Stat(arg); err != nil {
		return arg
	}
	if path, err := filepath.Abs(arg); err == nil {
		return path
	}
	return arg
}

// withSearchPaths keeps "java Main" and "python -m main" working: by default they
// search the current folder.
func withSearchPaths(env []string) []string {
	here, _ := os.Getwd() // without it, the default stands
	for _, name := range []string{"CLASSPATH", "PYTHONPATH"} {
		if _, set := os.LookupEnv(name); !set {
			env = append(env, name+"="+here)
		}
	}
	return env
}
