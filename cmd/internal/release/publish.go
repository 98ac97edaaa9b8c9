package release

import (
	"io/fs"
	"os"
	"path/filepath"
)

const (
	regular    fs.FileMode = 0o644
	executable fs.FileMode = 0o755
)

type file struct {
	name    string
	mode    fs.FileMode
	content []byte
}

// publish writes every file aside before it moves any into dir, so that a
// failed write leaves dir as it was, and a running program can be replaced.
func publish(dir string, files []file) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	stage, err := os.MkdirTemp(dir, ".stage-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(stage, f.name), f.content, f.mode); err != nil {
			return err
		}
	}
	for _, f := range files {
		if err := os.Rename(filepath.Join(stage, f.name), filepath.Join(dir, f.name)); err != nil {
			return err
		}
	}
	return nil
}
