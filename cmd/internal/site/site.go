// Package site builds the files that a browser loads.
package site

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"strings"

	"boardlab/cmd/internal/toolchain"
)

// NoticesFile holds the licences of the software that is shipped beside it.
const NoticesFile = "THIRD-PARTY-NOTICES.txt"

const (
	appWasm       = "web/app.wasm"
	appPackage    = "./cmd/wasm"
	workerPackage = "./cmd/wasm/bot"
)

// Target is the Go code that a site contains.
func Target() toolchain.Target {
	return toolchain.Target{Platform: toolchain.Browser(), Packages: []string{appPackage, workerPackage, stressPackage}}
}

// Files maps slash-separated names to contents.
type Files map[string][]byte

// Sources are the parts of a site that are the same wherever it is hosted.
type Sources struct {
	files         Files
	index         []byte // a template
	serviceWorker []byte // lacks its release and its list of files
	runners       runners
}

// Compile builds the page and its worker, and gathers the rest from web/.
func Compile(ctx context.Context, g toolchain.Go) (Sources, error) {
	web := reader{dir: filepath.Join(g.Module, "web")}
	goroot := reader{dir: g.Root}
	s := Sources{
		files: Files{
			"wasm_exec.js":         goroot.join("lib/wasm/wasm_exec.js"), // go-app's own is for an older Go
			"manifest.webmanifest": web.join("manifest.webmanifest"),
			"app.css":              web.join("boot/*.css", "css/*.css"),
			"web/boot.js":          web.join("boot/*.js"),
			"web/worker.js":        web.join("worker.js"),
			"web/icon.svg":         web.join("icons/icon.svg"),
			"web/icon-192.png":     web.join("icons/icon-192.png"),
			"web/icon-512.png":     web.join("icons/icon-512.png"),
		},
		index:         web.join("index.html"),
		serviceWorker: web.join("service-worker.js"),
	}
	err := errors.Join(web.err, goroot.err)
	if err != nil {
		return Sources{}, err
	}
	if s.files[appWasm], err = compilePage(ctx, g); err != nil {
		return Sources{}, err
	}
	if s.files["web/worker.wasm"], err = g.Build(ctx, toolchain.Browser(), toolchain.Program{Package: workerPackage}); err != nil {
		return Sources{}, err
	}
	if s.runners, err = compileRunners(ctx, g, s.files["wasm_exec.js"]); err != nil {
		return Sources{}, err
	}
	if s.HasRunners() {
		s.runners.files[RunnerNoticesFile] = withLicences(s.runners.files[RunnerNoticesFile], &web)
	}
	notices, err := g.Notices(ctx, Target())
	s.files[NoticesFile] = append(notices, s.runners.files[RunnerNoticesFile]...)
	return s, errors.Join(web.err, err)
}

// HasRunners reports whether the site can run solutions, which takes the
// packages that "npm ci" installs in web/.
func (s Sources) HasRunners() bool { return len(s.runners.files) > 0 }

// WithoutRunners returns the sources as they would be without those packages.
func (s Sources) WithoutRunners() Sources {
	s.runners = runners{}
	return s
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
	files["app-worker.js"] = fmt.Appendf(nil, "const RELEASE = \"%.8x\";\nconst FILES = %s;\nconst RUNNER_FOLDERS = %q;\n\n%s",
		sha256.Sum256(list), list, strings.Join(s.runners.folders, " "), s.serviceWorker)

	// The runners are no part of a release's download: each comes on first use.
	maps.Copy(files, s.runners.files)
	return files, nil
}
