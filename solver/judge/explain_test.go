package judge_test

import (
	"strings"
	"testing"
	"time"

	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

func TestExplain(t *testing.T) {
	const stderrHint, filesHint = "print them to standard error", "answered no test"
	crash := judge.Crashed((&words.Phrase{En: "exit status 1", Ru: "код 1"}).With())
	for name, c := range map[string]struct {
		puzzle, output string // "@" stands for the right answer
		err            error
		want, wantNot  string
	}{
		"a prompt":          {"puyo", "Row: Row: @", nil, stderrHint, filesHint},
		"a glued prompt":    {"puyo", ">>@", nil, stderrHint, filesHint},
		"a debug line":      {"mooyo", "@took 3 ms\n", nil, stderrHint, filesHint},
		"no answer in it":   {"puyo", "hello", nil, "wrong output format", stderrHint},
		"a byte-order mark": {"puyo", "\ufeff@", nil, "U+FEFF", stderrHint},
		"a space at an end": {"mooyo", "@ ", nil, "ends with a space", stderrHint},
		"a wrong number":    {"puyo", "77", nil, "No known mistake", stderrHint},
		"a crash at once":   {"mooyo", "", crash, filesHint + ". The judge uses standard input and output, or mooyomooyo.in", stderrHint},
		"a hang":            {"puyo", "", judge.OutOfTime(200 * time.Millisecond), "time limit of 0.2 s", filesHint},
	} {
		f := mustFail(t, puzzles.Named(c.puzzle), judge.StressOptions{}, func(p solver.Position) (string, error) {
			return strings.ReplaceAll(c.output, "@", right(t, p)), c.err
		})
		var lines []string
		for _, remark := range f.Explain() {
			lines = append(lines, remark.Message.In(words.English))
		}
		said := strings.Join(lines, "\n")
		if !strings.Contains(said, c.want) || strings.Contains(said, c.wantNot) {
			t.Errorf("%s: want %q and not %q in\n%s", name, c.want, c.wantNot, said)
		}
	}
}

func TestOnlyTheJudgesFileIsTheAnswer(t *testing.T) {
	type files = map[string]string
	for _, c := range []struct {
		puzzle, stdout string
		files          files
		want           string
		inFile, faulty bool
	}{
		{"mooyo", "debug", files{"mooyomooyo.out": "1"}, "1", true, false},
		{"mooyo", "1", files{"mooyomooyo.out": ""}, "1", false, false},
		{"mooyo", "", files{"mooyomooyo.in": "1"}, "", false, false},
		{"mooyo", "", files{"output.txt": "1"}, "", false, true},
		{"puyo", "1", files{"debug_output.txt": "2"}, "1", false, false},
		{"puyo", "\n", files{"output.txt": "1"}, "\n", false, true},
	} {
		got, inFile, fault := judge.Output(puzzles.Named(c.puzzle).Spec().Judge, c.stdout, c.files)
		if got != c.want || inFile != c.inFile || (fault != nil) != c.faulty {
			t.Errorf("%+v: got %q, %v, %v", c, got, inFile, fault)
		}
	}
}
