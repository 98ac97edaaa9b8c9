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

func TestAServerCarriesOneCompressedCopyOfEachRunnerFile(t *testing.T) {
	content := bytes.Repeat([]byte("boardlab "), 1000)
	r := runners{files: Files{}}
	script, packed := r.add("lib", Files{"a.js": content})[0], r.addPacked("lib", Files{"a.wasm": content})[0]
	files, err := Compressor{}.Compress(r.files)
	if err != nil {
		t.Fatal(err)
	}
	embedded := files.Embedded()
	if len(embedded) != 2 || embedded[RunnersFolder+script+".gz"] == nil || embedded[RunnersFolder+packed] == nil {
		t.Fatalf("it carries %q", slices.Sorted(maps.Keys(embedded)))
	}
	for name, packed := range embedded {
		unpacker, err := gzip.NewReader(bytes.NewReader(packed))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(unpacker); err != nil || !bytes.Equal(got, content) {
			t.Errorf("%s unpacks to %d bytes, error %v", name, len(got), err)
		}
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
