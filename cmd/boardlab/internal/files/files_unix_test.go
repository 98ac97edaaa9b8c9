//go:build unix

package files

import (
	"io"
	"os"
	"testing"

	"golang.org/x/sys/unix"
)

func TestPipeIsWrittenInPlace(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, unix.Mkfifo("pipe", 0o600))
	reader, err := os.OpenFile("pipe", os.O_RDONLY|unix.O_NONBLOCK, 0)
	must(t, err)
	defer reader.Close()
	must(t, Write("pipe", "text", true))
	if got, _ := io.ReadAll(reader); string(got) != "text" {
		t.Errorf("the reader got %q", got)
	}

	d, err := Create("pipe", true)
	must(t, err)
	defer d.Discard()
	reader.Close()
	if err := d.Append([]byte("lost")); err == nil || err.Error() != "Cannot write pipe: the pipe is closed." {
		t.Errorf("got %v", err)
	}
}

func TestLinkAndPermissionsSurvive(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("private", []byte("old"), 0o600))
	must(t, os.Symlink("private", "link"))
	must(t, Write("link", "new", true))
	info, err := os.Stat("private")
	must(t, err)
	if got := contents(t, "private"); got != "new" || info.Mode() != 0o600 {
		t.Errorf("the link's target has %q and mode %v", got, info.Mode())
	}
}
