package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// secondRoundOutputs has an output for each of testlib's first three statuses.
var secondRoundOutputs = []string{"2 0 6", "0 0 0", "<2 & 0>"}

func TestCheckWritesItsReport(t *testing.T) {
	dir := t.TempDir()
	jury, report := write(t, dir, "jury", "2 0 6"), filepath.Join(dir, "report")
	for status, output := range secondRoundOutputs {
		o := boardlab(t, output, "check", "--testset", "tests", secondRound, "-", jury, report, "--group", "").exits(status)
		if got := read(t, report); got != o.stderr || got == "" {
			o.complain("the report is %q", got)
		}
	}
	boardlab(t, "", "check", "absent", "-", jury, report).exits(3).match("the report", read(t, report), []string{"^FAIL: Cannot read absent"})
	boardlab(t, "2 0 6", "check", secondRound, "-", jury, filepath.Join(dir, "absent", "report")).exits(3).says("^FAIL: Cannot write")
}

func TestCheckWritesXMLForAppes(t *testing.T) {
	dir := t.TempDir()
	jury, report := write(t, dir, "jury", "2 0 6"), write(t, dir, "report", "")
	for status, want := range []string{"accepted", "wrong-answer", "presentation-error", "fail"} {
		if want == "fail" {
			write(t, dir, "jury", "0 0 0")
		}
		flag := []string{"-appes", "-APPES"}[status%2]
		o := boardlab(t, secondRoundOutputs[status%3], "check", "--lang=ru", secondRound, "-", jury, report, flag).exits(status)
		var result struct {
			XMLName xml.Name `xml:"result"`
			Outcome string   `xml:"outcome,attr"`
			Message string   `xml:",chardata"`
		}
		_, message, _ := strings.Cut(strings.TrimSpace(o.stderr), ": ")
		if err := xml.Unmarshal([]byte(read(t, report)), &result); err != nil || result.Outcome != want || result.Message != message {
			o.complain("%v in %s", err, read(t, report))
		}
	}
}

func TestCheckSparesAnInfoFile(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{"001.inf": "params = 1 2\n", "002.inf": "", "info": "comment = \"ok: no\"\n"} {
		info := write(t, dir, name, text)
		boardlab(t, "0 0 0", "check", secondRound, "-", os.DevNull, info).exits(1).says("^wrong answer", "left as it is")
		if got := read(t, info); got != text {
			t.Errorf("%s now has %q", name, got)
		}
	}
}

func TestAJudgesFileReplacesNoOtherUnlessForced(t *testing.T) {
	const source = `"""A solution."""`
	for _, call := range []string{"check -appes " + secondRound + " - " + os.DevNull, "validate " + secondRound + " --testOverviewLogFileName", "validate " + secondRound + " --testMarkupFileName"} {
		file := write(t, t.TempDir(), "sol.py", source)
		args := append(strings.Fields(call), file)
		if o := boardlab(t, "2 0 6", args...).exits(3).says("^FAIL.*--force"); read(t, file) != source {
			o.complain("the file was replaced")
		}
		if o := boardlab(t, "2 0 6", append(args, "--force")...).exits(0); read(t, file) == source {
			o.complain("the file was not replaced")
		}
		boardlab(t, "2 0 6", args...).exits(0)
	}
}

func TestCheckTakesEjudgesFolders(t *testing.T) {
	dir := t.TempDir()
	jury, info := write(t, dir, "001.ans", "2 0 6"), write(t, dir, "001.inf", "")
	for _, rest := range [][]string{{dir, dir}, {jury, dir, dir}, {jury, info, dir, dir}} {
		for status, output := range secondRoundOutputs {
			boardlab(t, output, append([]string{"check", secondRound, "-"}, rest...)...).exits(status)
		}
	}
}

