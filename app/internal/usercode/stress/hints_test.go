package stress

import (
	"fmt"
	"strings"
	"testing"

	"boardlab/solver/puzzles"
)

func TestFileNamesAreComparedWithTheJudges(t *testing.T) {
	for _, c := range []struct{ puzzle, source, warning, note string }{
		{"mooyo", "open('mooyomooyo.in')\nopen('mooyomooyo.out', 'w')", "", ""},
		{"mooyo", `freopen((s + ".in").c_str(), "r", stdin); setIO("mooyomooyo");`, "", ""},
		{"mooyo", "task = 'mooyomooyo'\nopen(f'{task}.in')", "", ""},
		{"mooyo", "open('mooyomooyo.in')\nopen('mooyo.out', 'w')", "“mooyo.out”", ""},
		{"mooyo", "print(input())", "", "mooyomooyo.in"},
		{"puyo", "open('a.in')", "", ""},
	} {
		warnings, notes := fileNotes(c.source, puzzles.Named(c.puzzle).Spec())
		if (warnings == nil) != (c.warning == "") || (notes == nil) != (c.note == "") || !strings.Contains(fmt.Sprint(warnings, notes), c.warning+c.note) {
			t.Errorf("%q gets %v and %v", c.source, warnings, notes)
		}
	}
}

func TestAProgramThatNeverAnswersMayBeForAnotherPuzzle(t *testing.T) {
	const hint = "for another puzzle"
	crash := func(request) reply { return reply{End: endExit, Detail: "1"} }
	failsSaying(t, (&stand{program: crash}).do(t.Context(), ""), hint)
	if r := (&stand{program: unlessWide(crash)}).do(t.Context(), ""); strings.Contains(fmt.Sprint(r.Notes), hint) {
		t.Errorf("a program that answers on small boards is told %v", r.Notes)
	}
}
