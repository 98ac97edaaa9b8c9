// Package release builds Boardlab's two programs and the archives that ship them.
package release

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing/fstest"

	"boardlab/cmd/internal/site"
	"boardlab/cmd/internal/toolchain"
)

// The programs' names.
const (
	CommandLine = "boardlab"
	Server      = "boardlab-serve"
)

// Stamps are what the linker writes into the programs.
type Stamps struct {
	Version   string
	PublicURL string // where printed links lead; "" keeps the program's default
}

// Check refuses stamps that would spoil a file's name or every link.
func (s Stamps) Check() error {
	if !regexp.MustCompile(`^\w[\w.+-]*$`).MatchString(s.Version) {
		return fmt.Errorf("the version %q is not made of letters, digits and .+-_, such as v1.2.0", s.Version)
	}
	if s.PublicURL == "" {
		return nil
	}
	u, err := url.Parse(s.PublicURL)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Host == "" || strings.ContainsAny(s.PublicURL, `#"' `) {
		return fmt.Errorf("the public URL %q is not a page's address, such as https://example.org/boardlab/", s.PublicURL)
	}
	return nil
}

// A Release is one version of the programs, for any platform.
type Release struct {
	Go     toolchain.Go
	Stamps Stamps
	Site   site.Files // what the server embeds
}

// Install builds the named programs for this machine and puts them in dir.
func (r Release) Install(ctx context.Context, dir string, programs ...string) error {
	files, err := r.build(ctx, toolchain.Native(), programs...)
	if err != nil {
		return err
	}
	return publish(dir, files)
}

// publish writes every file aside before it moves any into dir, so that a
// failed write leaves dir as it was, and a running program can be replaced.
func publish(dir string, files fstest.MapFS) error {
	draft := filepath.Join(dir, fmt.Sprintf(".%d.tmp", os.Getpid()))
	defer os.RemoveAll(draft)
	err := os.CopyFS(draft, files)
	for name := range files {
		if err == nil {
			err = os.Rename(filepath.Join(draft, name), filepath.Join(dir, name))
		}
	}
	return err
}

func (r Release) build(ctx context.Context, p toolchain.Platform, programs ...string) (fstest.MapFS, error) {
	files := fstest.MapFS{}
	for _, name := range programs {
		build := r.buildCommandLine
		if name == Server {
			build = r.buildServer
		}
		content, err := build(ctx, p)
		if err != nil {
			return nil, err
		}
		files[p.Executable(name)] = &fstest.MapFile{Data: content, Mode: 0o755}
	}
	return files, nil
}

func (r Release) buildCommandLine(ctx context.Context, p toolchain.Platform) ([]byte, error) {
	stamps := []string{"main.version=" + r.Stamps.Version}
	if r.Stamps.PublicURL != "" {
		stamps = append(stamps, "main.publicURL="+r.Stamps.PublicURL)
	}
	return r.Go.Build(ctx, p, toolchain.Program{Package: "./cmd/boardlab", Stamps: stamps})
}

// buildServer shows the compiler the site in cmd/serve/dist through an overlay.
// Nothing is written to the checkout, so no build can embed a stale site.
func (r Release) buildServer(ctx context.Context, p toolchain.Platform) ([]byte, error) {
	overlay := map[string][]byte{}
	for name, content := range r.Site {
		overlay["cmd/serve/dist/"+name] = content
	}
	return r.Go.Build(ctx, p, toolchain.Program{
		Package: "./cmd/serve",
		Stamps:  []string{"main.version=" + r.Stamps.Version},
		Overlay: overlay,
	})
}
