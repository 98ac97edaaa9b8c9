package stress

import (
	"slices"
	"testing"
)

func TestMend(t *testing.T) {
	for _, test := range []struct{ source, message, want string }{
		{
			"#include <queue>\nint queue[9], queued; std::queue<int> q; a.queue = p->queue + queue[0];", "solution.cpp:2:60: error: reference to 'queue' is ambiguous",
			"#include <queue>\nint queue_[9], queued; std::queue<int> q; a.queue = p->queue + queue_[0];",
		},
		{"int y1, y11;", "solution.cpp:1:5: error: redefinition of 'y1' as different kind of symbol", "int y1_, y11;"},
		{"\nmain() {}", "solution.cpp:2:1: error: a type specifier is required for all declarations", "\nint main() {}"},
		{
			"bool seen[n][m] = {{false}}, b; f();", "solution.cpp:1:11: error: variable-sized object may not be initialized",
			"bool seen[n][m], b; __builtin_memset(seen, 0, sizeof seen); f();",
		},
		{"int a[n] = {1};", "solution.cpp:1:7: error: variable-sized object may not be initialized", "int a[n] = {1};"},
		{"int x", "solution.cpp:1:6: error: expected ';' after top level declarator", "int x"},
	} {
		req := request{Source: test.source}
		if changed := mend(&req, diagnostics(test.message)); req.Source != test.want || changed != (test.want != test.source) {
			t.Errorf("after %q, %q became %q (%v), want %q", test.message, test.source, req.Source, changed, test.want)
		}
	}
}

func TestAnErrorInTheLibraryGetsTheSolutionsLine(t *testing.T) {
	got := diagnostics(`In file included from solution.cpp:1:
/usr/include/c++/v1/__algorithm/comp.h:41:18: error: invalid operands
   41 |     return __x < __y;
solution.cpp:7:5: note: in instantiation of 'std::sort' requested here
    7 |     sort(a, b); puts("error: none");
solution.cpp:9:1: fatal error: 'x.h' file not found
`)
	if want := []diagnostic{{7, "invalid operands"}, {9, "'x.h' file not found"}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
