package site

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"boardlab/cmd/internal/toolchain"
)

// RunnersFolder holds what runs solutions on the page. Each folder in it is
// named for its contents, so a browser may keep them for ever.
const RunnersFolder = "runners/"

// RunnerNoticesFile is the runners' part of the NoticesFile.
const RunnerNoticesFile = RunnersFolder + "NOTICES.txt"

const stressPackage = "./cmd/wasm/stress"

// runners are the part of a site that is downloaded only when it is used.
type runners struct {
	files     Files
	folders   []string
	catalogue string // tells the page what to load; see protocol.Runtimes
	editor    string // the path of its script
	err       error
}

// A runtime is a worker's script and all that it needs; see RUNTIMES in web/globals.d.ts.
type runtime struct {
	Script string   `json:"script"`
	Files  []string `json:"files"`
	Bytes  int      `json:"bytes"`
}

// compileRunners returns none if the npm packages are not installed.
func compileRunners(ctx context.Context, g toolchain.Go, wasmExec []byte) (runners, error) {
	web := reader{dir: filepath.Join(g.Module, "web")}
	if _, err := os.Stat(filepath.Join(web.dir, "node_modules/.package-lock.json")); errors.Is(err, fs.ErrNotExist) {
		return runners{}, nil
	}
	program, errProgram := g.Build(ctx, toolchain.Browser(), toolchain.Program{Package: stressPackage})
	library, errLibrary := buildLibrary(ctx, &web)
	if err := errors.Join(errProgram, errLibrary); err != nil {
		return runners{}, err
	}

	r := runners{files: Files{}}
	clang := slices.Concat(
		r.addPacked("llvm", web.each("node_modules/@yowasp/clang/gen/llvm*")),
		r.addPacked("library", library.each("*.o", "*.json")),
		r.addPacked("clang", Files{"clang.js": web.bundle("runners/clang.js"), "program.js": web.bundle("runners/program.js")}),
	)
	python := slices.Concat(
		r.addPacked("pyodide", web.each("node_modules/pyodide/*.wasm", "node_modules/pyodide/*-lock.json")),
		r.addPacked("stdlib", library.each("*.zip")),
		r.addPacked("python", Files{"python.js": web.bundle("runners/python.js"), "harness.py": web.read("runners/harness.py"), "watch.py": web.read("runners/watch.py")}),
	)
	runtimes := map[string]runtime{
		"stress": r.runtime("", r.addPacked("stress", Files{"stress.wasm": program})),
		"python": r.runtime("python.js", python),
		"c":      r.runtime("clang.js", clang),
		"cpp":    r.runtime("clang.js", slices.Concat(clang, r.addPacked("headers", library.each("*.pch")))),
	}
	sizes := map[string]int{}
	for name, rt := range runtimes {
		sizes[name] = runtimes["stress"].Bytes + rt.Bytes
	}

	// Neither can fail, as they have only strings and numbers.
	list, _ := json.Marshal(runtimes)
	worker := r.add("worker", Files{"stress.js": fmt.Appendf(nil, "const RUNTIMES = %s;\n%s\n%s", list, wasmExec, web.bundle("runners/stress.js"))})
	catalogue, _ := json.Marshal(map[string]any{"worker": RunnersFolder + worker[0], "frame": sandboxFrame(&web), "bytes": sizes})
	r.catalogue = string(catalogue)
	r.files[RunnerNoticesFile] = web.join("runners/NOTICES.txt", "node_modules/@bjorn3/browser_wasi_shim/LICENSE-*")
	r.addEditor(&web)
	return r, errors.Join(r.err, web.err, library.err)
}

// addPacked is add for files that the stress worker downloads and unpacks itself.
func (r *runners) addPacked(name string, files Files) []string {
	packed := Files{}
	for file, content := range files {
		var err error
		packed[file+packedSuffix], err = pack(content)
		r.err = errors.Join(r.err, err)
	}
	return r.add(name, packed)
}

// add puts files in a new folder, and returns their paths from the RunnersFolder.
func (r *runners) add(name string, files Files) (paths []string) {
	names, digest := slices.Sorted(maps.Keys(files)), sha256.New()
	for _, file := range names {
		fmt.Fprintf(digest, "%s %x\n", file, sha256.Sum256(files[file]))
	}
	folder := fmt.Sprintf("%s-%.5x", name, digest.Sum(nil))
	r.folders = append(r.folders, folder)
	for _, file := range names {
		paths = append(paths, path.Join(folder, file))
		r.files[RunnersFolder+path.Join(folder, file)] = files[file]
	}
	return paths
}

func (r *runners) runtime(script string, files []string) runtime {
	rt := runtime{Script: script, Files: files}
	for _, file := range files {
		rt.Bytes += len(r.files[RunnersFolder+file])
	}
	return rt
}
