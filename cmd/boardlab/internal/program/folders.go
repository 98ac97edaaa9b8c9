package program

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"boardlab/cmd/boardlab/internal/files"
)

const (
	inputFile  = "input.txt"
	outputFile = "output.txt"

	// sizeCheck is often enough to stop endless output long before a disk fills.
	sizeCheck = 20 * time.Millisecond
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
	output := filepath.Join(dir, outputFile)
	if err := errors.Join(os.RemoveAll(output), os.WriteFile(filepath.Join(dir, inputFile), []byte(input), 0o600)); err != nil {
		return result{}, noFolder.With(files.Reason(err))
	}

	ctx, cutShort := context.WithCancelCause(ctx)
	defer cutShort(nil)
	go watchSize(ctx, output, func() { cutShort(errFlood) })
	r, err := p.run(ctx, dir, input)
	if err != nil {
		return result{}, err
	}

	var written bool
	switch r.output, written = readOutputFile(output); {
	case len(r.output) > maxOutput:
		r.Fault, r.Why = Flood, flooded.With(maxOutput>>20)
	case !written && r.Fault == 0:
		r.Fault, r.Why = NoOutputFile, noOutputFile.With(outputFile)
	}
	return r, nil
}

func watchSize(ctx context.Context, path string, flooded func()) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(sizeCheck):
			if info, err := os.Stat(path); err == nil && info.Size() > maxOutput {
				flooded()
			}
		}
	}
}

func readOutputFile(path string) (output []byte, written bool) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil, false
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, false
	}
	defer file.Close()
	output, err = readOutput(file)
	return output, err == nil
}

// anchorArgs makes a command work from another folder: an argument, or the
// value in --flag=value, that names something here becomes its absolute path.
func anchorArgs(program string, args []string) []string {
	anchored := []string{program}
	for _, arg := range args {
		if flag, value, ok := strings.Cut(arg, "="); ok && strings.HasPrefix(flag, "-") {
			anchored = append(anchored, flag+"="+anchor(value))
		} else {
			anchored = append(anchored, anchor(arg))
		}
	}
	return anchored
}

func anchor(arg string) string {
	if name := filepath.Clean(arg); name == inputFile || name == outputFile {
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

// anchorEnv keeps "java Main" and "python -m main" working: by default they
// search the current folder.
func anchorEnv(env []string) []string {
	for _, name := range []string{"CLASSPATH", "PYTHONPATH"} {
		if _, set := os.LookupEnv(name); !set {
			env = append(env, name+"="+anchor("."))
		}
	}
	return env
}
