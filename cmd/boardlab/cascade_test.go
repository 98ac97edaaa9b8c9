package main

import (
	"strings"
	"testing"
)

const (
	twoGaps      = "4 2\n1000000000\n2200000000\n3400000000\n5500000000\n"
	twoGapsFinal = "0000000000\n0000000000\n1000000000\n3400000000\n"
)

func TestSolveRecognisesTheCascades(t *testing.T) {
	boardlab(t, twoGaps, "solve").exits(0).prints(twoGapsFinal).says("^$")
	boardlab(t, strings.Repeat("......\n", 12), "solve").exits(0).prints("0\n").says("^$")
}

func TestCheckMarksTheWrongCellsOfABoard(t *testing.T) {
	const output = "0000000000\n1000000000\n0000000000\n3400000000\n"
	o := boardlab(t, output, "check", write(t, t.TempDir(), "test.in", twoGaps), "-").exits(1)
	o.says(`^wrong answer: Your board is wrong in 2 cells`, `(?m)^ +2  1000000000  0000000000  x\.{9}$`,
		`(?m)^ +4  3400000000  3400000000  \.{10}$`, `\(one-gap-per-column\)`)
	if got := o.link().MyOutput; got != strings.TrimSpace(output) {
		t.Errorf("the link holds the output %q", got)
	}
}

func TestCheckShowsPartOfATallBoardAndLinksAllOfIt(t *testing.T) {
	empty := strings.Repeat("0000000000\n", 50)
	output := empty + "7" + empty[1:]
	o := boardlab(t, output, "check", write(t, t.TempDir(), "test.in", "100 2\n"+empty+empty), "-").exits(1)
	o.says("Rows 50–69", `(?m)^ +51  7000000000  0000000000  x`)
	if o.link().MyOutput != strings.TrimSpace(output) || strings.Count(o.stderr, "\n") > 25 {
		o.complain("want a short message, and the whole output in the link")
	}
}

func TestStressReachesTheLargestGroup(t *testing.T) {
	o, saved := stress(t, "mooyo", "shallow-stack", "--count", "20", "--workers", "2")
	o.exits(1).reports(`with 9\d\d filled cells:`, "crashed")
	boardlab(t, "", "validate", saved).exits(0)
}
