package puzzles_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/puzzles"
)

// The boards of testdata/pasted, as the judge writes them.
const (
	well   = "7 3\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 2 2\n0 2 3\n1 1 3\n3\n2\n2\n"
	pieces = "5 7\n.....c.\n.c...cc\n.cc.bbc\naacbbaa\n.aa..aa\n"
	noBall = "_ _ _ _ _ _ _ _ _\n"
	balls  = "C _ _ _ _ _ _ B _\n_ _ _ _ _ _ _ _ R\n" + noBall + noBall + noBall + noBall + noBall + noBall + "B _ _ _ _ _ _ _ P\n\n0\n"
)

func file(t testing.TB, path string) []byte {
	t.Helper()
	raw, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

func samples(t testing.TB, pattern string) []string {
	t.Helper()
	paths, _ := filepath.Glob("testdata/" + pattern)
	if len(paths) == 0 {
		t.Fatalf("no samples match %s", pattern)
	}
	return paths
}

// clean returns the position as the judge writes it, or the first problem.
func clean(r puzzles.Reading) string {
	if solver.Worst(r.Problems) == solver.Error {
		return r.Problems[0].Error()
	}
	return r.Position.Text()
}

func wantError(t *testing.T, r puzzles.Reading, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if solver.Worst(r.Problems) != solver.Error || !strings.Contains(clean(r), part) {
			t.Errorf("got %q, want an error with %q", clean(r), part)
		}
	}
}

func TestPastedSamples(t *testing.T) {
	for name, want := range map[string]string{"columns": well, "lines": balls, "tetromino": pieces} {
		for _, path := range samples(t, "pasted/"+name+"/*") {
			raw := file(t, path)
			for _, as := range []solver.Puzzle{nil, puzzles.Named(name)} {
				if got := clean(puzzles.Read(puzzles.Decode(raw), as)); got != want {
					t.Errorf("%s reads as %q", path, got)
				}
			}
			if windows := strings.ReplaceAll(string(raw), "\r\n", "\n"); windows != want && len(puzzles.Validate(raw, nil)) == 0 {
				t.Errorf("%s passes the validator", path)
			}
		}
	}
}

func TestRefusedSamples(t *testing.T) {
	want := map[string][]string{
		"columns-short-row":     {"Line 7,", "2 cells where 3 are expected"},
		"columns-colour-12":     {"Line 7, column 3", "“12”", "0–9"},
		"columns-piece-of-zero": {"Line 10,", "piece", "1–9"},
		"columns-no-piece":      {"3 numbers are missing", "piece's top colour"},
		"columns-huge-size":     {"limit", "100×100"},
		"lines-unknown-colour":  {"Line 5, column 7", "“X”", "_ R G B Y P C M"},
		"lines-eight-rows":      {"8 rows where 9 are expected"},
		"tetromino-l-piece":     {"Line 2, column 1", "an L", "O, I, S, Z and T"},
		"tetromino-five-cells":  {"Line 2, column 1", "5 cells"},
		"tetromino-extra-row":   {"Line 4,", "beyond the 2 rows announced"},
	}
	for name, parts := range want {
		t.Run(name, func(t *testing.T) {
			raw := file(t, "testdata/refused/"+name+".txt")
			wantError(t, puzzles.Read(string(raw), nil), parts...)
			if len(puzzles.Validate(raw, nil)) == 0 {
				t.Error("passes the validator")
			}
		})
	}
}

func TestWholeStatements(t *testing.T) {
	const folder = "../../../shared/statements/"
	if _, err := os.Stat(folder); err != nil {
		t.Skipf("the statements are not beside the checkout: %v", err)
	}
	for name, want := range map[string]puzzles.Test{
		"lines.tex":     {Input: balls, Output: "8 1 2 9\n"},
		"tetromino.txt": {Input: "4 4\nbb.a\n.bba\n.cca\ncc.a\n", Output: "0\n1\n1\n1\n0\n"},
	} {
		r := puzzles.Read(string(file(t, folder+name)), nil)
		if got := (puzzles.Test{Input: clean(r), Output: r.Expected}); got != want || r.Tests != nil {
			t.Errorf("%s gives %q and %q", name, got, r.Tests)
		}
	}
	wantError(t, puzzles.Read(string(file(t, folder+"columns.txt")), nil), "no board")
}
