package program

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"boardlab/cmd/boardlab/internal/files"
	"boardlab/solver/words"
)

// A StartError says why a command cannot be started.
type StartError struct{ words.Message }

func refuse(name string, why words.Message) error { return StartError{cannotStart.With(name, why)} }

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
		return "", refuse(name, isFolder.With())
	case missing == nil:
		return "", refuse(name, notAProgram.With())
	case strings.ContainsAny(name, " \t"):
		return "", refuse(name, noShell.With())
	default:
		return "", refuse(name, notFound.With())
	}
}

func whyNotStarted(name, path string, err error) error {
	switch _, missing := os.Stat(path); {
	case notExecutable(err):
		return refuse(name, notAProgram.With())
	case missing == nil && errors.Is(err, fs.ErrNotExist):
		return refuse(name, noInterpreter.With())
	default:
		return refuse(name, files.Reason(err))
	}
}
