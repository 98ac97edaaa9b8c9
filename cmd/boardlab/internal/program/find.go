package program

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"boardlab/cmd/boardlab/internal/files"
)

// find returns a program's absolute path. A bare name is looked up as the
// system's shell would, and then in the current folder.
func find(name string) (string, error) {
	path, err := exec.LookPath(name)
	if errors.Is(err, exec.ErrNotFound) && name == filepath.Base(name) {
		path, err = exec.LookPath("." + string(filepath.Separator) + name)
	}
	if err == nil || errors.Is(err, exec.ErrDot) { // running the user's own program is the point
		return filepath.Abs(path)
	}
	switch info, missing := os.Stat(name); {
	case missing == nil && info.IsDir():
		return "", cannotStart.With(name, isFolder)
	case missing == nil:
		return "", cannotStart.With(name, notAProgram)
	case strings.ContainsAny(name, " \t"):
		return "", cannotStart.With(name, noShell)
	default:
		return "", cannotStart.With(name, notFound)
	}
}

func whyNotStarted(name, path string, err error) error {
	switch _, missing := os.Stat(path); {
	case notExecutable(err):
		return cannotStart.With(name, notAProgram)
	case missing == nil && errors.Is(err, fs.ErrNotExist):
		return cannotStart.With(name, noInterpreter)
	default:
		return cannotStart.With(name, files.Reason(err))
	}
}
