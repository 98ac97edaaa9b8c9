package site

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write makes dir hold these files and no others, or leaves it as it was. It
// replaces only an empty folder or an earlier site.
func (f Files) Write(dir string) error {
	dir = filepath.Clean(dir)
	if entries, err := os.ReadDir(dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	} else if _, err := os.Stat(filepath.Join(dir, appWasm)); len(entries) > 0 && err != nil {
		return fmt.Errorf("%s holds something other than a built site; choose an empty folder", dir)
	}
	draft := fmt.Sprintf("%s.%d.tmp", dir, os.Getpid())
	defer os.RemoveAll(draft)
	for name, content := range f {
		file := filepath.Join(draft, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, content, 0o644)); err != nil {
			return err
		}
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	return os.Rename(draft, dir)
}
