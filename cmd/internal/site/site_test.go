package site

import (
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
)

// assemble builds a site around a stand-in for the app; e2e has the real one.
func assemble(t *testing.T, app string, o Options) Files {
	t.Helper()
	web := reader{dir: "../../../web"}
	sources := Sources{files: Files{appWasm: []byte(app)}, index: web.join("index.html")}
	files, err := sources.Assemble(o)
	if err != nil || web.err != nil {
		t.Fatal(err, web.err)
	}
	return files
}

func TestOnlyAChangeMakesANewRelease(t *testing.T) {
	first := assemble(t, "one", Options{})
	for range 10 {
		if !maps.EqualFunc(first, assemble(t, "one", Options{}), bytes.Equal) {
			t.Fatal("two builds of the same sources differ")
		}
	}
	if bytes.Equal(first["app-worker.js"], assemble(t, "two", Options{})["app-worker.js"]) {
		t.Error("another app has the same service worker")
	}
}

func TestPageStaysInItsFolder(t *testing.T) {
	for base, folder := range map[string]string{"": "/", "/": "/", "lab": "/lab/", "/a/b.c": "/a/b.c/", "/a/b.c/": "/a/b.c/"} {
		files := assemble(t, "app", Options{Base: base})
		text := string(files["index.html"])
		addresses := regexp.MustCompile(`(?:href|src|data-wasm)="([^"]*)"`).FindAllStringSubmatch(text, -1)
		if len(addresses) < 9 || strings.Contains(text, "//") {
			t.Errorf("under %q the page has too few addresses, or another host's:\n%s", base, text)
		}
		for _, address := range addresses {
			if !strings.HasPrefix(address[1], folder) {
				t.Errorf("under %q the page refers to %s", base, address[1])
			}
		}
	}
}

func TestPageCanBeZoomed(t *testing.T) {
	index := assemble(t, "app", Options{})["index.html"]
	if !bytes.Contains(index, []byte("width=device-width")) || regexp.MustCompile("user-scalable|maximum-scale").Match(index) {
		t.Errorf("the viewport is wrong in:\n%s", index)
	}
}

func TestBadBaseIsRefused(t *testing.T) {
	for _, base := range []string{"https://example.org/lab/", "//lab", "/a//b", "/a/../b", "./", "/my lab/", `/"/`, "/a?b"} {
		if clean, err := cleanBase(base); err == nil {
			t.Errorf("%q is taken for %q", base, clean)
		}
	}
}

func TestCompressedCopiesUnpack(t *testing.T) {
	text := bytes.Repeat([]byte("boardlab "), 1000)
	for _, c := range []Compressor{{Quick: true}, {}} {
		files, err := c.Compress(Files{"a.js": text, "b.png": text})
		if err != nil || len(files) != 4 {
			t.Fatalf("%d files, error %v", len(files), err)
		}
		gz, err := gzip.NewReader(bytes.NewReader(files["a.js.gz"]))
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range []io.Reader{gz, brotli.NewReader(bytes.NewReader(files["a.js.br"]))} {
			if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, text) {
				t.Errorf("%T gives %d bytes, error %v", r, len(got), err)
			}
		}
	}
}

func TestSlowCompressionIsDoneOnce(t *testing.T) {
	slowRuns := 0
	c := Compressor{Cache: t.TempDir(), OnSlow: func(string) { slowRuns++ }}
	compress := func(content []byte, wantRuns int) {
		t.Helper()
		if _, err := c.Compress(Files{appWasm: content}); err != nil || slowRuns != wantRuns {
			t.Fatalf("%d slow runs, want %d; error %v", slowRuns, wantRuns, err)
		}
	}
	app := make([]byte, slowSize)
	compress(app, 1)
	compress(app, 1)
	entries, _ := filepath.Glob(filepath.Join(c.Cache, "*", "*-d"))
	for _, entry := range entries {
		if err := os.Truncate(entry, 3); err != nil {
			t.Fatal(err)
		}
	}
	compress(app, 2)
	compress(append(app, 1), 3)
}

func TestWriteReplacesOnlyASite(t *testing.T) {
	parent := t.TempDir()
	dir := filepath.Join(parent, "site")
	holds := func(want string) {
		t.Helper()
		top, _ := filepath.Glob(filepath.Join(parent, "*", "*"))
		app, _ := os.ReadFile(filepath.Join(dir, appWasm))
		if len(top) != 1 || string(app) != want {
			t.Fatalf("the folder has %q and the app %q, want only the app %q", top, app, want)
		}
	}
	for _, files := range []Files{{appWasm: []byte("old"), "stale.js": nil}, {appWasm: []byte("new")}} {
		if err := files.Write(dir); err != nil {
			t.Fatal(err)
		}
	}
	holds("new")

	if (Files{appWasm: []byte("unwritable"), "web": nil}).Write(dir) == nil {
		t.Error("a file and a folder of one name were both written")
	}
	if (Files{appWasm: []byte("misplaced")}).Write(parent) == nil {
		t.Error("a folder that is not a site was replaced")
	}
	holds("new")
}
