package console

import (
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/words"
)

func TestLocalePrecedence(t *testing.T) {
	for _, c := range []struct {
		env  map[string]string
		want words.Lang
	}{
		{map[string]string{"LANG": "ru_RU.UTF-8"}, words.Russian},
		{map[string]string{"LANG": "ru_RU.UTF-8", "LC_MESSAGES": "en_GB"}, words.English},
		{map[string]string{"LC_MESSAGES": "en_GB", "LC_ALL": "ru_UA"}, words.Russian},
		{map[string]string{"LANG": "ru_RU", "LC_ALL": "C"}, words.English},
	} {
		if got := Locale(func(name string) string { return c.env[name] }); got != c.want {
			t.Errorf("%v: got %s", c.env, got)
		}
	}
}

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
