package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const mazeSample = "3 4\r\nS..# \r\n.#..\r\n.#E." // as Notepad saves it

// stressMaze tests one of testdata/maze's programs, and returns where a failing test would be saved.
func stressMaze(t *testing.T, solution string, flags ...string) (o outcome, saved string) {
	t.Helper()
	dir := t.TempDir()
	saved = filepath.Join(dir, "failure.in")
	write(t, dir, "1.ans", "4\n")
	args := []string{"stress", "--sample", write(t, dir, "1.in", mazeSample), "--save", saved, "--count", "60", "--time-limit", "1m", "--reference", maze("right")}
	return boardlab(t, "", append(append(args, flags...), "--", mazePath, solution)...), saved
}

func maze(role string) string { return "'" + mazePath + "' " + role }

func TestOwnProblemPassSaysWhatWasTried(t *testing.T) {
	t.Parallel()
	o, saved := stressMaze(t, "right")
	o.exits(0).reports("^ok", "1 sample, 12 edits of a sample, 42 small boards, 5 larger boards", "layout=R C / characters", "counts=E=1 S=1")
	if _, err := os.Stat(saved); err == nil {
		t.Error("a test was saved")
	}
}

func TestOwnProblemDiffersWithoutProof(t *testing.T) {
	t.Parallel()
	for _, lang := range []string{"en", "ru"} {
		o, saved := stressMaze(t, "never-up", "--lang", lang)
		state := o.exits(1).reports("^differ ").link()
		if strings.Contains(o.stdout, "wrong") || state.Position.Text() != read(t, saved) || state.MyOutput != "-1" || state.Expected == "" {
			o.complain("the link has %+v", state)
		}
		boardlab(t, "", "link", "--decode", state.URL("")).prints(read(t, saved))
		boardlab(t, "", "solve", state.URL("")).exits(1).says("own problem")
	}
}

func TestOwnProblemIsWrongWithProof(t *testing.T) {
	t.Parallel()
	o, saved := stressMaze(t, "never-up", "--validator", maze("validator"))
	if o.exits(1).reports("^wrong .*the validator passed"); read(t, saved) != "2 1\nE\nS\n" {
		o.complain("saved %q", read(t, saved))
	}
	o, saved = stressMaze(t, "never-up", "--generator", maze("generator"))
	if o.exits(1).reports("^wrong .*from the generator", "A smaller board that may be illegal"); !strings.HasPrefix(read(t, saved), "5 5\n") {
		o.complain("saved %q", read(t, saved))
	}
	o, _ = stressMaze(t, "detours")
	o.exits(1).reports("^wrong .*sample 1", "add a checker")
}

func TestOwnProblemWithAChecker(t *testing.T) {
	t.Parallel()
	o, _ := stressMaze(t, "detours", "--checker", maze("checker"))
	o.exits(0)
	o, _ = stressMaze(t, "never-up", "--checker", maze("checker"), "--generator", maze("generator"))
	o.exits(1).reports("only one of you found a way")
}

func TestOwnProblemBlamesTheRightProgram(t *testing.T) {
	t.Parallel()
	for flag, says := range map[string]string{
		"--reference": "reference fails on sample 1", "--validator": "validator exits with an error on sample 1",
		"--generator": "generator fails", "--checker": "checker fails",
	} {
		o, _ := stressMaze(t, "right", flag, maze("crashes"))
		o.exits(2).prints("").says(says, "status 9")
	}
	o, _ := stressMaze(t, "right", "--reference", maze("detours"))
	o.exits(2).says("reference does not give the expected output, “4”")
}

func TestOwnProblemWrongCalls(t *testing.T) {
	t.Parallel()
	for says, flags := range map[string][]string{
		"cannot be used with": {"--puzzle", "puyo"},
		"quotes closed":       {"--validator", "'a"},
		"one of the names":    {"--rule", "width=3"},
		"Rows, R: “9..2”":     {"--rule", "R=9..2"},
		"C is 3":              {"--rule", "layout=C R / characters"},
		"missing.in":          {"--sample", "missing.in"},
		"several cases":       {"--sample", write(t, t.TempDir(), "2.in", "2\n2 2\nS.\n.E\n1 2\nSE\n")},
	} {
		o, _ := stressMaze(t, "right", flags...)
		o.exits(2).says(says)
	}
	boardlab(t, "", "stress", "--sample", "1.in", "--", mazePath).exits(2).says("--reference")
	boardlab(t, "", "stress", "--reference", mazePath, "--", mazePath).exits(2).says("--sample")
}
