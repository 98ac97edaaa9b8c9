package locale

import (
	"testing"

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
		if got := Lang(func(name string) string { return c.env[name] }); got != c.want {
			t.Errorf("%v: got %s", c.env, got)
		}
	}
}
