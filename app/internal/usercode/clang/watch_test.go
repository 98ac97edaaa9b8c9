package clang

import (
	"regexp"
	"strings"
	"testing"
)

// watched shows each call to the recorder as @name.
func watched(body string, compile Compiler) (text string) {
	Watch(Unit{Source: "int g[9][9], h[81];\nint main() { h[1 * 9];\n" + body + "\n}"}, func(u Unit) (string, bool) {
		text = strings.Split(u.Source, "\n")[2]
		return compile(u)
	})
	text = regexp.MustCompile(`__see_(\w)\w+\("(.*?)", \d+, .*?\)`).ReplaceAllString(text, "@$1:$2")
	return strings.NewReplacer("(void)", "", "__boardlab_tested(3, 0), ", "", "__boardlab_tested(3, 1)", "@bound").Replace(text)
}

func TestWatchFollowsStatementsAndLeavesDeclarations(t *testing.T) {
	for body, want := range map[string]string{
		"for (;;) g[i][j] = 0;":                 "for (;;) (g[i][j] = 0), @r:g;",
		"if (g[i][j] < h[k]) break; else f(g);": "if (@r:g, @f:h, g[i][j] < h[k]) break; else (f(g)), @r:g;",
		"FOR(i, n) std::cin >> g[i];":           "FOR(i, n) (std::cin >> g[i]), @r:g;",
		"if (n >= 4) f(); while (n > 0) {}":     "if (@bound, n >= 4) f(); while (n > 0) {}",
		"b.cells[i][j]++;":                      "(b.cells[i][j]++), @r:b.cells;",
		"auto f = [&] { *g[0] = 1; };":          "auto f = [&] { (*g[0] = 1), @r:g; };",

		"int x = g[0][0], *p = g[1]; vector<int> v(g[0][0]); return g[0][0];": "",
		"struct P { int a; } g[2][2]; if (int x = g[0][0]) {}":                "",
	} {
		if want == "" {
			want = body
		}
		if got := watched(body, func(Unit) (string, bool) { return "", true }); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestWatchTriesLessOnALineThatIsRefused(t *testing.T) {
	for refused, want := range map[string]string{"__see_rows": "(g[0][0] = 1), @s:g;", "__see": "g[0][0] = 1;"} {
		got := watched("g[0][0] = 1;", func(u Unit) (string, bool) {
			return "solution.c:3:1: error: no\nsolution.c:3:9: error: no", !strings.Contains(u.Source, refused)
		})
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
