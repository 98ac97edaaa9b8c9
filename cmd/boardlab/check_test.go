package main

import (
	"context"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// answerOf runs the contestant's program on a test.
func answerOf(t *testing.T, test, puzzle, bug string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	solution := exec.CommandContext(ctx, solutionPath, puzzle, bug)
	solution.Stdin = strings.NewReader(read(t, test))
	output, err := solution.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(output)
}

func TestCheckNamesTheMistake(t *testing.T) {
	for _, c := range []struct{ puzzle, test, bug string }{
		{"columns", columnsCases + "shift-goes-up", "shift-down"},
		{"columns", columnsCases + "rising-diagonal", "missed-diagonal"},
		{"columns", columnsCases + "second-round", "no-cascade"},
		{"columns", columnsCases + "tie-break", "last-tie"},
		{"tetromino", tetrominoCases + "scattered", "one-piece-per-letter"},
		{"lines", "testdata/lines-statement", "zero-based"},
	} {
		test := c.test + ".in"
		output := answerOf(t, test, c.puzzle, c.bug)
		state := boardlab(t, output, "check", test, "-").exits(1).prints("").says("^wrong answer", `\(`+c.bug+`\)`).link()
		if state.Position.Text() != read(t, test) || state.MyOutput != strings.TrimSpace(output) ||
			!strings.HasPrefix(output, state.Move.String()) || len(state.Move) != state.Position.Format().MoveLen {
			t.Errorf("%s: the link has %+v for the output %q", c.bug, state, output)
		}
	}
}

func TestCheckVerdicts(t *testing.T) {
	dir := t.TempDir()
	right := read(t, columnsCases+"second-round.out")
	boardlab(t, "8 1 2 9", "check", linesSample, "-").exits(0).says("^ok")
	boardlab(t, "1 1 9 1", "check", linesSample, "-").exits(1).says("^wrong answer")
	boardlab(t, "\ufeff \r\n"+strings.ReplaceAll(right, " ", "\r\n\t"), "check", secondRound, "-").exits(0)
	boardlab(t, answerOf(t, secondRound, "columns", "utf-16"), "check", secondRound, "-").exits(0)
	boardlab(t, "2\u00a00 6", "check", secondRound, "-").exits(2).says("no-break space")
	for _, output := range []string{"", "2 0 6\x00", "2 0 6\u200b", "1 2", right + "1", "\x1b[2J"} {
		boardlab(t, output, "check", secondRound, "-").exits(2).says("^wrong output format")
	}
	boardlab(t, "", "check", secondRound, "absent").exits(2).says("^wrong output format")
	boardlab(t, right, "check", "absent", "-").exits(3).says("^FAIL")
	boardlab(t, right, "check", secondRound, "-", "absent").exits(3).says("^FAIL")
	boardlab(t, right, "check", secondRound, "-", write(t, dir, "jury", "0 0 0")).exits(3).says("^FAIL: The answer file .*jury is wrong")
	boardlab(t, "8 1 2 9", "check", linesSample, "-", write(t, dir, "other", "1 1 2 1")).exits(0)
}

func TestNoticesFollowTheVerdict(t *testing.T) {
	test := columnsCases + "ready-made-run"
	boardlab(t, "", "check", test+".in", test+".out").exits(0).says(`^ok.*\nnotice: `)
}

func TestHugeOutputs(t *testing.T) {
	const size = 1 << 20
	blanks := strings.Repeat(" \n", size)
	boardlab(t, "2 0"+blanks+"6", "check", secondRound, "-").exits(0)
	for output, want := range map[string]string{
		"2 0 6" + blanks + "7":       "goes on with “7”",
		strings.Repeat("1 ", size):   "goes on with “1”",
		strings.Repeat("\x80", size): "The output has",
	} {
		if o := boardlab(t, output, "check", secondRound, "-").exits(2).says(want); len(o.stderr) > 1000 {
			t.Errorf("the message has %d bytes", len(o.stderr))
		}
	}
}
