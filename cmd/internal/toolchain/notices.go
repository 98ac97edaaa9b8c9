package toolchain

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A Target is some packages as they are built for a platform.
type Target struct {
	Platform Platform
	Packages []string
}

// Notices returns the licences of Go and of every module linked into the
// targets. A module without a licence file is an error.
func (g Go) Notices(ctx context.Context, targets ...Target) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	folders := map[string]string{"Go": g.goLicenceFolder()}
	for _, t := range targets {
		list, err := g.Run(ctx, t.Platform, append([]string{"list", "-deps", "-f", format}, t.Packages...)...)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(list) {
			if module, folder, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
				folders[module] = folder
			}
		}
	}

	notices := []byte("Boardlab includes the following software.\n")
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		text, err := licences(folders[module])
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", module, err)
		}
		notices = fmt.Appendf(notices, "\n%s\n%s\n%s", module, strings.Repeat("=", len(module)), text)
	}
	return notices, nil
}

// goLicenceFolder allows for Homebrew, which keeps the licence above GOROOT,
// and for distributions that leave only the copy beside the vendored packages.
func (g Go) goLicenceFolder() string {
	for _, folder := range []string{".", "..", "src/vendor/golang.org/x/net"} {
		if _, err := os.Stat(filepath.Join(g.Root, folder, "LICENSE")); err == nil {
			return filepath.Join(g.Root, folder)
		}
	}
	return g.Root
}

func licences(folder string) ([]byte, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	isLicence := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.md|\.txt)?$`).MatchString
	var all []byte
	for _, entry := range entries {
		if !isLicence(entry.Name()) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		all = fmt.Appendf(all, "\n%s\n", bytes.TrimSpace(text))
	}
	if all == nil {
		return nil, fmt.Errorf("no licence file in %s", folder)
	}
	return all, nil
}
