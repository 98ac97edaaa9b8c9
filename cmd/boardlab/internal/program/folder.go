package program

import (
	"io"
	"os"
	"path/filepath"
	"sync"
)

// folders lends an empty folder to each run. Making a new one every time would
// add a third to the time of a quick program.
type folders struct {
	mutex sync.Mutex
	empty []string
}

func (f *folders) take() (string, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if len(f.empty) == 0 {
		return os.MkdirTemp("", "boardlab-")
	}
	dir := f.empty[0]
	f.empty = f.empty[1:]
	return dir, nil
}

// giveBack empties a folder, and returns the files that were in it. A folder
// that cannot be emptied is not lent again.
func (f *folders) giveBack(dir string) map[string]string {
	texts := map[string]string{}
	entries, err := os.ReadDir(dir)
	emptied := err == nil
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if entry.Type().IsRegular() { // a pipe would block us
			texts[entry.Name()] = readStart(path, maxOutput+1)
		}
		emptied = os.RemoveAll(path) == nil && emptied
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if emptied {
		f.empty = append(f.empty, dir)
	}
	return texts
}

// Close removes the program's folders, after its last run.
func (p *Program) Close() {
	for _, dir := range p.folders.empty {
		_ = os.RemoveAll(dir) // what is left is only a temporary folder
	}
}

// readStart takes a file that cannot be read for an empty one.
func readStart(path string, bytes int64) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, bytes))
	return string(start)
}