func TestCheckForKattis(t *testing.T) {
	dir := t.TempDir()
	jury, feedback := write(t, dir, "jury", "2 0 6"), dir+string(filepath.Separator)
	for i, status := range []int{42, 43, 43} {
		o := boardlab(t, secondRoundOutputs[i], "check", "--kattis", secondRound, jury, feedback, "float_tolerance", "1e-6").exits(status)
		if got := read(t, feedback+"judgemessage.txt"); got != o.stderr || got == "" {
			o.complain("the message is %q", got)
		}
	}
	boardlab(t, "2 0 6", "check", "--kattis", secondRound, write(t, dir, "wrong", "0 0 0"), dir).exits(3).says("^FAIL: The answer file")
	boardlab(t, "2 0 6", "check", "--kattis", secondRound, jury, filepath.Join(dir, "absent")).exits(3).says("^FAIL: Cannot write")
}

func TestAnEmptyAnswerFileIsNoAnswer(t *testing.T) {
	for _, empty := range []string{"", "\ufeff\r\n"} {
		for status, output := range secondRoundOutputs {
			boardlab(t, output, "check", secondRound, "-", write(t, t.TempDir(), "jury", empty)).exits(status)
		}
	}
}

func TestLinesAnswerOfOneNumberIsTheLeastScore(t *testing.T) {
	dir := t.TempDir()
	open := write(t, dir, "open", "R R R R _ _ _ _ R\n"+strings.Repeat("_ _ _ _ _ _ _ _ _\n", 8)+"\n90\n")
	full := write(t, dir, "full", boardlab(t, "", "gen", "--puzzle", "lines", "--profile", "full").stdout)
	for _, c := range []struct {
		test, output, least string
		status              int
		says                string
	}{
		{open, "9 1 5 1", "100\n", 0, "^ok"},
		{open, "9 1 5 1", "101", 1, "^wrong answer: The score after this move is 100; .* at least 101"},
		{open, "9 1 6 1", "90", 0, "^ok"},
		{open, "9 1 6 1", "100", 1, "is 90;"},
		{open, "9 1 1 1", "0", 1, "^wrong answer"},
		{full, "", "0", 0, "^ok"},
		{full, "1 1 1 1", "5000", 1, "at least 5000"},
		{secondRound, "2 0 6", "0", 3, "^FAIL"},
	} {
		boardlab(t, c.output, "check", c.test, "-", write(t, dir, "least", c.least)).exits(c.status).says(c.says)
	}
}

func TestValidateForPolygon(t *testing.T) {
	const overview = `"M": max-value-hit
"N": min-value-hit
"colour": max-value-hit
constant-bounds "M": 1 15
constant-bounds "N": 4 26
constant-bounds "colour": 1 9
variable "M"
variable "N"
variable "colour"
`
	valid := "4 15\n" + strings.Repeat(strings.Repeat("0 ", 14)+"0\n", 4) + "2\n9\n3\n"
	log := filepath.Join(t.TempDir(), "log")
	call := []string{"validate", "--testset", "tests", "--group", "", "--testOverviewLogFileName"}
	boardlab(t, valid, append(call, log)...).exits(0).prints("").says("^$")
	boardlab(t, valid, append(call, "stdout")...).exits(0).prints(overview)
	boardlab(t, valid+"\n", append(call, "stdout")...).exits(3).prints("")
	boardlab(t, valid, append(call, filepath.Join(log, "log"))...).exits(3).says("^FAIL: Cannot write")
	if got := read(t, log); got != overview {
		t.Errorf("the overview is\n%s", got)
	}
	boardlab(t, valid, "validate", "--testMarkupFileName", log, "--testCase", "1", "--testCaseFileName", "stdout").exits(0).prints("")
	if got := read(t, log); got != "MU\xf3\x01"+valid {
		t.Errorf("the markup is %q", got)
	}
}

func TestValidateForKattis(t *testing.T) {
	boardlab(t, read(t, secondRound), "validate", "--kattis").exits(42).says("^$")
	boardlab(t, read(t, secondRound)+" ", "validate", "--kattis").exits(43).says("^FAIL: Line")
	boardlab(t, "", "validate", "--kattis", "absent").exits(3)
}
