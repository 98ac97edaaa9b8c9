package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"boardlab/solver/link"
)

// The programs that TestMain builds.
var boardlabPath, solutionPath, mazePath string

const (
	columnsCases   = "../../solver/columns/testdata/"
	tetrominoCases = "../../solver/tetromino/testdata/"
	pastedCases    = "../../solver/puzzles/testdata/pasted/"
	refusedCases   = "../../solver/puzzles/testdata/refused/"

	secondRound = columnsCases + "second-round.in"
	linesSample = "testdata/lines-statement.in"
	scattered   = tetrominoCases + "scattered.in"

	stampedURL = "https://stamped.example/"
)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "boardlab-test-")
	if err == nil {
		defer os.RemoveAll(dir)
		err = build(dir)
	}
	if err != nil {
		panic(err)
	}
	m.Run()
}

func build(dir string) (err error) {
	stamps := "-ldflags=-s -w -X main.version=v1.2.3 -X main.publicURL=" + stampedURL
	if output, err := exec.Command("go", "build", "-buildvcs=false", stamps, "-o", dir, ".", "./testdata/solution", "./testdata/maze").CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	if boardlabPath, err = exec.LookPath(filepath.Join(dir, "boardlab")); err == nil {
		solutionPath, err = exec.LookPath(filepath.Join(dir, "solution"))
	}
	if err == nil {
		mazePath, err = exec.LookPath(filepath.Join(dir, "maze"))
	}
	return err
}

// An outcome is all that a caller sees of a command.
type outcome struct {
	t              *testing.T
	args           []string
	status         int
	stdout, stderr string
}

// boardlab runs a command in this process.
func boardlab(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	return boardlabIn(t, nil, strings.NewReader(stdin), args...)
}

func boardlabIn(t *testing.T, env map[string]string, stdin io.Reader, args ...string) outcome {
	t.Helper()
	getenv := func(name string) string {
		if value, set := env[name]; set || name != "LANG" {
			return value
		}
		return "C"
	}
	var stdout, stderr strings.Builder
	status := run(args, system{stdin, &stdout, &stderr, getenv, adoptNothing})
	o := outcome{t, args, status, stdout.String(), stderr.String()}
	if strings.ContainsFunc(o.stdout+o.stderr, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }) {
		o.complain("a control code reached the terminal")
	}
	return o
}

func adoptNothing() (sweep func()) { return func() {} }

func (o outcome) complain(format string, args ...any) {
	o.t.Helper()
	o.t.Errorf("boardlab %q: %s\nstatus %d\nstdout:\n%s\nstderr:\n%s", o.args, fmt.Sprintf(format, args...), o.status, o.stdout, o.stderr)
}

func (o outcome) exits(status int) outcome {
	o.t.Helper()
	if o.status != status {
		o.complain("want status %d", status)
	}
	return o
}

// prints wants exactly this on standard output.
func (o outcome) prints(stdout string) outcome {
	o.t.Helper()
	if o.stdout != stdout {
		o.complain("want stdout %q", stdout)
	}
	return o
}

// reports wants standard output to match each pattern.
func (o outcome) reports(patterns ...string) outcome {
	o.t.Helper()
	return o.match("stdout", o.stdout, patterns)
}

// says wants standard error to match each pattern.
func (o outcome) says(patterns ...string) outcome {
	o.t.Helper()
	return o.match("stderr", o.stderr, patterns)
}

func (o outcome) match(stream, text string, patterns []string) outcome {
	o.t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(text) {
			o.complain("want %s to match %q", stream, pattern)
		}
	}
	return o
}

// link opens the first link that the command printed.
func (o outcome) link() link.State {
	o.t.Helper()
	state, err := link.Parse(o.stdout + o.stderr)
	if err != nil {
		o.complain("%v", err)
		o.t.FailNow()
	}
	return state
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// write makes a file in a folder, and returns its path.
func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	names, _ := filepath.Glob(pattern)
	if len(names) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return names
}
