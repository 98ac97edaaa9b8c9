package files

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func contents(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestFileChangesOnlyAtCommit(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, Write("log", "old", true))
	for _, c := range []struct {
		commit bool
		want   string
	}{{false, "old"}, {true, "new"}} {
		d, err := Create("log", true)
		must(t, err)
		must(t, d.Append([]byte("new")))
		if got := contents(t, "log"); got != "old" {
			t.Errorf("before the commit: %q", got)
		}
		if c.commit {
			must(t, d.Commit())
		}
		d.Discard()
		if entries, _ := os.ReadDir("."); contents(t, "log") != c.want || len(entries) != 1 {
			t.Errorf("commit %v: %q among %v", c.commit, contents(t, "log"), entries)
		}
	}
}

func TestAFileThatAppearsMeanwhileIsKept(t *testing.T) {
	t.Chdir(t.TempDir())
	d, err := Create("log", false)
	must(t, err)
	must(t, Write("log", "mine", false))
	if err := d.Commit(); err == nil || contents(t, "log") != "mine" {
		t.Errorf("got %v, and %q", err, contents(t, "log"))
	}
}

func TestFailuresNameTheFile(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{dir, filepath.Join(dir, "absent", "file")} {
		if err := Write(name, "x", true); err == nil || !strings.HasPrefix(err.Error(), "Cannot write "+name+": ") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
