package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestGradeReadsTheUsualNames(t *testing.T) {
	for input, answer := range map[string]string{
		"01.in":                "01.out",
		"01":                   "01.a",
		"tetris.in.1":          "tetris.out.1",
		"tetris.dummy.in.2b":   "tetris.dummy.out.2b",
		"input1.txt":           "output1.txt",
		"in_01.txt":            "out_01.txt",
		"testcase_1.txt":       "testcase_1.out",
		"testcase_big.txt":     "testcase_big_out.txt",
		"test2.txt":            "answer2.txt",
		"001.dat":              "001.ans",
		"01.IN":                "01.OUT",
		"INPUT7.TXT":           "Output7.txt",
		"data/secret/a/big.in": "data/secret/a/big.ans",
		"input/input00.txt":    "output/output00.txt",
		"03/input.txt":         "03/output.txt",
	} {
		dir := t.TempDir()
		for name, text := range map[string]string{
			input: read(t, secondRound), answer: "0 0 0", "main.txt": "notes", "._" + filepath.Base(input): "\x00\x05\x16\x07",
			".git/1.in": "", "data/invalid_input/1.in": "",
		} {
			if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700); err != nil {
				t.Fatal(err)
			}
			write(t, dir, name, text)
		}
		boardlab(t, "", "grade", dir).exits(1).says("^$").reports("^The answer file "+regexp.QuoteMeta(answer)+" is wrong", "\n1 faulty test was")
	}
}

func TestGradeNamesTheLimitsThatNoTestReaches(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "1.in", read(t, secondRound))
	write(t, dir, "2.in", read(t, columnsCases+"smallest.in"))
	boardlab(t, "", "grade", dir).exits(1).
		reports(`limits of the statement: N = 26, M = 15, colour = 9\.`, "SURVIVES  ten-rounds", "SURVIVES  wrap-at-full-width")
	boardlab(t, "", "gen", "--puzzle", "columns", "--suite", "--out", dir).exits(0)
	boardlab(t, "", "grade", dir).exits(0).reports("reach every limit")
}

func TestGradeTakesALeastScoreForAnAnswer(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "01", read(t, linesSample))
	write(t, dir, "01.a", "0\n")
	boardlab(t, "", "grade", dir).exits(0).reports("Checked 1 test", "score = 99999")
}

func TestSuitePassesGrade(t *testing.T) {
	for _, puzzle := range puzzleNames() {
		dir := t.TempDir()
		boardlab(t, "", "gen", "--puzzle", puzzle, "--suite", "--out", dir).exits(0)
		want := boardlab(t, "", "grade", dir).exits(0).says("^$").reports("reach every limit").stdout

		polygon := strings.NewReplacer(".in", "", ".out", ".a")
		for _, path := range glob(t, filepath.Join(dir, "*")) {
			if err := os.Rename(path, filepath.Join(dir, polygon.Replace(filepath.Base(path)))); err != nil {
				t.Fatal(err)
			}
		}
		boardlab(t, "", "grade", dir).exits(0).says("^$").prints(polygon.Replace(want))

		write(t, dir, "01.a", "0 0 7 7 7")
		boardlab(t, "", "grade", dir).exits(1).reports(`The answer file 01\.a is wrong`)
	}
}

func TestGradeOffersATestForEachSurvivor(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "01.in", read(t, secondRound))
	graded := boardlab(t, "", "grade", dir).exits(1).reports(`caught +no-cascade, by 01\.in`).says("01.in has no answer file")

	_, offer, _ := strings.Cut(graded.stdout, "SURVIVES  missed-diagonal-rising")
	_, offer, _ = strings.Cut(offer, "\n")
	offer, _, _ = strings.Cut(offer, "SURVIVES")
	test := write(t, dir, "02.in", offer)
	boardlab(t, answerOf(t, test, "columns", "missed-diagonal-rising"), "check", test, "-").exits(1)
	boardlab(t, "", "grade", dir).reports(`caught +missed-diagonal-rising, by 02\.in`).says("02.in would not pass validate")
}

func TestGradeRefusesBadFolders(t *testing.T) {
	dir := t.TempDir()
	boardlab(t, "", "grade", filepath.Join(dir, "absent")).exits(1).says("Cannot read")
	boardlab(t, "", "grade", dir).exits(1).says("no tests")
	write(t, dir, "01.in", read(t, refusedCases+"tetromino-l-piece.txt"))
	boardlab(t, "", "grade", dir).exits(1).reports("01.in has no answer")
	write(t, dir, "02.in", read(t, scattered))
	write(t, dir, "03.in", read(t, secondRound))
	boardlab(t, "", "grade", dir).exits(1).says("different puzzles")
}
