package release

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"boardlab/cmd/internal/site"
	"boardlab/cmd/internal/toolchain"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// readArchive returns the files of a .zip or a .tar.gz.
func readArchive(name string, content []byte) fs.FS {
	if filepath.Ext(name) == ".zip" {
		return must(zip.NewReader(bytes.NewReader(content), int64(len(content))))
	}
	files := fstest.MapFS{}
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(content))))
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		files[path.Clean(must(header, err).Name)] = &fstest.MapFile{Data: must(io.ReadAll(archive)), Mode: header.FileInfo().Mode()}
	}
}

func TestUnpackedArchiveDoesTheMainJob(t *testing.T) {
	g := must(toolchain.Find(t.Context()))
	files := must(must(site.Compile(t.Context(), g)).Assemble(site.Options{}))
	r := Release{Go: g, Site: files, Stamps: Stamps{Version: "v9.8.7", PublicURL: "https://example.org/lab/"}}
	native, dist := toolchain.Native(), t.TempDir()
	if err := r.Dist(t.Context(), dist, []toolchain.Platform{native}, func(toolchain.Platform) {}); err != nil {
		t.Fatal(err)
	}

	folder := "boardlab-v9.8.7-" + runtime.GOOS + "-" + runtime.GOARCH
	name := folder + ".tar.gz"
	if runtime.GOOS == "windows" {
		name = folder + ".zip"
	}
	archive := must(os.ReadFile(filepath.Join(dist, name)))
	checksums := must(os.ReadFile(filepath.Join(dist, "boardlab-v9.8.7-checksums.txt")))
	if want := fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), name); string(checksums) != want {
		t.Errorf("the checksums are %q, want %q", checksums, want)
	}
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", readArchive(name, archive)); err != nil {
		t.Fatal(err)
	}
	program := func(name string, args ...string) *exec.Cmd {
		return exec.CommandContext(t.Context(), filepath.Join(folder, native.Executable(name)), args...)
	}

	t.Run("notices", func(t *testing.T) {
		notices := string(must(os.ReadFile(filepath.Join(folder, site.NoticesFile))))
		for _, want := range []string{"The Go Authors", "go-app/v9 v9.8.0", "alecthomas/kong", "Permission is hereby granted", "Mozilla Public License Version 2.0", "LLVM Exceptions", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "libbzip2"} {
			if !strings.Contains(notices, want) {
				t.Errorf("the notices lack %q", want)
			}
		}
	})
	t.Run("commands", func(t *testing.T) {
		t.Setenv("BOARDLAB_URL", "")
		for want, cmd := range map[string]*exec.Cmd{
			`^1 0 4\r?\n$`:                   program(CommandLine, "solve"),
			`^https://example\.org/lab/#v1-`: program(CommandLine, "link"),
			`v9\.8\.7`:                       program(CommandLine, "--version"),
			`^boardlab-serve v9\.8\.7`:       program(Server, "--version"),
		} {
			cmd.Stdin = strings.NewReader("5 2\n0 0\n0 0\n0 0\n0 0\n4 7\n7\n7\n7\n")
			if out, err := cmd.Output(); err != nil || !regexp.MustCompile(want).Match(out) {
				t.Errorf("%s prints %q, want %s; error %v", cmd, out, want, err)
			}
		}
	})
	t.Run("server", func(t *testing.T) { checkServes(t, program(Server, "-addr", "127.0.0.1:0"), files) })
}

// checkServes expects a server to give every file, and to stop cleanly on Ctrl-C.
func checkServes(t *testing.T, server *exec.Cmd, files site.Files) {
	stdout := must(server.StdoutPipe())
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	url := regexp.MustCompile(`http://\S+`).FindString(must(bufio.NewReader(stdout).ReadString('\n')))
	for name, want := range files {
		response, err := http.Get(url + name)
		if err != nil {
			t.Fatal(err)
		}
		if got := must(io.ReadAll(response.Body)); !bytes.Equal(got, want) {
			t.Errorf("%s comes as %s with %d bytes, want %d", name, response.Status, len(got), len(want))
		}
		response.Body.Close()
	}
	if runtime.GOOS == "windows" { // where one process cannot interrupt another
		_, _ = server.Process.Kill(), server.Wait()
	} else if err := errors.Join(server.Process.Signal(os.Interrupt), server.Wait()); err != nil {
		t.Errorf("stopping the server: %v", err)
	}
}

func TestBothFormatsKeepContentsAndModes(t *testing.T) {
	files := fstest.MapFS{"program": {Data: []byte("code"), Mode: 0o755}, "README.md": {Data: []byte("text"), Mode: 0o644}}
	for _, asZip := range []bool{false, true} {
		name, content, err := pack("a", files, asZip)
		archive := readArchive(name, must(content, err))
		for file, want := range files {
			got, mode := must(fs.ReadFile(archive, "a/"+file)), must(fs.Stat(archive, "a/"+file)).Mode()
			if !bytes.Equal(got, want.Data) || mode != want.Mode {
				t.Errorf("in %s, %s is %q with mode %v", name, file, got, mode)
			}
		}
	}
}

func TestFailureLeavesNoFile(t *testing.T) {
	dir := t.TempDir()
	r := Release{Go: must(toolchain.Find(t.Context())), Stamps: Stamps{Version: "v1"}}
	if r.Dist(t.Context(), dir, []toolchain.Platform{{OS: "nowhere", Arch: "amd64"}}, func(toolchain.Platform) {}) == nil {
		t.Error("an unknown platform was built")
	}
	if publish(dir, fstest.MapFS{"first": {}, "second\x00": {}}) == nil {
		t.Error("a failed write is not an error")
	}
	if left := must(os.ReadDir(dir)); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestStampsAreChecked(t *testing.T) {
	for stamps, valid := range map[Stamps]bool{
		{"v1.2.0-3-gabc-dirty", ""}:            true,
		{"dev", "https://example.org/lab/"}:    true,
		{"", ""}:                               false,
		{"release/1", ""}:                      false,
		{"dev", "example.org/lab/"}:            false,
		{"dev", "https://example.org/lab/#v1"}: false,
	} {
		if err := stamps.Check(); (err == nil) != valid {
			t.Errorf("%+v gives %v", stamps, err)
		}
	}
}
