package main

import (
	"os"
	"os/exec"
	"testing"
)

const (
	chainOfOne  = "4 3\n0000000002\n0000000001\n0000000001\n0000000031\n"
	fallenRight = "0000000000\n0000000000\n0000000000\n0000000032\n"
	fallenShort = "0000000000\n0000000002\n0000000000\n0000000030\n"
)

func TestTraceFindsTheFirstWrongBoard(t *testing.T) {
	test := write(t, t.TempDir(), "test.in", chainOfOne)
	got := boardlab(t, "read\n"+chainOfOne+"after round 1:\n"+fallenShort, "trace", test).exits(1).
		reports("column 10 did not fall", "line 8 ", `2  0000000002  0000000000  \.{9}x`)
	if state := got.link(); state.Step != 2 || state.Position.Text() != chainOfOne {
		t.Errorf("the link has %+v", state)
	}
	boardlab(t, chainOfOne, "trace", "-", write(t, t.TempDir(), "log", fallenRight)).exits(0).reports("Every board .* is right")
}

func TestTraceOfBadInput(t *testing.T) {
	test := write(t, t.TempDir(), "test.in", chainOfOne)
	boardlab(t, "42\n", "trace", test).exits(1).says("no board of 4 rows and 10 columns")
	boardlab(t, "", "trace", "-").exits(2).says("standard input")
	boardlab(t, "2 2\naa\naa\n", "trace", "--puzzle", "tetromino", "-", test).exits(2).says("no cascade")
}

func TestStressComparesTheBoardsOnStandardError(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	const clearsAll = `for row in 1 2 3 4 5 6 7 8 9 10 11 12; do echo ...... >&2; done; echo 1`
	boardlab(t, "", "stress", "--puzzle", "puyo", "--profile", "quiet", "--save", os.DevNull, "--", "sh", "-c", clearsAll+"; tail -n 11 >&2; echo RGRGRG >&2").
		exits(1).reports("Round 1: .*wrong", "starts at line", "The right board: http")
}
