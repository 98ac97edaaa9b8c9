package puzzles_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

func swap(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

func sizeless(text string) string { return text[strings.IndexByte(text, '\n')+1:] }

func TestCleanTextGetsNoNotice(t *testing.T) {
	for _, want := range []string{well, balls, pieces, "4 4\ncode\ncode\ncode\ncode\n"} {
		for _, text := range []string{want, strings.TrimSpace(want), "\ufeff" + swap(want, "\n", "\r\n") + "\r\n\r\n"} {
			if r := puzzles.Read(text, nil); clean(r) != want || r.Problems != nil || r.Expected != "" || r.Tests != nil {
				t.Errorf("%q gives %+v", text, r)
			}
		}
	}
}

func TestLayoutsOfOnePuzzle(t *testing.T) {
	const counts = "1\n0\n3\n1\n0\n"
	for _, c := range []struct{ text, want, expected string }{
		{swap(well, "7 3", "7x3") + "2 0 6", well, "2 0 6\n"},
		{"01\n" + well, well, ""},
		{"It fails when i<n here\n" + well + "and j>m too", well, ""},
		{swap(well, "\n", " / "), well, ""},
		{"- " + swap(strings.TrimSpace(well), "\n", "\n- "), well, ""},
		{"Input #1\ncontent_copy\n" + well + "Answer #1\ncontent_copy\n2 0 6\n\n17\n", well, "2 0 6\n"},
		{`{"input": "` + swap(well, "\n", `\n`) + `", "output": "2 0 6"}`, well, "2 0 6\n"},
		{strings.TrimSpace(pieces) + " 12:30", pieces, ""},
		{swap(balls, "\n0", "score 120"), swap(balls, "\n0", "\n120"), ""},
		{swap(well, " ", ".0,", "\n", ".00\n"), well, ""},
		{`echo "` + swap(well, "\n", " ") + `" | ./a.out`, well, ""},
		{"11\n1\n" + strings.Repeat("0\n", 11) + "1\n2\n3", "11 1\n" + strings.Repeat("0\n", 11) + "1\n2\n3\n", ""},
		{swap(well, "7 3", "7\n3"), well, ""},
		{swap(well, " ", ""), well, ""},
		{swap(well, "3\n2\n2", "322"), well, ""},
		{swap(well, "0 2 3", "0 23"), well, ""},
		{swap(well, "3\n2\n2", "3 2 2") + "2 0 6", well, "2 0 6\n"},
		{swap(well, "3\n2\n2", "Piece: 3 2 2"), well, ""},
		{swap(sizeless(well), "3\n2\n2", "\n3 2 2"), well, ""},
		{swap(well, "0 2 2\n", "0 2 2\nIvan, [25.12.2026 12:01]\n"), well, ""},
		{"7 3\n[[0,0,0],[0,0,0],[0,0,0],[0,0,0],[0,2,2],[0,2,3],[1,1,3]]\n[3,2,2]", well, ""},
		{"7 3 0 0 0 0 0 0 0 0\n0 0 0 0 0 2 2 0 2 3\n1 1 3 3 2 2", well, ""},
		{"7 3 000000000000022023113 322", well, ""},
		{"7 3 000 000 000 000 022 023 113 3 2 2", well, ""},
		{"Input: " + swap(well, "\n", " ") + "Output: 2 0 6", well, "2 0 6\n"},
		{"Input    Output\n" + swap(well, "7 3", "7 3      2 0 6"), well, "2 0 6\n"},
		{"№\tINPUT.TXT\tOUTPUT.TXT\n1\t" + strings.TrimSpace(well) + "\t2 0 6\n", well, "2 0 6\n"},
		{"Ввод\tВывод\n" + strings.TrimSpace(pieces) + "\t" + counts, pieces, counts},
		{"| Input | Output |\n|--|--|\n| " + swap(strings.TrimSpace(pieces), "\n", "<br>") + " | 1<br>0<br>3<br>1<br>0 |", pieces, counts},
		{well + "Output\n2 0\n", well, "2 0\n"},
		{pieces + "1 0 3 1 0", pieces, counts},
		{swap(pieces, ".", ". ", "a", "a ", "b", "b ", "c", "c "), pieces, ""},
		{swap(pieces, "aacbbaa", "aa cbb aa"), pieces, ""},
		{strings.ToUpper(pieces), pieces, ""},
		{swap(pieces, " ", ""), pieces, ""},
		{"5 7 " + swap(sizeless(pieces), "\n", ""), pieces, ""},
		{`[".....c.", ".c...cc", ".cc.bbc", "aacbbaa", ".aa..aa"]`, pieces, ""},
		{"Tetris\n" + sizeless(pieces) + "Thanks!\n", pieces, ""},
		{"abcd\nabcd\nabcd\nabcd\n", "4 4\nabcd\nabcd\nabcd\nabcd\n", ""},
		{"4 4 abcd abcd abcd abcd", "4 4\nabcd\nabcd\nabcd\nabcd\n", ""},
		{`4 2\nn.\nnn\n.n\n..\n`, "4 2\nn.\nnn\n.n\n..\n", ""},
		{swap(balls, "\n0\n", "Счёт: 0"), balls, ""},
		{swap(balls, "\n0\n", "8 1 2 9"), balls, "8 1 2 9\n"},
		{swap(balls, " ", "", "\n", ""), balls, ""},
		{swap(balls, " ", "", "\n", " "), balls, ""},
		{"9 9\n" + balls, balls, ""},
		{"A B C D E F G H I\n" + balls, balls, ""},
		{"1\n2\n3\n4\n5\n" + well, well, ""},
		{"m=3 n=7\n" + sizeless(well), well, ""},
		{swap(well, "7 3", "7 3// n m", "3\n2\n2", "a=3 b=2 c=2"), well, ""},
		{"solve([[0,0,0],[0,0,0],[0,0,0],[0,0,0],[0,2,2],[0,2,3],[1,1,3]], [3,2,2])", well, ""},
		{"int a[7][3] = {{0,0,0},{0,0,0},{0,0,0},{0,0,0},{0,2,2},{0,2,3},{1,1,3}};\nint p[] = {3,2,2};", well, ""},
		{`{"turn": 5, "score": 0, "board": ` + strconv.Quote(swap(balls, "\n0", "")) + `, "game": 2}`, balls, ""},
		{"[[np.str_('a'), np.str_('a')], [np.str_('a'), np.str_('a')]]", "2 2\naa\naa\n", ""},
		{swap(well, "2 2", "2.000000000000000000e+00 2"), well, ""},
		{"```aaaabbbb\n........\n```", "2 8\naaaabbbb\n........\n", ""},
		{"| aaaa |\n|---|\n| .... |\n| .... |\n", "3 4\naaaa\n....\n....\n", ""},
		{"Problem 3149\n0000\n0000\n0000\n0000\n123", "4 4\n" + strings.Repeat("0 0 0 0\n", 4) + "1\n2\n3\n", ""},
		{"<!-- mine --><b>in:</b> `" + swap(well, "\n", `\r\n`) + "` out: 2 0 6", well, "2 0 6\n"},
		{swap(balls, "_", `\textunderscore`), balls, ""},
		{swap(pieces, ".c...", `.c\ldots{}`), pieces, ""},
		{`rows = ["aaaa", "...."]; name = my test`, "2 4\naaaa\n....\n", ""},
		{"Ivan — Today at 12:30 PM\n" + balls, balls, ""},
	} {
		if r := puzzles.Read(c.text, nil); clean(r) != c.want || r.Expected != c.expected || len(r.Problems) == 0 && c.expected == "" {
			t.Errorf("%q\ngives %q, expecting %q, with %v", c.text, clean(r), r.Expected, r.Problems)
		}
	}
}

func TestErrorsNameTheirCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "empty"},
		{" \n\u200b", "empty"},
		{"hello world", "Line 1, column 1: Found “hello world” and no board"},
		{"Well\n...\nnever mind", "no board"},

		// Half typed.
		{"7", "the size is expected"},
		{"7 3\n", "0 rows where 7"},
		{"7 3\n0 0 0\n0", "1 row where 7"},
		{"4 4\nbb", "Line 2, column 3: The row has 2 cells where 4"},
		{"C _ _", "3 cells where 9"},
		{strings.TrimSuffix(well, "2\n"), "1 number is missing after the board: the piece's bottom colour"},

		// Placed in the text as pasted.
		{"Input\r\n\r\n> " + swap(well, "\n", "\r\n> ", "0 2 3", "0&nbsp;x 3"), "Line 9, column 10: Found “x”"},
		{`"` + swap(pieces, "\n", `\n`, "bbc", "b#c") + `"`, "Line 1, column 30: Found “#”"},
		{"Тест\u2028" + swap(pieces, ".cc.bbc", "…bbc", "\n", "\r"), "Line 5, column 5: The row has 6 cells"},
		{"{\"tests\":[\n{\"input\":\"1 4\\naa?a\"}]}", "Line 2, column 18: Found “?”"},
		{`{"tests":[{"input":"1 4`, "0 rows where 1"},
		{`{"tests":[]}`, "no board"},

		// Would be another board if forgiven.
		{swap(well, "7 3", "3 7"), "N and M look swapped"},
		{swap(well, "7 3", "6 3"), "Line 8, column 1: “1 1 3” reads as one more row"},
		{swap(well, "7 3", "6 3", "3\n2\n2", "3 2 2"), "one more row"},
		{swap(well, "7 3", "8 3"), "7 rows where 8"},
		{swap(well, "0 2 2\n0", "0 2\n2 0"), "2 cells where 3"},
		{swap(well, "7 3", "7 3 2 0 6"), "one more row"},
		{swap(well, "0 2 3", "0 -2 3"), "“-2”"},
		{swap(well, "0 2 3", "0;;3"), "2 cells where 3"},
		{swap(well, "0 2 3", "? ? ?"), "Line 7, column 1: Found “?”"},
		{well + "4\n", "Line 12, column 1: Found “4” after the end"},
		{swap(sizeless(well), "3\n2\n2", "3 2 2"), "“3 2 2” may be the last row"},
		{swap(sizeless(well), "\n", " "), "Put the size first"},
		{swap(sizeless(well), "0 2 2", "lost"), "one board or several"},
		{"aaaa\n....\n\nbbbb\n....", "one board or several"},
		{"aaaa\n....\nand this\nbbbb\n....", "one board or several"},
		{sizeless(pieces) + "..\n", "2 cells where 7"},
		{"2 4\naaAA\naaAA\n", "Line 2, column 3: “a” touches “A”"},
		{noBall + balls, "10 rows where 9"},
		{swap(balls, "\n0", "\n-5"), "“-5” where the score"},
		{swap(balls, "\n0", "\n1 200"), "“1 200” where the score"},
		{swap(balls, "\n0", "\n12.5"), "“12.5” where the score"},
		{swap(balls, "\n0", "\n99999999999999999999"), "where the score"},
		{swap(balls, "_", "R", "C", "X", "\n0", ""), "Found “X”"},
		{swap(well, "0 2 3", "O 2 3"), "a letter O, not zero"},
		{swap(balls, "\n0", "\n12O"), "a letter O, not zero"},
		{strings.Repeat("......\n", 11) + "OOOOGG", "Line 12, column 1: Found “O”"},
		{strings.Repeat("......\n", 11) + "BBOOG", "Line 12, column 3: Found “O”"},
		{swap(balls, "_", "."), "Color Lines writes _ for empty"},
		{"Score: 120\n" + swap(balls, "\n0", ""), "Line 1, column 8: “120” may be the score"},
		{swap(balls, "\n0", "120 points"), "“120 points” where the score"},
		{"why? 8 3\n" + sizeless(well), "Line 1, column 6: The size given here does not match"},
		{strings.TrimSpace(pieces) + "user@pc:~$ ", "Line 6, column 1: “.aa..aa” looks like a row"},
		{"aaaa,....\n....,bbbb", "one board or several"},
		{"101 1\n", "100×100"},
		{"0 3\n0 0 0\n1\n2\n3\n", "outside the limit"},
		{strings.Repeat("0 ", 50_000), "100×100"},
		{strings.Repeat("0\n", 100_000), "100×100"},
		{strings.Repeat("n=1 m=2 x=3 y=4\n", 5000), "too much data"},
		{strings.Repeat(" ", solver.MaxText+1), "16 MiB"},
	} {
		t.Run(c.want, func(t *testing.T) { wantError(t, puzzles.Read(c.text, nil), c.want) })
	}
}

