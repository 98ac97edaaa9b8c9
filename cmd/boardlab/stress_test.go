package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/puzzles"
)

// stress runs the command on the contestant's program, and returns where a
// failing test would be saved.
func stress(t *testing.T, puzzle, bug string, flags ...string) (o outcome, saved string) {
	t.Helper()
	saved = filepath.Join(t.TempDir(), "failure.in")
	args := append([]string{"stress", "--puzzle", puzzle, "--save", saved, "--time-limit", "1m"}, flags...)
	return boardlab(t, "", append(args, "--", solutionPath, puzzle, bug)...), saved
}

// hunt wants stress to find a bug, and to save and link a valid test that the
// program really fails.
func hunt(t *testing.T, puzzle, bug string, flags ...string) (outcome, solver.Position) {
	t.Helper()
	o, saved := stress(t, puzzle, bug, flags...)
	state := o.exits(1).says("^$").link()
	output := answerOf(t, saved, puzzle, bug)
	boardlab(t, "", "validate", saved).exits(0)
	boardlab(t, output, "check", saved, "-").exits(1)
	if state.Position.Text() != read(t, saved) || state.MyOutput != strings.TrimSpace(output) {
		o.complain("the link has %+v", state)
	}
	return o, state.Position
}

func filled(p solver.Position) int {
	return len(strings.ReplaceAll(p.Grid.Symbols(), string(p.Format().Empty()), ""))
}

func TestStressFindsEveryKnownMistake(t *testing.T) {
	for _, puzzle := range []string{"columns", "tetromino", "puyo", "mooyo"} {
		for _, mistake := range puzzles.Named(puzzle).Lab().Mistakes {
			if mistake.Reading {
				continue
			}
			t.Run(puzzle+"/"+mistake.ID, func(t *testing.T) {
				t.Parallel()
				o, shrunk := hunt(t, puzzle, mistake.ID, "--count", "100")
				o.reports(`\(` + mistake.ID + `\)`)
				most := 12
				if puzzle == "puyo" { // a wrong fall shows only in a later round, and a full column is 12 cells
					most = 30
				}
				if filled(shrunk) > most && mistake.ID != "ten-rounds" { // eleven rounds take 30 squares and more
					o.complain("%d cells are left", filled(shrunk))
				}
			})
		}
	}
}

func TestStressFindsUnknownMistakes(t *testing.T) {
	for puzzle, bugs := range map[string][]string{
		"columns":   {"three-rounds", "wraps-around", "missed-rows", "at-most-four", "eight-colours"},
		"tetromino": {"nine-rows", "letters-to-y", "yes-or-no"},
		"lines":     {"swapped-axes", "zero-based"},
	} {
		for _, bug := range bugs {
			t.Run(puzzle+"/"+bug, func(t *testing.T) {
				t.Parallel()
				if o, shrunk := hunt(t, puzzle, bug); filled(shrunk) > 20 {
					o.complain("%d cells are left", filled(shrunk))
				}
			})
		}
	}
}

func TestStressNeverAccusesARightSolution(t *testing.T) {
	for _, puzzle := range puzzleNames() {
		for habit, count := range map[string]int{"none": 300, "debug-file": 10, "files": 10} {
			t.Run(puzzle+"/"+habit, func(t *testing.T) {
				t.Parallel()
				o, saved := stress(t, puzzle, habit, "--count", fmt.Sprint(count), fmt.Sprint("--files=", habit == "files"))
				o.exits(0).says("^$").reports(fmt.Sprintf(`^ok: %d tests passed \(seed 1\)`, count))
				if _, err := os.Stat(saved); err == nil {
					t.Error("a test was saved")
				}
			})
		}
	}
}

func TestStressReportsFaults(t *testing.T) {
	for _, c := range []struct {
		bug, flags string
		want       []string
	}{
		{"crash", "", []string{"crashed with exit status 7", `\\x1b\[31mindex out of range`}},
		{"small-array", "", []string{"crashed", `(?m)^    26 1$`, "panic: runtime error"}},
		{"hang", "--time-limit 1 --profile smallest", []string{"hung", "limit of 1 s"}}, // however slowly it starts, it never ends
		{"eats-memory", "--memory-limit 100M", []string{"^Test 1 fails:", "memory limit of 100 MiB"}},
		{"eats-memory", "", []string{"memory limit of 64 MiB"}},
		{"flood", "", []string{"endless", "…"}},
		{"chatty", "", []string{"wrong output format", "print them to standard error"}},
		{"nul", "", []string{"wrong output format", "NUL"}},
		{"utf-16", "", []string{"wrong output format", "NUL"}},
		{"answer-elsewhere", "", []string{"result.txt", "does not read"}},
	} {
		t.Run(c.bug, func(t *testing.T) {
			t.Parallel()
			o, saved := stress(t, "columns", c.bug, strings.Fields(c.flags)...)
			if o.exits(1).reports(c.want...).link(); len(o.stdout) > 3000 {
				o.complain("the report is too long")
			}
			boardlab(t, "", "validate", saved).exits(0)
		})
	}
}

func TestStressShowsStandardErrorForTheShrunkTest(t *testing.T) {
	o, shrunk := hunt(t, "columns", "debug-prints")
	o.reports("Shrunk from", fmt.Sprintf("standard error:\n    read %d tokens\n", len(strings.Fields(shrunk.Text()))))
}

