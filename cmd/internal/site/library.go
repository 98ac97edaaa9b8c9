package site

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// buildLibrary returns what web/runners/library builds. That takes 20 s, so it is
// kept beside the packages, and goes when they are installed anew.
func buildLibrary(ctx context.Context, web *reader) (*reader, error) {
	sources := web.join("runners/flags.js", "runners/*.py", "runners/library/*.*", "runners/library/include/*.h", "runners/library/include/*/*.h", "runners/library/include/ext/*/*")
	folder := filepath.Join(web.dir, "node_modules", fmt.Sprintf(".library-%.8x", sha256.Sum256(sources)))

	unlock, err := lockedfile.MutexAt(folder + ".lock").Lock() // tests build the site side by side
	if err != nil {
		return nil, err
	}
	defer unlock()
	if _, err := os.Stat(folder); err == nil {
		return &reader{dir: folder}, nil
	}
	unfinished := folder + ".part"
	if err := os.MkdirAll(unfinished, 0o755); err != nil {
		return nil, err
	}
	if output, err := exec.CommandContext(ctx, "node", filepath.Join(web.dir, "runners/library/build.js"), unfinished).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building the runtimes' libraries: %w\n%s", err, output)
	}
	return &reader{dir: folder}, os.Rename(unfinished, folder)
}
