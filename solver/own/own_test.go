package own

import (
	"reflect"
	"strings"
	"testing"

	"boardlab/solver/words"
)

// problem takes samples with slashes for their line ends.
func problem(inputs ...string) (p Problem) {
	for _, input := range inputs {
		p.Samples = append(p.Samples, Sample{Input: strings.ReplaceAll(input, "/", "\n") + "\n"})
	}
	return p
}

func TestLayoutIsInferredAndWritesTheSamplesBack(t *testing.T) {
	for want, p := range map[string]Problem{
		"R C / characters":              problem("2 2/.#/#."),
		"C R / integers":                problem("2 2/1 2/3 4", "3 1/-10 0 250"),
		"N / characters":                problem("3/101/010/111"),
		"N K / integers":                problem("2 2/1 2/3 4", "2 7/1 1/1 1"),
		"N / spaced":                    problem("2/S X/T X"),
		"R C K / characters / L P":      problem("2 3 9/.../.../1 2"),
		"R C / K L P / integers":        problem("2 4/1 1 0/1 1 1 1/1 0 0 1"),
		"K / R C / characters":          problem("5/1 3/abc"),
		"R / C / integers":              problem("2/3/0 0 1/1 0 0"),
		"R / integers":                  problem("2/1 2 3/4 5 6", "1/7 8 9"),
		"C / characters":                problem("4/..#./#..."),
		"integers":                      problem("3 4 1 2/1 2 3 4/4 3 2 1/2 1 4 3"),
		"characters":                    problem("..R/.GR/YGB/RRB"),
		"integers / K L":                problem("0 0 1/0 -1 0/0 0 0/1 1"),
		"R C / characters /  / K / L":   problem("1 3/abc//7/8"),
		"R C /  / characters":           problem("1 2//█░"),
		"R C K L / characters / P Q S":  problem("1 1 7 8/0/4 5 6", "1 2 7 8/01/4 5 6"),
		"K R C / characters / L / P Q ": problem("7 1 2/../2/3 4"),
	} {
		l, err := p.Layout()
		if err != nil || l.String() != strings.TrimSpace(want) {
			t.Errorf("%q: got %q, %v; want %q", p.Samples, l, err, want)
			continue
		}
		for _, sample := range p.Samples {
			if got := ParsePosition(l.String(), sample.Input); got.IsZero() || got.Text() != sample.Input {
				t.Errorf("%s does not write %q back", l, sample.Input)
			}
		}
	}
}

func TestOtherShapesAreRefused(t *testing.T) {
	for _, input := range []string{
		"2/2 2/../#./1 3/...",
		"2/2 2/1 0/0 1/2 2/1 1/0 0",
		"2 2/../#./2 2/##/##/0 0",
		"3 3 2/1 2 3/4 5 6/7 8 9/1 1 2/2 2 3",
		"2 3/.../.../3/1 1/1 2/2 2",
		"2 3/.../.../1/1 2",
		"2 3/.../.../LRUD",
		"3/push 1/pop/push 22",
		"2 3/.../..",
		"5",
	} {
		if l, err := problem(input).Layout(); err == nil || !strings.Contains(err.Error(), "several cases or a list of commands") {
			t.Errorf("%q: got %q, %v", input, l, err)
		}
	}
}

func TestCardHasWhatTheSamplesShare(t *testing.T) {
	for want, p := range map[string]Problem{
		"R=3..12 C=3..12 cells=# . B R border=# counts=B=1 R=1": problem("3 5/#####/#R.B#/#####"),
		"R=2..12 C=2..14 cells=0 1 corners=1 any any 1":         problem("2 7/1010101/1100011", "2 2/10/01"),
		"N=1..12 K=2..30 cells=-5..70":                          problem("2 30/-5 1/2 3", "2 2/70 4/4 4", "1 9/8"),
		"N=2..12 cells=0..4 9 counts=9=1":                       problem("3/0 1 1/3 4 9/2 2 0", "2/9 3/3 3"),
		"R=2..12 C=2..12 cells=-2..5":                           problem("2 2/5 -2/3 4"),
		"R=2..12 C=3 cells=1..6":                                problem("2/1 2 3/4 5 6"),
		"R=2..12 C=2..12 cells=1..7":                            problem("2 3/123/457"),
		"R=4 C=3 cells=. G R":                                   problem(".../.../.GG/RRR"),
	} {
		l, card, err := p.Card()
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, name := range l.RuleNames()[1:] {
			if card[name] != "" {
				got = append(got, name+"="+card[name])
			}
		}
		if _, err := card.Rules(l); err != nil || strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, %v; want %q", p.Samples, got, err, want)
		}
	}
}

