package protocol

import (
	"os"
	"path/filepath"
	"testing"

	"boardlab/solver/puzzles"
)

const (
	python = "n, m = map(int, input().split())\nprint(n)\n"
	c      = "#include <stdio.h>\nint main() {\n}\n"
	cpp    = "#include <iostream>\nusing namespace std;\nint main() {\n}\n"
	java   = "import java.util.*;\nclass Main {\n  public static void main(String[] a) {\n  }\n}\n"
)

func TestLanguageFollowsTheTextUntilItIsChosen(t *testing.T) {
	for _, test := range []struct {
		name   string
		before Source
		text   string
		want   Language
	}{
		{"Python", Source{Language: C}, python, Python},
		{"C", Source{Language: Python}, c, C},
		{"C with no header", Source{Language: Python}, `main(i){puts("0");}`, C},
		{"C++", Source{Language: Python}, cpp, Cpp},
		{"no clue", Source{Text: c, Language: C}, "x", C},
		{"an edit keeps a choice", Source{Text: cpp, Language: C, Chosen: true}, cpp + "\n", C},
		{"C may be C++", Source{Language: Cpp, Chosen: true}, c, Cpp},
		{"another program", Source{Text: c, Language: Cpp, Chosen: true}, python, Python},
		{"Python that mentions a namespace", Source{Language: C}, "# namespace\n" + python, Python},
	} {
		if got := test.before.With(test.text).Language; got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestOtherLanguagesAreNamed(t *testing.T) {
	for text, want := range map[string]string{java: "Java", "var n: integer;\nBEGIN\n  read(n);\nEND.\n": "Pascal", python: "", cpp: ""} {
		if got := Foreign(text); got != want || !IsSource(text) {
			t.Errorf("%q is taken for %q, want source in %q", text, got, want)
		}
	}
}

func TestAProgramWithATestInItsCommentsIsSource(t *testing.T) {
	for _, puzzle := range puzzles.All() {
		test := puzzle.Lab().Examples[0].Position.Text()
		for _, text := range []string{cpp + "/*\n" + test + "*/\n", python + "'''\n" + test + "'''\n"} {
			if !IsSource(text) {
				t.Errorf("not taken for source:\n%s", text)
			}
		}
	}
}

func TestPastedTestsAreNotSource(t *testing.T) {
	files, _ := filepath.Glob("../../../../solver/puzzles/testdata/*/*/*.txt")
	texts := []string{"Read the board with input() and print the answer.\nThe first line holds two numbers, rows and columns.\nprint(n)\n4 1\n0\n0\n0\n0\n"}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, puzzles.Text(content))
	}
	if len(files) == 0 {
		t.Fatal("the pasted tests have moved")
	}
	for _, text := range texts {
		if IsSource(text) {
			t.Errorf("taken for source:\n%s", text)
		}
	}
}
