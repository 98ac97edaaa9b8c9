package judge_test

import (
	"slices"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

const (
	// The answer is "2 0 6".
	secondRound = "7 3\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 2 2\n0 2 3\n1 1 3\n3\n2\n2\n"
	// The answer is "0 0 3", since the run of fives goes whatever the move.
	readyMade = "5 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n5 5 5 1\n1\n2\n3\n"
	// The answer is the same board.
	twoRows = "2 3\n0000000000\n1200000000\n"
	// The answer is "0 1 1 1 0".
	tetrominoSample = "4 4\nbb.a\n.bba\n.cca\ncc.a\n"
)

func read(t testing.TB, text string) solver.Position {
	reading := puzzles.Read(text, nil)
	if reading.Position.IsZero() {
		t.Fatalf("%v in\n%s", reading.Problems, text)
	}
	return reading.Position
}

func linesBoard(g solver.Grid) solver.Position {
	return solver.Position{Puzzle: puzzles.Named("lines"), Grid: g, Tail: []int{0}}
}

func idsOf(diagnoses []judge.Diagnosis) (ids []string) {
	for _, d := range diagnoses {
		ids = append(ids, d.Mistake.ID)
	}
	return ids
}

func TestStatusesAreTestlibs(t *testing.T) {
	for code, want := range []string{"ok", "wrong answer", "wrong output format", "FAIL"} {
		if got := judge.Status(code).String(); got != want {
			t.Errorf("status %d is %q, want %q", code, got, want)
		}
	}
}

func TestASCIISpaceSeparatesWords(t *testing.T) {
	for _, output := range []string{"2 0 6", "2\r\n0\r\n6\r\n\r\n", "\t 2  0\v6\f", "2\r0\r6 "} {
		v := judge.Check(read(t, secondRound), output, nil)
		if v.Status != judge.OK || !slices.Equal(v.Given, solver.Answer{2, 0, 6}) || v.Diagnoses != nil {
			t.Errorf("%q: %+v", output, v)
		}
	}
}

func TestOnlyAPasteIsForgiven(t *testing.T) {
	for _, c := range []struct{ input, output, cause string }{
		{secondRound, "\ufeff2 0 6\n", "byte-order mark (U+FEFF)"},
		{secondRound, "2\u00a00 6", "no-break space (U+00A0)"},
		{secondRound, "2\n0\n6\u200b", "Line 3 of the output has a zero-width space"},
		{secondRound, "2 0\u20096", "not ASCII (U+2009)"},
		{secondRound, "2 0 6\n\x00", "NUL"},
		{twoRows, "0000000000\x00\n1200000000\x00\n", "Line 1 of the output has a NUL"},
		{twoRows, "0000000000\r\n1200000000 \r\n", "Line 2 of the output ends with a space"},
		{twoRows, "0000000000 1200000000 \n", "several rows"},
	} {
		p := read(t, c.input)
		if v := judge.Check(p, c.output, nil); v.Status != judge.WrongFormat || !strings.Contains(v.Reason.Error(), c.cause) {
			t.Errorf("%q: %v; want %q", c.output, v.Message(), c.cause)
		}
		if v := judge.Check(p, judge.Tidy(c.output), nil); v.Status != judge.OK {
			t.Errorf("%q as a paste: %v", c.output, v.Message())
		}
	}
	if v := judge.Check(read(t, twoRows), "0000000000\r\n1200000000", nil); v.Status != judge.OK {
		t.Errorf("CRLF, and no last line end: %v", v.Message())
	}
}

func TestWrongFormat(t *testing.T) {
	for output, want := range map[string]string{
		" \n":                      "is empty",
		"2 0":                      "has 2 numbers",
		"2 0 6 6":                  "goes on with “6”",
		"Answer: 2 0 6":            "“Answer:”",
		"2, 0, 6":                  "“2,”",
		"2 0 6.0":                  "“6.0”",
		"2 0 06":                   "“06”",
		"+2 0 6":                   "“+2”",
		"2 0 99999999999999999999": "“99999999999999999999”",
		"2 0 \x1b[2J":              `“\x1b[2J”`,
		strings.Repeat("я", 1000):  "яяя…”",
	} {
		v := judge.Check(read(t, secondRound), output, nil)
		if v.Status != judge.WrongFormat || v.Given != nil || !strings.Contains(v.Reason.Error(), want) {
			t.Errorf("%.30q: %v, %q; want %q", output, v.Status, v.Reason, want)
		}
	}
}

func TestABadInputIsAFail(t *testing.T) {
	v := judge.Check(read(t, "2 3\na..\naaa\n"), "0 0 0 0 0", nil)
	if v.Status != judge.Fail || !strings.Contains(v.Reason.Error(), "J piece") {
		t.Errorf("%v: %v", v.Status, v.Reason)
	}
}

func TestABoardWithNoMoveAcceptsAnything(t *testing.T) {
	for _, symbol := range []byte("_R") {
		for _, output := range []string{"", "pass", "0 0 0 0", "1 2 3 4 5"} {
			if v := judge.Check(linesBoard(solver.FilledGrid(9, 9, symbol)), output, nil); v.Status != judge.OK {
				t.Errorf("%q on a board of %c: %v", output, symbol, v.Status)
			}
		}
	}
	oneBall := linesBoard(solver.FilledGrid(9, 9, '_').With('R', solver.Cell{}))
	if v := judge.Check(oneBall, "", nil); v.Status != judge.WrongFormat {
		t.Errorf("no move where there is one: %v", v.Status)
	}
}

func TestEveryMistakeThatFitsIsListed(t *testing.T) {
	for _, c := range []struct {
		input, output string
		want          []string
	}{
		{secondRound, "3 0 6", []string{"one-based-column"}},
		{secondRound, "2 0 99", nil},
		{readyMade, "3 2 3", []string{"last-tie"}},
		{readyMade, "0 0 0", []string{"ready-runs-ignored", "ready-runs-first-uncounted"}},
		{tetrominoSample, "1 0 1 1 0", []string{"wrong-order"}},
		{tetrominoSample, "0 0 1 1 0", []string{"missing-rotation", "missing-rotation-i", "missed-edge-right"}},
	} {
		v := judge.Check(read(t, c.input), c.output, nil)
		if got := idsOf(v.Diagnoses); v.Status != judge.WrongAnswer || !slices.Equal(got, c.want) {
			t.Errorf("%q: %v, %v; want %v", c.output, v.Status, got, c.want)
		}
		for _, d := range v.Diagnoses {
			text := d.Message.In(words.English)
			if !strings.HasPrefix(text, "This is what you would get if ") || !strings.Contains(text, d.Mistake.ID) ||
				strings.Contains(text, "another reading") != d.Mistake.Reading {
				t.Errorf("%s: %q", d.Mistake.ID, text)
			}
		}
	}
}
