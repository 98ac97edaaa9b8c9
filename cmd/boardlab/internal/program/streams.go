package program

import (
	"bytes"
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
