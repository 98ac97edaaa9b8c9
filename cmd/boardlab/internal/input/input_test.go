package input

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/words"
)

func TestReadingKeepsToTheLimit(t *testing.T) {
	if raw, err := (Source{Stdin: bytes.NewReader(make([]byte, solver.MaxText))}).Bytes("-"); err != nil || len(raw) != solver.MaxText {
		t.Errorf("read %d bytes: %v", len(raw), err)
	}
	large, err := os.Create(filepath.Join(t.TempDir(), "large"))
	if err != nil || large.Truncate(solver.MaxText+1) != nil {
		t.Fatal("cannot make a large file:", err)
	}
	defer large.Close()
	for _, name := range []string{"-", large.Name()} {
		_, err := Source{Stdin: rand.NewChaCha8([32]byte{})}.Bytes(name)
		if message, ok := errors.AsType[words.Message](err); !ok || !strings.Contains(message.In(words.Russian), "16 МиБ") {
			t.Errorf("%s gives %v", name, err)
		}
	}
}