func TestEachNoticeIsSaidOnce(t *testing.T) {
	r := puzzles.Read("```\nMy test:\n> "+swap(strings.ToUpper(pieces), "\n", "\n> ", "A", "А ")+"thanks\n```", nil)
	said := map[*words.Phrase]bool{}
	for _, problem := range r.Problems {
		said[problem.Message.Phrase] = true
	}
	if clean(r) != pieces || len(r.Problems) != 3 || len(said) != 3 {
		t.Errorf("got %q with %v", clean(r), r.Problems)
	}
}

func TestTheFirstIgnoredTextIsQuoted(t *testing.T) {
	for text, want := range map[string]string{
		swap(well, "0 2 3", "0, 2, 3"):       "Line 7, column 2: “,”",
		swap(well, "7 3", "7 3 // the size"): "Line 1, column 5: “// the size”",
		well + "\nthank you\nbye":            "Line 13, column 1: “thank you”",
		"1: 2 4\n2: aaaa\n3: ....\n":         "Line 1, column 1: “1:”",
	} {
		place, quote, _ := strings.Cut(want, " “")
		problems := puzzles.Read(text, nil).Problems
		if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), place) || !strings.HasSuffix(problems[0].Error(), "starting with “"+quote+".") {
			t.Errorf("%q gives %v, want %s", text, problems, want)
		}
	}
}

