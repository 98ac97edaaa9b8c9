package testset

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"boardlab/cmd/boardlab/internal/console"
	"boardlab/cmd/boardlab/internal/files"
	"boardlab/cmd/boardlab/internal/input"
	"boardlab/solver"
	"boardlab/solver/judge"
)

// A Test is one input of a folder, and what is wrong with it.
type Test struct {
	Name       string // of the input's file
	AnswerName string // empty if it has no answer file
	Position   solver.Position
	Problems   []solver.Problem // if Position is zero, why; otherwise why the validator refuses it
	Verdict    judge.Verdict    // on the answer file
}

// Sound reports whether the test can be solved, and its answer file, if any, is right.
func (t Test) Sound() bool { return !t.Position.IsZero() && t.Verdict.Status == judge.OK }

// Read reads every test of a folder: NAME.in with NAME.out, or Polygon's 01
// with 01.a. Those that can be solved are all of one puzzle.
func Read(dir string, source input.Source) ([]Test, error) {
	tests, err := list(dir)
	if err != nil {
		return nil, err
	}
	var first Test
	for i := range tests {
		t := &tests[i]
		if err := t.read(dir, source); err != nil {
			return nil, err
		}
		switch {
		case t.Position.IsZero():
		case first.Position.IsZero():
			first = *t
		case first.Position.Puzzle != t.Position.Puzzle:
			return nil, mixed.With(first.Name, first.Position.Puzzle.Spec().Name, t.Name, t.Position.Puzzle.Spec().Name)
		}
	}
	return tests, nil
}

func list(dir string) (tests []Test, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, files.CannotRead(dir, err)
	}
	isFile := func(name string) bool { // a pipe would block us
		info, err := os.Stat(filepath.Join(dir, name))
		return err == nil && info.Mode().IsRegular()
	}
	for _, entry := range entries {
		stem, suffixed := strings.CutSuffix(entry.Name(), ".in")
		if numbered := strings.Trim(stem, "0123456789") == ""; !suffixed && !numbered || !isFile(entry.Name()) {
			continue
		}
		t := Test{Name: entry.Name()}
		answers := []string{stem + ".out", stem + ".a", stem + ".ans"}
		if i := slices.IndexFunc(answers, isFile); i >= 0 {
			t.AnswerName = answers[i]
		}
		tests = append(tests, t)
	}
	if tests == nil {
		return nil, noTests.With(dir)
	}
	// Shorter names first, so that 9 comes before 10.
	slices.SortStableFunc(tests, func(a, b Test) int { return cmp.Compare(len(a.Name), len(b.Name)) })
	return tests, nil
}

func (t *Test) read(dir string, source input.Source) error {
	path := filepath.Join(dir, t.Name)
	in, err := source.Read(path)
	if err != nil {
		return inTest.With(t.Name, console.Explain(err))
	}
	if !in.Solvable() {
		t.Problems = in.Problems
		return nil
	}
	t.Position, source.As = in.Position, in.Position.Puzzle
	if t.Problems, err = source.Validate(path); err != nil || t.AnswerName == "" {
		return err
	}
	output, err := source.Text(filepath.Join(dir, t.AnswerName))
	t.Verdict = judge.Check(t.Position, output, nil)
	return err
}
