package site

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"boardlab/cmd/internal/toolchain"
)

const goApp = "github.com/maxence-charriere/go-app/v9"

// serverFiles are go-app's HTTP server, which the page never runs. Importing
// net/http alone makes the linker keep TLS, which is a seventh of the download.
var serverFiles = []string{"http.go", "resource.go", "static.go"}

// serverStub has what the rest of go-app needs of those files. The page loads
// only its own files.
const serverStub = `package app

import "strings"

type Handler struct{}

func isRemoteLocation(string) bool          { return false }
func isStaticResourcePath(path string) bool { return strings.HasPrefix(path, "web/") }
`

// compilePage builds the page without go-app's server. An overlay may not change
// the module cache, so it shows the compiler the rest of go-app in another folder.
func compilePage(ctx context.Context, g toolchain.Go) ([]byte, error) {
	const shown = "cmd/wasm/go-app"
	from, err := g.Run(ctx, toolchain.Browser(), "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return nil, err
	}
	module, err := os.ReadFile(filepath.Join(g.Module, "go.mod"))
	if err != nil {
		return nil, err
	}
	overlay := map[string][]byte{
		"go.mod":                   fmt.Appendf(module, "\nreplace %s => ./%s\n", goApp, shown),
		shown + "/pkg/app/stub.go": []byte(serverStub),
	}
	for _, pattern := range []string{"go.mod", "pkg/app/*.go", "pkg/errors/*.go", "pkg/logs/*.go"} {
		names, _ := fs.Glob(os.DirFS(from), pattern) // the patterns are well formed
		for _, name := range names {
			if slices.Contains(serverFiles, path.Base(name)) {
				continue
			}
			if overlay[path.Join(shown, name)], err = os.ReadFile(filepath.Join(from, name)); err != nil {
				return nil, err
			}
		}
	}
	return g.Build(ctx, toolchain.Browser(), toolchain.Program{Package: appPackage, Overlay: overlay})
}
