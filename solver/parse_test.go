package solver_test

import (
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/puzzles"
)

func TestParseTakesExactlyWhatTextWrites(t *testing.T) {
	for _, puzzle := range puzzles.All() {
		for _, example := range puzzle.Lab().Examples {
			text := example.Position.Text()
			if got := solver.ParsePosition(puzzle, text); !got.Equal(example.Position) {
				t.Errorf("%q is parsed as %v", text, got)
			}
			damaged := []string{"", "\n", " " + text, text + "\n", text + "1\n", strings.ReplaceAll(text, "\n", "\r\n")}
			for i := range min(len(text), 200) {
				damaged = append(damaged, text[:i], text[:i]+"#"+text[i+1:])
			}
			for _, text := range damaged {
				if got := solver.ParsePosition(puzzle, text); !got.IsZero() {
					t.Errorf("%q is parsed as %v", text, got)
				}
			}
		}
	}
}

func TestParseRefusesANumberOutOfRange(t *testing.T) {
	if got := solver.ParsePosition(puzzles.Named("columns"), "1 1\n0\n1\n2\n10\n"); !got.IsZero() {
		t.Errorf("a piece of colour 10 is parsed as %v", got)
	}
}
