package program

import (
	"bytes"
	"io"
	"os"
	"strings"
	"sync"
	"time"
)

const (
	maxOutput = 1 << 20 // far more than any answer, however it is spaced
	tailBytes = 4 << 10
	tailLines = 20

	// pipeRoom is what a pipe holds on every system, so that writing it needs
	// no reader. Every valid test fits.
	pipeRoom = 4 << 10

	// grace is how long the pipes may stay open once the program's group is
	// dead. Only a process that left the group can hold them.
	grace = time.Second
)

// The standard streams, by their numbers.
const (
	stdin = iota
	stdout
	stderr
)

// streams are the pipes to one process. os/exec would wait for the program's
// children to close them; here the children are killed first.
type streams struct {
	ours, theirs [3]*os.File
	readers      sync.WaitGroup
	output       []byte
	errors       tail
}

func openStreams() (*streams, error) {
	s := &streams{}
	for i := range s.ours {
		r, w, err := os.Pipe()
		if err != nil {
			s.close()
			return nil, err
		}
		if s.ours[i], s.theirs[i] = r, w; i == stdin {
			s.ours[i], s.theirs[i] = w, r
		}
	}
	return s, nil
}

// serve feeds and drains a process that has started.
func (s *streams) serve(input string, flooded func()) {
	closeAll(s.theirs)
	feed := func() {
		_, _ = s.ours[stdin].WriteString(input) // a program is free not to read it
		s.ours[stdin].Close()
	}
	if len(input) < pipeRoom {
		feed()
	} else {
		go feed()
	}
	// A read fails only when collect gives up on the pipe.
	s.readers.Go(func() {
		if s.output, _ = readOutput(s.ours[stdout]); len(s.output) > maxOutput {
			flooded()
		}
	})
	s.readers.Go(func() { s.errors.drain(s.ours[stderr]) })
}

// collect returns what a process that has ended wrote.
func (s *streams) collect() (output []byte, errors string) {
	defer time.AfterFunc(grace, s.close).Stop()
	s.readers.Wait()
	return s.output, s.errors.String()
}

func (s *streams) close() {
	closeAll(s.ours)
	closeAll(s.theirs)
}

func closeAll(ends [3]*os.File) {
	for _, end := range ends {
		end.Close() // harmless on one that is nil or closed
	}
}

// readOutput stops one byte past the limit.
func readOutput(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, maxOutput+1)) }

// A tail is the end of a stream of any length.
type tail []byte

func (t *tail) drain(r io.Reader) {
	// Most programs say nothing, so the buffer starts small.
	buffer := make([]byte, 256)
	for {
		n, err := r.Read(buffer)
		*t = append(*t, buffer[:n]...)
		if extra := len(*t) - tailBytes; extra > 0 {
			*t = append((*t)[:0], (*t)[extra:]...)
		}
		if err != nil {
			return
		}
		if n == len(buffer) && n < tailBytes {
			buffer = make([]byte, 8*tailBytes)
		}
	}
}

func (t tail) String() string {
	lines := strings.Split(string(bytes.TrimRight(t, " \t\r\n")), "\n")
	return strings.Join(lines[max(0, len(lines)-tailLines):], "\n")
}
