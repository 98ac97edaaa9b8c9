package site

import (
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"slices"
	"testing"

	"boardlab/cmd/internal/toolchain"
)

func TestWithoutNpmsPackagesThereAreNoRunners(t *testing.T) {
	r, err := compileRunners(t.Context(), toolchain.Go{Module: t.TempDir()}, nil)
	if err != nil || (Sources{runners: r}).HasRunners() {
		t.Errorf("%d files, error %v", len(r.files), err)
	}
}

func TestARuntimeIsCompressedOnce(t *testing.T) {
	content := bytes.Repeat([]byte("boardlab "), 1000)
	r := runners{files: Files{}}
	name := RunnersFolder + r.addPacked("lib", Files{"a.wasm": content})[0]
	files, err := Compressor{}.Compress(r.files)
	if err != nil || len(files) != 1 {
		t.Fatalf("the site has %q, error %v", slices.Sorted(maps.Keys(files)), err)
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(files[name]))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(unpacker); err != nil || !bytes.Equal(got, content) {
		t.Errorf("it unpacks to %d bytes, error %v", len(got), err)
	}
}

func TestARunnersFolderIsNamedForItsContents(t *testing.T) {
	r := runners{files: Files{}}
	for _, content := range []string{"one", "one", "two"} {
		r.add("lib", Files{"a.js": []byte(content), "b.wasm": nil})
	}
	if r.folders[0] != r.folders[1] || r.folders[1] == r.folders[2] {
		t.Errorf("the folders are %q", r.folders)
	}
}
