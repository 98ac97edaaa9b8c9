// Package toolchain runs the go command on this module.
package toolchain

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

// A Platform is a GOOS and a GOARCH.
type Platform struct{ OS, Arch string }

// Native is the platform that this program runs on.
func Native() Platform { return Platform{runtime.GOOS, runtime.GOARCH} }

// Browser is the platform of the page and its worker.
func Browser() Platform { return Platform{"js", "wasm"} }

// Executable returns the file name that a program has on the platform.
func (p Platform) Executable(program string) string {
	if p.OS == "windows" {
		return program + ".exe"
	}
	return program
}

// Go is the go command in the module's folder.
type Go struct {
	Module string // the folder with go.mod
	Root   string // GOROOT
}

// Find locates the module around the working directory.
func Find(ctx context.Context) (Go, error) {
	module, err := Go{}.Run(ctx, Native(), "list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return Go{}, err
	}
	root, err := Go{}.Run(ctx, Native(), "env", "GOROOT")
	return Go{Module: module, Root: root}, err
}

// Run runs the go command for a platform and returns its trimmed output.
func (g Go) Run(ctx context.Context, p Platform, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = g.Module
	cmd.Env = append(os.Environ(), "GOOS="+p.OS, "GOARCH="+p.Arch, "CGO_ENABLED=0")
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w\n%s", args[0], p.OS, p.Arch, err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}

// A Program is a main package and how to build it.
type Program struct {
	Package string
	Stamps  []string // "main.name=value", for the linker's -X

	// Overlay has files that the compiler sees in the module, though they are not there.
	Overlay map[string][]byte
}

// Build returns a stripped executable. Its bytes depend on the sources and the
// stamps alone, not on the folder or the commit.
func (g Go) Build(ctx context.Context, p Platform, program Program) ([]byte, error) {
	temp, err := os.MkdirTemp("", "boardlab-program-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)
	out := filepath.Join(temp, "program")
	overlay, err := writeOverlay(temp, program.Overlay)
	if err != nil {
		return nil, err
	}

	ldflags := []string{"-s", "-w"}
	for _, stamp := range program.Stamps {
		ldflags = append(ldflags, "-X", `"`+stamp+`"`)
	}
	args := []string{"build", "-trimpath", "-buildvcs=false", "-overlay=" + overlay, "-ldflags=" + strings.Join(ldflags, " "), "-o", out}
	if p == Browser() {
		// Inlining go-app's builders, and the ciphers that it links but never runs,
		// costs the page's download 50 KB and gains no speed.
		for _, packages := range []string{"boardlab/app/...", "github.com/maxence-charriere/go-app/...", "crypto/..."} {
			args = append(args, "-gcflags="+packages+"=-l")
		}
	}
	if _, err := g.Run(ctx, p, append(args, program.Package)...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// writeOverlay puts an overlay's files into a folder, and returns the path of their list.
func writeOverlay(dir string, files map[string][]byte) (list string, err error) {
	replace := map[string]string{}
	for name, content := range files {
		replace[name] = filepath.Join(dir, strconv.Itoa(len(replace)))
		if err := os.WriteFile(replace[name], content, 0o600); err != nil {
			return "", err
		}
	}
	listing, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return "", err
	}
	list = filepath.Join(dir, "overlay.json")
	return list, os.WriteFile(list, listing, 0o600)
}