func TestLongText(t *testing.T) {
	const lines = 50_000
	prose := strings.Repeat("It falls 3 cells, и всё.\r\n", lines)
	if r := puzzles.Read(prose+well+prose, nil); clean(r) != well {
		t.Errorf("got %q", clean(r))
	}
	wantError(t, puzzles.Read(prose, nil), "Line 1,", "no board")
	wantError(t, puzzles.Read(prose+swap(well, "0 2 3", "0 x 3")+prose, nil), "Line 50007, column 3: Found “x”")
	wantError(t, puzzles.Read(well+prose+well, nil), "Paste fewer tests")
}

func TestForcedPuzzle(t *testing.T) {
	wantError(t, puzzles.Read(pieces, puzzles.Named("columns")), "Line 2, column 1: Found “.”", "0–9")
	wantError(t, puzzles.Read(well, puzzles.Named("lines")), "_ R G B Y P C M")
}

func TestABrokenPositionIsStillReturned(t *testing.T) {
	r := puzzles.Read("Input\n3 4\n .a..\n .a..\n .aa.\n", nil)
	if first := r.Problems[0]; r.Position.IsZero() || first.Line != 3 || first.Column != 3 || len(first.Cells) != 4 {
		t.Errorf("got %+v", r)
	}
}

func TestSeveralTests(t *testing.T) {
	const other = "4 1\n0\n0\n0\n0\n7\n7\n7\n"
	want := []puzzles.Test{{Input: well, Output: "2 0 6\n"}, {Input: other, Output: "0 0 3\n"}}
	companion, _ := json.MarshalIndent(map[string]any{"input": map[string]string{"type": "stdin"}, "tests": []map[string]string{
		{"input": well, "output": "2 0 6\n"}, {"input": other, "output": "0 0 3\n"},
	}}, "", " ")
	for _, text := range []string{
		string(companion),
		"Sample Input 1\n" + well + "Sample Output 1\n2 0 6\nSample Input 2\n" + other + "Sample Output 2\n0 0 3\nNote\nIt falls.",
		well + "2 0 6\n\n" + other + "0 0 3\n",
	} {
		r := puzzles.Read(text, nil)
		said := slices.ContainsFunc(r.Problems, func(p solver.Problem) bool { return strings.Contains(p.Error(), "2 tests; the first") })
		if clean(r) != well || r.Expected != "2 0 6\n" || !slices.Equal(r.Tests, want) || !said {
			t.Errorf("%q gives %+v", text, r)
		}
	}
}

func TestAFigureDoesNotHideTheExample(t *testing.T) {
	r := puzzles.Read("The pieces are:\n.XX\nXX.\nand so on.\n"+pieces, nil)
	said := slices.ContainsFunc(r.Problems, func(p solver.Problem) bool { return strings.Contains(p.Error(), "ignored") })
	if clean(r) != pieces || !said {
		t.Errorf("got %+v", r)
	}
}
