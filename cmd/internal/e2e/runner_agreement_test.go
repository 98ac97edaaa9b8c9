package e2e

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var (
	wholeCorpus = flag.Bool("whole-corpus", false, "compare every program with GCC and CPython, on all of its tests")
	otherCorpus = flag.String("corpus", "", "compare the programs in this `folder` instead, named PUZZLE-WHAT.py, .cpp or .c")
)

// corpus returns the programs of one language, each with its whole path.
func corpus(t *testing.T, extension string) (programs []habit) {
	pattern := "testdata/corpus/*/*"
	if *otherCorpus != "" {
		pattern = filepath.Join(*otherCorpus, "*")
	}
	files, err := filepath.Glob(pattern + extension)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		folder, name := filepath.Base(filepath.Dir(file)), filepath.Base(file)
		h := filed[folder+"/"+name]
		h.name, h.file, h.accepted = name, file, folder == "accepted"
		programs = append(programs, h)
	}
	if *otherCorpus != "" {
		return programs
	}
	for _, h := range habits {
		if h.file = filepath.Join("testdata", "corpus", h.file); filepath.Ext(h.file) == extension {
			programs = append(programs, h)
		}
	}
	return slices.DeleteFunc(programs, func(h habit) bool { return !h.quick && !*wholeCorpus })
}

func TestThePageAgreesWithGCCAndCPython(t *testing.T) {
	t.Parallel()
	boardlab := filepath.Join(t.TempDir(), "boardlab.exe")
	command(t, "go", "build", "-o", boardlab, "boardlab/cmd/boardlab")
	for _, extension := range []string{".py", ".cpp", ".c"} {
		t.Run(extension[1:], func(t *testing.T) {
			shared := openSolution(t, "")
			for _, h := range corpus(t, extension) {
				t.Run(h.name, func(t *testing.T) {
					shared.t = t
					h.compare(shared, boardlab)
				})
			}
		})
	}
}

func (h habit) compare(tab *tab, boardlab string) {
	t := tab.t
	text := edited(t, h.file, h.edits...)
	puzzle, _, _ := strings.Cut(filepath.Base(h.file), "-")
	accepted, why := judgeNatively(t, boardlab, puzzle, text, filepath.Ext(h.file))
	if *otherCorpus == "" && accepted != h.accepted {
		t.Errorf("natively accepted is %v, against the corpus: %.600s", accepted, why)
	}

	tab.click(`[data-puzzle="` + puzzle + `"]`)
	tab.start("#solution-run", text)
	state, said := tab.outcome()
	if (state == "passed") != accepted {
		t.Fatalf("the page's state is %s: %.600s\nnatively: %.600s", state, said, why)
	}
	for _, part := range h.says {
		if !strings.Contains(said, part) {
			t.Errorf("the result lacks %q: %.600s", part, said)
		}
	}
	if *otherCorpus == "" && passesTheBlame(said) {
		t.Errorf("the page blames itself, or another puzzle: %.600s", said)
	}
	t.Logf("%s: %.200s", state, said)
}

func passesTheBlame(said string) bool {
	return strings.Contains(said, pageLimit) || strings.Contains(said, "another puzzle") || strings.Contains(said, "runner failed")
}

// judgeNatively accepts a program if it passes "boardlab stress" under the first
// standard that compiles it.
func judgeNatively(t testing.TB, boardlab, puzzle, text, extension string) (accepted bool, why string) {
	folder := t.TempDir()
	file, program := filepath.Join(folder, "sol"+extension), []string{filepath.Join(folder, "sol.exe")}
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	try := func(name string, args ...string) bool {
		cmd := exec.CommandContext(t.Context(), name, args...)
		cmd.Dir = folder
		output, err := cmd.CombinedOutput()
		if errors.Is(err, exec.ErrNotFound) {
			t.Skip(err)
		}
		why = string(output)
		return err == nil
	}
	compiles := func(standard string) bool {
		if strings.Contains(standard, "++") {
			return try("g++", "-xc++", "-O2", "-DONLINE_JUDGE", "-std="+standard, "-o", program[0], file)
		}
		return try("gcc", "-O2", "-DONLINE_JUDGE", "-std="+standard, "-o", program[0], file, "-lm")
	}
	standards := map[string][]string{".c": {"gnu17", "c11", "gnu++17"}, ".cpp": {"gnu++17", "gnu++11", "gnu++20"}}
	if extension == ".py" {
		program = []string{python(t), file}
	} else if !slices.ContainsFunc(standards[extension], compiles) {
		return false, why
	}
	count := "100"
	if *wholeCorpus || *otherCorpus != "" {
		count = "1000"
	}
	accepted = try(boardlab, append([]string{"stress", "--puzzle", puzzle, "--count", count, "--"}, program...)...)
	return accepted, why
}
