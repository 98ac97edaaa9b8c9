// Package site builds the files that a browser loads.
package site

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"boardlab/cmd/internal/toolchain"
)

// NoticesFile holds the licences of the software that is shipped beside it.
const NoticesFile = "THIRD-PARTY-NOTICES.txt"

const (
	appWasm       = "web/app.wasm"
	appPackage    = "./cmd/wasm"
	workerPackage = "./cmd/wasm/worker"
)

// Target is the Go code that a site contains.
func Target() toolchain.Target {
	return toolchain.Target{Platform: toolchain.Browser(), Packages: []string{appPackage, workerPackage}}
}

// Files maps slash-separated names to contents.
type Files map[string][]byte

// Sources are the parts of a site that are the same wherever it is hosted.
type Sources struct {
	files         Files
	loader        []byte // the template of the loading screen
	serviceWorker []byte // lacks its release and its list of files
}

// Compile builds the page and its worker, and gathers the rest from web/.
func Compile(ctx context.Context, g toolchain.Go) (Sources, error) {
	web := reader{dir: filepath.Join(g.Module, "web")}
	goroot := reader{dir: g.Root}
	s := Sources{
		files: Files{
			"wasm_exec.js":     goroot.join("lib/wasm/wasm_exec.js"), // go-app's own is for an older Go
			"app.css":          web.join("boot/*.css", "css/*.css"),
			"web/boot.js":      web.join("boot/*.js"),
			"web/worker.js":    web.join("worker.js"),
			"web/icon.svg":     web.join("icons/icon.svg"),
			"web/icon-192.png": web.join("icons/icon-192.png"),
			"web/icon-512.png": web.join("icons/icon-512.png"),
		},
		loader:        web.join("boot/loader.html"),
		serviceWorker: web.join("service-worker.js"),
	}
	err := errors.Join(web.err, goroot.err)
	if err != nil {
		return Sources{}, err
	}
	for name, pkg := range map[string]string{appWasm: appPackage, "web/worker.wasm": workerPackage} {
		if s.files[name], err = g.Build(ctx, toolchain.Browser(), toolchain.Program{Package: pkg}); err != nil {
			return Sources{}, err
		}
	}
	s.files[NoticesFile], err = g.Notices(ctx, Target())
	return s, err
}

// Options say where a site is hosted and which release it is.
type Options struct {
	Base    string // the path that it is served under; "" means "/"
	Version string // the page reads it as app.Getenv("BOARDLAB_VERSION")
}

// Assemble returns a whole site, uncompressed. The same sources and options
// give the same bytes.
func (s Sources) Assemble(o Options) (Files, error) {
	files, err := s.shell(o)
	if err != nil {
		return nil, err
	}
	maps.Copy(files, s.files)

	// A browser takes any change in the service worker for a new release.
	digests := map[string]string{}
	for name, content := range files {
		sum := sha256.Sum256(content)
		digests[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
	}
	list, err := json.MarshalIndent(digests, "", "  ")
	if err != nil {
		return nil, err
	}
	files["app-worker.js"] = fmt.Appendf(nil, "const RELEASE = \"%.8x\";\nconst FILES = %s;\n\n%s", sha256.Sum256(list), list, s.serviceWorker)
	return files, nil
}

// A reader reads files below a folder and remembers what went wrong.
type reader struct {
	dir string
	err error
}

// join returns the files that match each pattern, end to end in name order.
func (r *reader) join(patterns ...string) []byte {
	var joined []byte
	dir := os.DirFS(r.dir)
	for _, pattern := range patterns {
		names, _ := fs.Glob(dir, pattern)
		if len(names) == 0 {
			r.err = errors.Join(r.err, fmt.Errorf("%s has no %s", r.dir, pattern))
		}
		for _, name := range names {
			content, err := fs.ReadFile(dir, name)
			r.err = errors.Join(r.err, err)
			joined = append(joined, content...)
		}
	}
	return joined
}
