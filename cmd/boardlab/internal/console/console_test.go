package console

import (
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/words"
)

func TestQuoteKeepsLinesAndDisarmsTheRest(t *testing.T) {
	var out strings.Builder
	New(&out, nil, words.English).Out.Quote("a\x1b[2J\r\n\tb\rc\u202e\n")
	if want := "    a\\x1b[2J\n        b\\rc\\u202e\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}

func TestManyProblemsAreCutShort(t *testing.T) {
	var out strings.Builder
	New(&out, nil, words.English).Out.Problems(make([]solver.Problem, 25))
	if got := out.String(); strings.Count(got, "\n") != 21 || !strings.HasSuffix(got, "and 5 more.\n") {
		t.Errorf("got %q", got)
	}
}
