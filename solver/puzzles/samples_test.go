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
				if got := clean(puzzles.Read(puzzles.Text(raw), as)); got != want {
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

func TestTreacherousSamples(t *testing.T) {
	const board = "7 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 2 2 0\n0 2 3 1\n1 1 3 4\n3\n2\n2\n"
	read := map[string]string{
		"json": board, "cat-n": board, "comment": board, "n-m-labels": board, "prompt-glued": board, "numpy-float": board,
		"row-numbers": board, "sheet-headers": board, "lines-two": balls,
		"numpy-repr":         "3 4\naaaa\nbb..\nbb..\n",
		"coci-izlaz":         "5 5\na.aa.\na.aa.\nabbba\na.baa\n...a.\n",
		"codeblocks-console": "5 6\n" + strings.Repeat("0 0 0 0 0 0\n", 4) + "0 1 1 0 2 0\n1\n2\n1\n",
	}
	refused := map[string][]string{
		"pandas-csv":             {"Line 1,", "numbering"},
		"ruler-below":            {"Line 9,", "numbering"},
		"words-before-first-row": {"Line 1, column 21", "“..dddd”", "shares its line"},
		"words-after-last-row":   {"Line 3, column 1", "“bbbb”", "shares its line"},
		"no-piece-korean":        {"3 numbers are missing", "piece"},
		"one-line-dup-row":       {"3 numbers too many"},
		"dots":                   {"Line 2,", "Columns writes 0 for empty"},
		"swap":                   {"N and M look swapped"},
	}
	for _, path := range samples(t, "treacherous/*") {
		name := strings.TrimSuffix(filepath.Base(path), ".txt")
		t.Run(name, func(t *testing.T) {
			r := puzzles.Read(string(file(t, path)), nil)
			if parts, ok := refused[name]; ok {
				wantError(t, r, parts...)
			} else if clean(r) != read[name] || (len(r.Tests) == 2) != (name == "lines-two") {
				t.Errorf("reads as %q, with %d tests", clean(r), len(r.Tests))
			}
		})
	}
}

// A statement has numbers, headings and symbols in its prose, and may repeat its example.
func TestWholeStatements(t *testing.T) {
	const prose = "Входные данные\nВ первой строке числа N и M (4 ≤ N ≤ 26, 1 ≤ M ≤ 15), затем N строк по M чисел от 0 до 9.\n" +
		"Выходные данные\nВыведите 3 числа.\n"
	wantError(t, puzzles.Read("Задача 7\n"+prose, nil), "no board")
	for text, want := range map[string]puzzles.Test{
		prose + "Ввод\n" + pieces + "Вывод\n1\n0\n3\n1\n0\nРазбор:\n1. I (прямая)\n2. O (квадрат)\nШаг 3: читаем поле\n" + pieces: {
			Input: pieces, Output: "1\n0\n3\n1\n0\n",
		},
		`\begin{problem}{}{0.2 s}{64 MB}` + "\n" + `A {\bf {board}} of $9\times 9$ has colours (R / G / B) or gaps (\_).` + "\n" +
			`\Example\begin{example}\exmp{` + swap(balls, "_", `\_`) + "}{8 1 2 9\n}%\n" + `\end{example} (1, 1) -> (9, 1) is wrong.`: {
			Input: balls, Output: "8 1 2 9\n",
		},
	} {
		r := puzzles.Read(text, nil)
		if got := (puzzles.Test{Input: clean(r), Output: r.Expected}); got != want || r.Tests != nil {
			t.Errorf("%q gives %q and %q", text, got, r.Tests)
		}
	}
}
