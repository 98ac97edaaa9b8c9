package clang

import (
	"fmt"
	"strings"
	"testing"

	"boardlab/solver/words"
)

func TestScanningLosesNothing(t *testing.T) {
	for _, text := range []string{"", "a /* b", "\"open\n'", "R\"(long\n)\" 1'000L // long\\\nlong\n\xff\u00a0#", "#include <a b.h>\n# \n"} {
		if got := scan(text).String(); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestWiden(t *testing.T) {
	for source, want := range map[string]string{
		"long a; unsigned long int b; long long c; long unsigned long d; long double e;": "long long a; unsigned long long int b; long long c; long unsigned long d; long double e;",
		"#define L long\nlong a;":                       "#define L long long\nlong long a;",
		`1L 0xfUL 2lu 3LL 1.0L "long" /* long */`:       `1LL 0xfULL 2LLu 3LL 1.0L "long" /* long */`,
		`scanf("%ld %zu %lf %%ld %lld %I64d", a)`:       `scanf("%lld %llu %lf %%ld %lld %64d", a)`,
		"std::size_t n = LONG_MAX;":                     "std::__size64 n = __LONG_LONG_MAX__;",
		"template <size_t N> size_t f();":               "template <size_t N> __size64 f();",
		"typename std::vector<set<T>>::size_type i;":    " __size64 i;",
		"v.size() - 1; m.find(k)->first; s.size":        "v.size()->*__wide() - 1; m.find(k)->first; s.size",
		"void count(); x.count(); p == string::npos":    "void count(); x.count(); p == string::npos->*__wide()",
		"return std::strlen(s) - 1;":                    "return ((__size64)std::strlen(s)) - 1;",
		`printf("%d %s %ld%%", f(a, b), s, (long)x);`:   `printf("%d %s %lld%%", __printed(__signed32, (f(a, b))), s, __printed(__long64, ((long long)x)));`,
		`printf("%d", max<int, int>(a)); printf("%d");`: `printf("%d", max<int, int>(a)); printf("%d");`,
	} {
		s := scan(source)
		if s.widen(true); s.String() != want {
			t.Errorf("%s\nbecame %s\n  want %s", source, s, want)
		}
	}
}

// compiler refuses the first unit with the messages, and takes the next.
type compiler struct {
	messages []string
	units    []Unit
}

func (c *compiler) compile(u Unit) (string, bool) {
	if c.units = append(c.units, u); len(c.units) > len(c.messages) {
		return "", true
	}
	messages := c.messages[len(c.units)-1]
	return messages, !strings.Contains(messages, "error: ")
}

func said(remarks []Remark) (all string) {
	for _, r := range remarks {
		all += fmt.Sprintln(r.Line, r.Message.In(words.English))
	}
	return all
}

func TestWhatOnlyClangRefusesIsMended(t *testing.T) {
	const all = "#include <bits/stdc++.h>\n"
	for _, c := range []struct{ source, messages, want string }{
		{"#include <cstdio>\nint y1, queue, printf; a.count(count); main() {}", "", "int y1__own, queue__own, printf; a.count(count)->*__wide(); signed main() {}"},
		{"#include <other.h>\nint y1; int main();", "", "int y1; int main();"},
		{all + "int main() { visit++; }", "solution.cpp:2:14: error: reference to 'visit' is ambiguous", "int main() {  ::visit++; }"},
		{
			all + "#define V visit\nint main() { V; }", "solution.cpp:3:14: error: reference to 'visit' is ambiguous\nsolution.cpp:2:11: note: expanded from macro 'V'",
			"#define V  ::visit\nint main() { V; }",
		},
		{
			all + "int main() { bool s[n][m] = {{false}}, b = f(1); }", "solution.cpp:2:21: error: variable-sized object may not be initialized",
			"int main() { bool s[n][m]  , b = f(1); __builtin_memset(s, 0, sizeof s); }",
		},
		{
			all + "int main() { int d[n]{1<<30 == k, 0}; }", "solution.cpp:2:20: error: variable-sized object may not be initialized",
			"int main() { int d[n]   ; __builtin_memset(d, 0, sizeof d); d[0] = 1<<30 == k; }",
		},
	} {
		compiler := &compiler{messages: []string{c.messages}}
		r := Build(c.source, true, compiler.compile)
		if _, got, _ := strings.Cut(r.Unit.Source, "\n"); !r.Ready() || got != c.want {
			t.Errorf("%q became %q, want %q\n%s", c.source, got, c.want, said(r.Errors))
		}
	}
}

func TestErrorsAreWordedForTheJudge(t *testing.T) {
	for _, c := range []struct{ source, messages, errors, doubts string }{
		{"#include <cmath>\nint y1, main;", "solution.cpp:2:5: error: redefinition of 'y1' as different kind of symbol", "2 The library already has the name y1", ""},
		{"#include <cstdio>\nmain memset", "solution.cpp:2:6: error: use of undeclared identifier 'memset__own'", "Add #include <cstring>", ""},
		{"main\nscanf_s", "wasm-ld: error: lto.tmp: undefined symbol: scanf_s", "2 scanf_s exists only on Windows", ""},
		{"main", "solution.cpp:1:10: fatal error: 'conio.h' file not found", "1 “conio.h” exists only on Windows", ""},
		{"main", "solution.cpp:1:10: fatal error: 'iostrem' file not found", "spelling", ""},
		{"main", "solution.cpp:1:10: fatal error: 'sys/wait.h' file not found", "", "1 <sys/wait.h> is not available"},
		{"main", "/usr/include/a.h:41:18: error: invalid operands\nsolution.cpp:7:5: note: requested here", "", "7 The page's compiler"},
		{"main long", "solution.cpp:1:6: error: redefinition of 'f'", "", "1 This needs a 64-bit long"},
		{"int x;", "", "no function main", ""},
		{"int n; main scanf(&n)", "solution.cpp:1:24: warning: format specifies type 'long long *' but the argument has type 'int *' [-Wformat]", "", "wider than n"},
		{"bool a[9]; main scanf(&a[0])", "solution.cpp:1:28: warning: format specifies type 'int *' but the argument has type 'bool *' [-Wformat]", "", ""},
		{"main\na = (int **)malloc(n * sizeof(int));", "", "", "2 These pointers"},
		{"int **a; main a[0] = (int *)malloc(n * sizeof(int)); a = malloc(sizeof(int *));", "", "", ""},
	} {
		r := Build(c.source, true, (&compiler{messages: []string{c.messages}}).compile)
		errors, doubts := said(r.Errors), said(r.Doubts)
		if !strings.Contains(errors, c.errors) || !strings.Contains(doubts, c.doubts) || (errors == "") != (c.errors == "") || (doubts == "") != (c.doubts == "") {
			t.Errorf("%q gets the errors %q and the doubts %q", c.source, errors, doubts)
		}
	}
}

func TestAnArrayThatGCCHalfClearsGetsAWarning(t *testing.T) {
	for array, warns := range map[string]bool{"a[n][m] = {0}": true, "a[n][m + 1]{{false}}": true, "a[n][m] = {}": false, "a[n][M] = {0}": false, "a[n] = {0}": false} {
		c := &compiler{messages: []string{"solution.cpp:2:7: error: variable-sized object may not be initialized"}}
		if r := Build("const int M = 6; main\nint "+array+";", true, c.compile); !r.Ready() || (len(r.Warnings) > 0) != warns {
			t.Errorf("%s gets %q", array, said(r.Warnings)+said(r.Doubts))
		}
	}
}

func TestANestedFunctionIsNotTakenForAMissingBrace(t *testing.T) {
	const nested = "solution.c:2:9: error: function definition is not allowed here\n"
	if r := Build("main", false, (&compiler{messages: []string{nested}}).compile); len(r.Errors) > 0 || len(r.Doubts) == 0 {
		t.Errorf("GCC takes a nested function, but the page says %q", said(r.Errors))
	}
	if r := Build("main", false, (&compiler{messages: []string{nested + "solution.c:5:1: error: expected '}'"}}).compile); len(r.Errors) == 0 {
		t.Errorf("a missing brace gets only %q", said(r.Doubts))
	}
}

func FuzzBuildNeverPanicsOrMovesALine(f *testing.F) {
	f.Add("#include <a>\nmain() { long a[n] = {0}; printf(\"%d\", v.size()); x<y>::size_type }", 2, 17)
	f.Fuzz(func(t *testing.T, text string, line, column int) {
		messages := fmt.Sprintf("solution.cpp:%d:%d: error: variable-sized object", line, column)
		c := &compiler{messages: []string{messages}}
		Build(text, true, c.compile)
		for _, u := range c.units {
			if strings.Count(u.Source, "\n") != strings.Count(text, "\n") {
				t.Errorf("%q became %q", text, u.Source)
			}
		}
	})
}
