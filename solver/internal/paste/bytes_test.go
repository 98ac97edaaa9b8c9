package paste

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"boardlab/solver"
	"boardlab/solver/words"
)

func TestDecode(t *testing.T) {
	for _, text := range []string{"1 4\naaaa", "Вхідні дані, Входные данные\r\n1\u00a04\r\n….\r\n"} {
		for _, as := range []encoding.Encoding{
			unicode.UTF8, unicode.UTF8BOM, charmap.Windows1251,
			unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
			unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
			utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
		} {
			raw, err := as.NewEncoder().Bytes([]byte(text))
			if got := Decode(raw); err != nil || got != text {
				t.Errorf("%v gives %q, %v", as, got, err)
			}
		}
	}
}

func TestDecodeKeepsATraceOfDamage(t *testing.T) {
	for raw, want := range map[string]string{
		"\xff\xfe1\x002":           "1\ufffd",
		"\xff\xfe\x3d\xd8\x00\xde": "😀",
		"\xff\xfe\x3d\xd81\x00":    "\ufffd1",
		"\xef\xbb\xbf1\xff":        "1\ufffd",
	} {
		if got := Decode([]byte(raw)); got != want {
			t.Errorf("%q gives %q", raw, got)
		}
	}
}

func TestReadAllKeepsToTheLimit(t *testing.T) {
	if raw, err := ReadAll(bytes.NewReader(make([]byte, solver.MaxText))); err != nil || len(raw) != solver.MaxText {
		t.Errorf("read %d bytes: %v", len(raw), err)
	}
	large, err := os.Create(filepath.Join(t.TempDir(), "large"))
	if err != nil || large.Truncate(solver.MaxText+1) != nil {
		t.Fatal("cannot make a large file:", err)
	}
	defer large.Close()
	for _, r := range []io.Reader{rand.NewChaCha8([32]byte{}), large} {
		_, err := ReadAll(r)
		if message, ok := errors.AsType[words.Message](err); !ok || !strings.Contains(message.In(words.Russian), "16 МиБ") {
			t.Errorf("%T gives %v", r, err)
		}
	}
	if read, _ := large.Seek(0, io.SeekCurrent); read != 0 {
		t.Errorf("read %d bytes of a file that was known to be too large", read)
	}
}
