package program

import (
	"io"
	"os"
	"path/filepath"
)

// newFolder makes a run's own folder, with the input file if there is one.
func newFolder(name, input string) (dir string, err error) {
	dir, err = os.MkdirTemp("", "boardlab-")
	if err == nil && name != "" && input != "" {
		err = os.WriteFile(filepath.Join(dir, name), []byte(input), 0o600)
	}
	return dir, err
}

// readFolder returns the files that a run left, each up to one byte past the
// limit. A file that cannot be read is as good as empty.
func readFolder(dir string) map[string]string {
	texts := map[string]string{}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !entry.Type().IsRegular() { // a pipe would block us
			continue
		}
		if file, err := os.Open(filepath.Join(dir, entry.Name())); err == nil {
			text, _ := io.ReadAll(io.LimitReader(file, maxOutput+1))
			texts[entry.Name()] = string(text)
			file.Close()
		}
	}
	return texts
}
