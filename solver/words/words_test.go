package words

import "testing"

func TestPlurals(t *testing.T) {
	balls := &Phrase{En: "{0} {0|ball|balls}", Ru: "{0} {0|шар|шара|шаров}"}
	for n, want := range map[int][2]string{
		0: {"0 balls", "0 шаров"}, 1: {"1 ball", "1 шар"}, 2: {"2 balls", "2 шара"},
		5: {"5 balls", "5 шаров"}, 11: {"11 balls", "11 шаров"}, 14: {"14 balls", "14 шаров"},
		21: {"21 balls", "21 шар"}, 104: {"104 balls", "104 шара"}, 112: {"112 balls", "112 шаров"},
	} {
		if got := [2]string{balls.With(n).In(English), balls.With(n).In(Russian)}; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestArguments(t *testing.T) {
	red := &Phrase{En: "red", Ru: "красный"}
	says := &Phrase{En: "{json} {0}!", Ru: "{json} {0}!"}
	for _, c := range []struct {
		arg  any
		want string
	}{
		{red, "{json} красный!"},
		{[]Message{red.With(), red.With()}, "{json} красный, красный!"},
		{"{0}", "{json} {0}!"},
		{"\x1b[2J\n\u202e", `{json} \x1b[2J\n\u202e!`},
	} {
		if got := says.With(c.arg).In(Russian); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestMatch(t *testing.T) {
	for _, c := range []struct {
		tags []string
		want Lang
	}{
		{nil, English},
		{[]string{"ru_RU.UTF-8"}, Russian},
		{[]string{"uk-UA", "RU", "en"}, Russian},
		{[]string{"en-GB", "ru"}, English},
		{[]string{"rue"}, English},
	} {
		if got := Match(c.tags...); got != c.want {
			t.Errorf("Match(%q) = %q, want %q", c.tags, got, c.want)
		}
	}
}
