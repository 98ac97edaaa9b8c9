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

// inputFileOf returns a temporary file for standard input. A judge gives a file, not a
// pipe, and fast readers rely on its size, as in os.read(0, os.fstat(0).st_size).
func inputFileOf(input string) (*os.File, error) {
	file, err := os.CreateTemp("", "boardlab-")
	if err != nil {
		return nil, err
	}
	_, err = file.WriteString(input)
	if err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	return file, err
}
