package main

import (
	"path/filepath"
	"strconv"
	"testing"

	"boardlab/solver/puzzles"
)

func TestGenGivesValidRepeatableTests(t *testing.T) {
	for _, puzzle := range puzzles.All() {
		name := puzzle.Spec().Name
		listing := boardlab(t, "", "gen", "--puzzle", name, "--profiles").exits(0)
		for _, profile := range puzzle.Lab().Profiles {
			listing.reports("(?m)^" + profile.Name + ": ")
			gen := []string{"gen", "--puzzle", name, "--profile", profile.Name, "--seed", "7"}
			test := boardlab(t, "", gen...).exits(0).says("^$").stdout
			boardlab(t, "", gen...).prints(test)
			boardlab(t, test, "validate", "--puzzle", name).exits(0)
		}
	}
}

func TestGenWritesAFolder(t *testing.T) {
	for _, puzzle := range puzzleNames() {
		dir := filepath.Join(t.TempDir(), "new", "tests")
		boardlab(t, "", "gen", "--puzzle", puzzle, "--seed", "10", "--count", "3", "--out", dir).exits(0).prints("")
		if names := glob(t, filepath.Join(dir, "*")); len(names) != 6 {
			t.Errorf("got %v", names)
		}
		for i, name := range []string{"01", "02", "03"} {
			name = filepath.Join(dir, name)
			boardlab(t, "", "gen", "--puzzle", puzzle, "--seed", strconv.Itoa(10+i)).prints(read(t, name+".in"))
			boardlab(t, "", "check", name+".in", name+".out").exits(0)
		}
	}
	boardlab(t, "", "gen", "--puzzle", "columns", "--out", write(t, t.TempDir(), "file", "")).exits(1).says("Cannot write")
}

func TestGenReplacesTestsOnlyIfForced(t *testing.T) {
	t.Chdir(t.TempDir())
	gen := []string{"gen", "--puzzle", "tetromino", "--out", ".", "--count", "2"}
	for _, name := range []string{"01.in", "01.ANS", "009.out"} {
		write(t, ".", name, "mine")
	}
	boardlab(t, "", gen...).exits(0).says(`^Wrote 2 tests.*010\.in\.\n$`)
	boardlab(t, "", append(gen, "--append")...).exits(0).says(`012\.in`)
	boardlab(t, "", "gen", "--puzzle", "tetromino", "--seed", "2").prints(read(t, "011.in"))
	if names := glob(t, "*.in"); len(names) != 5 || read(t, "01.in")+read(t, "01.ANS") != "minemine" {
		t.Errorf("got %v", names)
	}

	write(t, ".", "02.a", "mine") // with no input beside it
	boardlab(t, "", append(gen, "--force")...).exits(0).says("replaced 1 test")
	boardlab(t, "", "check", "01.in", "01.out", "01.ANS").exits(0)
	boardlab(t, "", "check", "02.in", "02.out", "02.a").exits(0)
}
