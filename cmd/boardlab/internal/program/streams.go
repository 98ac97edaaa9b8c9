package program

import (
	"bytes"
	"io"
	"os"
	"strings"
)

const (
	maxOutput = 1 << 20 // far more than any answer, however it is spaced
	tailBytes = 4 << 10
	tailLines = 20
)

// A head keeps the first maxOutput bytes of a stream, and reports any more.
type head struct {
	kept     []byte
	overflow func()
}

func (h *head) Write(data []byte) (int, error) {
	room := maxOutput - len(h.kept)
	h.kept = append(h.kept, data[:min(room, len(data))]...)
	if len(data) > room {
		h.overflow()
	}
	return len(data), nil
}

// A tail keeps the end of a stream of any length.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	*t = append(*t, data...)
	if extra := len(*t) - tailBytes; extra > 0 {
		*t = append((*t)[:0], (*t)[extra:]...)
	}
	return len(data), nil
}

func (t *tail) String() string {
	lines := strings.Split(string(bytes.TrimRight(*t, " \t\r\n")), "\n")
	return strings.Join(lines[max(0, len(lines)-tailLines):], "\n")
}

// A smallReads writer is fed through a small buffer. For each stream of each
// run, os/exec would allocate 32 KiB, and most runs print a few bytes.
type smallReads struct{ io.Writer }

func (s smallReads) ReadFrom(r io.Reader) (int64, error) {
	return io.CopyBuffer(s.Writer, struct{ io.Reader }{r}, make([]byte, 1<<10))
}

// inputPipe returns a pipe that already holds the input, if that fits. Left to
// os/exec, the program would start first and then wait for a goroutine to feed it.
func inputPipe(input string) (*os.File, error) {
	const room = 4 << 10 // of a pipe on any system; every valid test fits
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	feed := func() {
		_, _ = w.WriteString(input) // a program is free not to read it
		w.Close()
	}
	if len(input) < room {
		feed()
	} else {
		go feed()
	}
	return r, nil
}