func TestAWrongRuleIsNamed(t *testing.T) {
	for _, mend := range [][2]string{
		{"layout", "R R / characters"}, {"layout", "N C / characters"}, {"layout", "R C"}, {"R", "0..3"}, {"C", "many"}, {"K", "1..Z"},
		{"cells", ""}, {"border", "x"}, {"corners", "# #"}, {"counts", "#"}, {"counts", "#=3..1"},
	} {
		p := problem("2 2 7/.#/#.")
		p.Mends = Card{mend[0]: mend[1]}
		l, card, err := p.Card()
		if err == nil {
			_, err = card.Rules(l)
		}
		if err == nil || !strings.Contains(err.Error(), "“"+mend[1]+"”") {
			t.Errorf("%q: %v", mend, err)
		}
	}
}

func TestReadSamples(t *testing.T) {
	for text, want := range map[string][]Sample{
		"\ufeff1 2\u00a0\r\n##\r\n\r\n":  {{"1 2\n##\n", ""}},
		"1 2\n##\n\n1 1\n.\n":            {{"1 2\n##\n", ""}, {"1 1\n.\n", ""}},
		"1 2\n\n##\n":                    {{"1 2\n\n##\n", ""}},
		"2 4\nTEST\nCODE\n":              {{"2 4\nTEST\nCODE\n", ""}},
		"```\n1 1\n#\n```\nOutput:\n7\n": {{"1 1\n#\n", "7"}},
		"Find a way.\nSample Input 1\nCopy\n1 1\n#\nSample Output 1\n0\n\n예제 입력 2 복사\n1 2\n*+\n예제 출력 2 복사\nNO": {
			{"1 1\n#\n", "0"}, {"1 2\n*+\n", "NO"},
		},
		" \n": nil,
	} {
		if got := ReadSamples(text); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestCompare(t *testing.T) {
	for _, c := range [][3]string{
		{"1  2\r\n", "1\n2", ""},
		{"0.3333333", "0.33333333333", ""},
		{"2", "2.000", ""},
		{"1000000001", "1000000000", "Word 1"},
		{"0.33", "0.3333", "Word 1"},
		{"..1", "1..", "Word 1"},
		{"1 2 3", "1 2", "has 3 words"},
	} {
		if got := Compare(c[0], c[1]).In(words.English); !strings.Contains(got, c[2]) || (got == "") != (c[2] == "") {
			t.Errorf("%q: %q", c, got)
		}
	}
}

func TestOutputGridsShareTheirSymbols(t *testing.T) {
	grids, labels := OutputGrids("10 -1\n3 10\n", "10 -1\n4 10", "7\n", "ab\nc\n")
	if diff := grids[0].Diff(grids[1]); len(diff) != 1 || labels.Of(grids[1].At(diff[0])) != "4" || grids[2].Rows()+grids[3].Rows() != 0 {
		t.Errorf("got %v with %q", grids, labels)
	}
}

func FuzzCard(f *testing.F) {
	f.Add("2 2 1\n.#\n#.\n\n3\n", "#=1")
	f.Add("2\n-1 5\n0 7\n", "1..R")
	f.Fuzz(func(t *testing.T, text, rule string) {
		l, card, err := Problem{Samples: ReadSamples(text)}.Card()
		if err != nil {
			return
		}
		if _, err := card.Rules(l); err != nil {
			t.Errorf("the inferred card does not read: %v", err)
		}
		for _, name := range l.RuleNames() {
			card[name] = rule
			_, _ = card.Rules(l) // it must not panic
		}
	})
}
