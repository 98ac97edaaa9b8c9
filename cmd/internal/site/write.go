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
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	stage, err := os.MkdirTemp(filepath.Dir(dir), ".stage-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)

	fresh, old := filepath.Join(stage, "fresh"), filepath.Join(stage, "old")
	for name, content := range f {
		file := filepath.Join(fresh, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, content, 0o644); err != nil {
			return err
		}
	}
	if err := os.Rename(dir, old); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.Rename(fresh, dir); err != nil {
		_ = os.Rename(old, dir)
		return err
	}
	return nil
}
