package program

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"boardlab/cmd/boardlab/internal/files"
	"boardlab/solver"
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

// absoluteArgs makes a command work from another folder: an argument, or the
// value in --flag=value, that names something here becomes its absolute path.
func absoluteArgs(args []string, j solver.Judge) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		name := arg
		if _, value, ok := strings.Cut(arg, "="); ok && strings.HasPrefix(arg, "-") {
			name = value
		}
		isModule := i > 0 && args[i-1] == "-m" // Python's
		isJudges := slices.Contains([]string{j.InputFile, j.OutputFile}, filepath.Clean(name))
		_, missing := os.Stat(name)
		if path, err := filepath.Abs(name); missing == nil && err == nil && !isModule && !isJudges {
			args[i] = strings.TrimSuffix(arg, name) + path
		}
	}
	return args
}

// searchPaths keep "java Main" and "python -m main" working: by default they
// search the current folder.
func searchPaths() []string {
	here, _ := os.Getwd() // without it, the default stands
	return []string{"CLASSPATH=" + here, "PYTHONPATH=" + here}
}

var pythonOrJava = regexp.MustCompile(`(?i)^(python|pypy|py|java)[\d.]*(\.exe)?$|\.(py|java|jar)$|^#!.*\b(python|pypy)`)

// isPythonOrJava goes by a command's words, and by its program's #! line.
func isPythonOrJava(command []string) bool {
	return pythonOrJava.MatchString(readStart(command[0], 128)) ||
		slices.ContainsFunc(command, func(arg string) bool { return pythonOrJava.MatchString(filepath.Base(arg)) })
}
