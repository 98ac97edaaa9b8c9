package site

import (
	"bytes"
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
	"strings"

	"boardlab/cmd/internal/toolchain"
)

// RunnersFolder holds what runs solutions on the page. Each folder in it is
// named for its contents, so a browser may keep them for ever.
const RunnersFolder = "runners/"

// RunnerNoticesFile is the runners' part of the NoticesFile.
const RunnerNoticesFile = RunnersFolder + "NOTICES.txt"

// runners are the part of a site that is downloaded only when it is used.
type runners struct {
	files     Files
	folders   []string
	catalogue string // tells the page what to load; see solution.Runtimes
}

// A library is the files that the runners take from one npm package.
type library struct {
	name     string
	patterns []string
	entry    string // the module that an import of the name means
}

var (
	pyodide = library{"pyodide", []string{"pyodide.mjs", "pyodide.asm.*", "pyodide-lock.json", "python_stdlib.zip"}, "pyodide.mjs"}
	clang   = library{"@yowasp/clang", []string{"gen/*"}, "bundle.js"}
	wasi    = library{"@bjorn3/browser_wasi_shim", []string{"dist/*.js"}, "index.js"}
)

const searchPackage = "./cmd/wasm/stress"

// compileRunners returns none if the npm packages are not installed.
func compileRunners(ctx context.Context, g toolchain.Go, wasmExec []byte) (runners, error) {
	webDir := filepath.Join(g.Module, "web")
	modules := filepath.Join(webDir, "node_modules")
	if _, err := os.Stat(filepath.Join(modules, ".package-lock.json")); errors.Is(err, fs.ErrNotExist) {
		return runners{}, nil
	}
	r := runners{files: Files{}}
	folderOf := map[string]string{}
	var imports []string
	for _, l := range []library{pyodide, clang, wasi} {
		source := reader{dir: filepath.Join(modules, l.name)}
		files := source.each(l.patterns...)
		folder, err := r.add(path.Base(l.name), files)
		if err = errors.Join(source.err, err); err != nil {
			return runners{}, err
		}
		folderOf[l.name] = folder
		imports = append(imports, `"`+l.name+`"`, `"../`+folder+"/"+l.entry+`"`)
	}

	// Workers have no import maps, so the packages' names become paths.
	web := reader{dir: webDir}
	ours := web.each("runners/*.js", "runners/*.py", "runners/include/*.h")
	for name, content := range ours {
		ours[name] = []byte(strings.NewReplacer(imports...).Replace(string(content)))
	}
	ours["wasm_exec.js"] = wasmExec
	program, errBuild := g.Build(ctx, toolchain.Browser(), toolchain.Program{Package: searchPackage})
	search, err := r.add("search", Files{"search.wasm": program})
	r.files[RunnerNoticesFile] = web.join("runners/NOTICES.txt", "node_modules/"+wasi.name+"/LICENSE-MIT", "node_modules/"+wasi.name+"/LICENSE-APACHE")

	// The script cannot name its own folder, which is named for it.
	runtimes := map[string]runtime{
		"search": r.runtime("WORKERS/search.js", search),
		"python": r.runtime("WORKERS/python.js", folderOf[pyodide.name]),
		"clang":  r.runtime("WORKERS/clang.js", folderOf[clang.name], folderOf[wasi.name]),
	}
	for name, rt := range runtimes {
		for _, file := range slices.Sorted(maps.Keys(ours)) {
			if path.Ext(file) != ".js" {
				file += packedSuffix
			}
			rt.Files = append(rt.Files, "WORKERS/"+file)
		}
		runtimes[name] = rt
	}
	listed, _ := json.Marshal(runtimes) // it has only strings and numbers
	ours["search.js"] = bytes.Replace(ours["search.js"], []byte("RUNTIMES"), fmt.Appendf(nil, "%q", listed), 1)
	workers, errWorkers := r.add("workers", ours)
	own := runtimes["search"].Bytes
	catalogue, errCatalogue := json.Marshal(map[string]any{
		"worker": RunnersFolder + workers + "/search.js",
		"bytes":  map[string]int{"python": own + runtimes["python"].Bytes, "clang": own + runtimes["clang"].Bytes},
	})
	r.catalogue = string(catalogue)
	return r, errors.Join(web.err, errWorkers, errBuild, err, errCatalogue)
}

// add puts files in a new folder. All but scripts, which a browser must import
// as they are, are packed.
func (r *runners) add(name string, files Files) (folder string, err error) {
	stored := Files{}
	for file, content := range files {
		if ext := path.Ext(file); ext != ".js" && ext != ".mjs" {
			file += packedSuffix
			if content, err = pack(content); err != nil {
				return "", err
			}
		}
		stored[file] = content
	}
	digest := sha256.New()
	for _, file := range slices.Sorted(maps.Keys(stored)) {
		fmt.Fprintf(digest, "%s %x\n", file, sha256.Sum256(stored[file]))
	}
	folder = fmt.Sprintf("%s-%.5x", name, digest.Sum(nil))
	for file, content := range stored {
		r.files[RunnersFolder+folder+"/"+file] = content
	}
	r.folders = append(r.folders, folder)
	return folder, nil
}

type runtime struct {
	Script string   `json:"script"`
	Files  []string `json:"files"`
	Bytes  int      `json:"bytes"`
}

func (r *runners) runtime(script string, folders ...string) runtime {
	rt := runtime{Script: script}
	for _, name := range slices.Sorted(maps.Keys(r.files)) {
		file := strings.TrimPrefix(name, RunnersFolder)
		if !slices.Contains(folders, path.Dir(file)) {
			continue
		}
		rt.Files = append(rt.Files, file)
		if strings.HasSuffix(file, packedSuffix) {
			rt.Bytes += len(r.files[name])
		}
	}
	return rt
}