func TestStressNamesNoMistakeThatFitsByChance(t *testing.T) {
	o, _ := hunt(t, "tetromino", "zeros")
	if o.reports("No known mistake fits"); strings.Contains(o.stdout, "would get") {
		o.complain("a mistake is named")
	}
}

func TestStressBlamesNoTestForAFlakyProgram(t *testing.T) {
	for _, lang := range []string{"en", "ru"} {
		dir := t.TempDir()
		saved := write(t, dir, "failure.in", "an earlier failure")
		boardlab(t, "", "stress", "--lang", lang, "--puzzle", "columns", "--save", saved, "--force", "--time-limit", "1m",
			"--", solutionPath, "columns", "fails-once", filepath.Join(dir, "marker")).exits(1).reports("^flaky: ", "oops", "seed")
		if got := read(t, saved); got != "an earlier failure" {
			t.Errorf("the saved test is now %q", got)
		}
	}
}

func TestStressServesTheJudgesFilesAndNoOthers(t *testing.T) {
	t.Chdir(t.TempDir())
	mine := []string{"input.txt", "output.txt", "mooyomooyo.in", "mooyomooyo.out"}
	for _, name := range mine {
		write(t, ".", name, strings.Repeat("......\n", 12))
	}
	for _, c := range []struct {
		puzzle, habit, flags string
		status               int
		want                 string
	}{
		{"mooyo", "files", "", 0, `read from mooyomooyo\.out`},
		{"mooyo", "none", "", 0, `read from standard output.*mooyomooyo\.in`},
		{"mooyo", "file-in", "", 1, "mixes a file with a standard stream"},
		{"mooyo", "file-out", "", 1, "mixes a file with a standard stream"},
		{"mooyo", "trailing-space", "", 1, "ends with a space"},
		{"columns", "files", "", 0, `read from output\.txt`},
		{"columns", "file-in", "", 0, "read from standard output"},
		{"puyo", "files", "", 1, `(?s)output is empty.*and no files.*--input-file`},
		{"columns", "none", "--files", 1, `did not write output\.txt.*--input-file`},
		{"columns", "named-files", "--input-file tetris.in --output-file tetris.out", 0, "^ok"},
		{"columns", "named-input", "--input-file tetris.in --output-file -", 0, "^ok"},
	} {
		o, _ := stress(t, c.puzzle, c.habit, strings.Fields("--count 5 --profile smallest "+c.flags)...)
		o.exits(c.status).reports(c.want)
	}
	for _, name := range glob(t, "*") {
		if read(t, name) != strings.Repeat("......\n", 12) {
			t.Errorf("a run wrote %s in the user's folder", name)
		}
	}
}

func TestStressHasTheJudgesTimeLimit(t *testing.T) {
	t.Parallel()
	saved := filepath.Join(t.TempDir(), "failure.in")
	o := boardlab(t, "", "stress", "--puzzle", "lines", "--profile", "full", "--save", saved, "--", solutionPath, "lines", "spins")
	if o.exits(1).reports("time limit"); strings.Contains(o.stdout, "file") {
		o.complain("a hang gets a hint about files")
	}
}

func TestStressReplacesNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	run := func(bug string, flags ...string) outcome {
		return boardlab(t, "", append(flags, "--puzzle", "tetromino", "--time-limit", "1m", "--", solutionPath, "tetromino", bug)...)
	}
	for _, name := range []string{"sol.py", "tetromino-failure.in"} {
		write(t, ".", name, "mine")
	}
	run("wrong-order", "stress", "--save", "sol.py").exits(2).prints("").says("sol.py already exists.*--force")
	run("wrong-order", "stress").exits(1).reports("Saved as tetromino-failure-2.in")
	run("wrong-order", "stress").exits(1).reports("Saved as tetromino-failure-2.in") // the same test
	run("crash", "stress").exits(1).reports("Saved as tetromino-failure-3.in")
	if read(t, "sol.py")+read(t, "tetromino-failure.in") != "minemine" {
		t.Error("a file was replaced")
	}
	if o := run("wrong-order", "stress", "--force").exits(1); o.link().Position.Text() != read(t, "tetromino-failure.in") {
		o.complain("the earlier failure was not replaced")
	}
}

func TestStressDoesNotDependOnWorkers(t *testing.T) {
	one, _ := stress(t, "columns", "no-cascade", "--workers", "1")
	five, _ := stress(t, "columns", "no-cascade", "--workers", "5")
	if one.link().Fragment() != five.link().Fragment() {
		five.complain("with one worker:\n%s", one.stdout)
	}
}

func TestStressSavesOrSaysWhyNot(t *testing.T) {
	t.Chdir(t.TempDir())
	boardlab(t, "", "stress", "--puzzle", "lines", "--", "no-such-solution").exits(2).prints("").says("Cannot start")

	o := boardlab(t, "", "stress", "--puzzle", "tetromino", "--", solutionPath, "tetromino", "wrong-order").exits(1)
	if o.link().Position.Text() != read(t, "tetromino-failure.in") {
		o.complain("the saved test is not the linked one")
	}
	o, _ = stress(t, "tetromino", "wrong-order", "--save", "absent/failure.in")
	o.exits(1).says("Cannot write absent").reports("wrong-order", "#v1-")
}
