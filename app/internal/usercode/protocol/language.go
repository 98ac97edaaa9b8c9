package protocol

// A Language is one that the page runs.
type Language string

// The languages, by their values in the page's list.
const (
	Python Language = "python"
	Cpp    Language = "cpp"
	C      Language = "c"
)

// A LanguageSpec is all that the page knows of a language.
type LanguageSpec struct {
	Language Language
	Title    string

	// Marks are parts of a source that suggest the language.
	Marks []string

	// Interpreted is set where judges allow more time.
	Interpreted bool

	// Slowdown is how many times longer than at a judge a program may take here.
	Slowdown int

	// Compile and Command build and run a solution outside the browser.
	Compile, Command string
}

// Languages lists them all. The first is the default.
var Languages = []LanguageSpec{
	{
		Language: Python, Title: "Python", Interpreted: true, Slowdown: 2,
		Marks:   []string{"input(", "sys.stdin", "print(", "open(", "def ", "import ", "while True:"},
		Command: "python3 sol.py",
	},
	{
		Language: Cpp, Title: "C++", Slowdown: 3,
		Marks:   []string{"namespace", "std::", "<iostream>", "<bits/", "<cstdio>", "testlib.h"},
		Compile: "g++ -O2 -o sol sol.cpp", Command: "./sol",
	},
	{
		Language: C, Title: "C", Slowdown: 3,
		Marks:   []string{"#include", "# include", "int main("},
		Compile: "gcc -O2 -o sol sol.c -lm", Command: "./sol",
	},
}

// Spec describes a language, or the default one if the page has no such.
func (l Language) Spec() LanguageSpec {
	for _, spec := range Languages {
		if spec.Language == l {
			return spec
		}
	}
	return Languages[0]
}
