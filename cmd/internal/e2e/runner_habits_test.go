package e2e

// A habit is a program of the corpus: a file, perhaps with some text replaced.
type habit struct {
	name, file string
	edits      []string // old, new, old, new…
	accepted   bool     // by a judge
	says       []string // on the page
	quick      bool     // whether it runs in "make test"
}

const (
	puyoPy   = "accepted/puyo-plain.py"
	puyoCpp  = "accepted/puyo-plain.cpp"
	puyoC    = "accepted/puyo-large-global.c"
	mooyoPy  = "accepted/mooyo-plain.py"
	tetroCpp = "accepted/tetromino-max-of-longs.cpp"
	tetroC   = "accepted/tetromino-long-mask.c"

	pyStart, pyEnd   = "rounds = 0\n", "print(rounds)"
	cppGlobal        = "string board[12];"
	cppStart, cppEnd = "int rounds = 0;", `cout << rounds << "\n";`
	cGlobal          = "int memo[3000][3000];"
	cStart, cEnd     = "int rounds = 0;", `printf("%d\n", rounds);`
	allHeaders       = "#include <bits/stdc++.h>"
	ownHeaders       = "#include <iostream>\n#include <vector>\n#include <cstring>"
	cppReads         = "for (auto &row : board) cin >> row;"
)

func accepts(name, file string, edits ...string) habit {
	return habit{name: name, file: file, edits: edits, accepted: true}
}

func rejects(name, file string, edits ...string) habit {
	return habit{name: name, file: file, edits: edits}
}

func (h habit) saying(parts ...string) habit {
	h.says = parts
	return h
}

func (h habit) inCI() habit {
	h.quick = true
	return h
}

// filed says what the page must say of the files in testdata/corpus.
var filed = map[string]habit{
	"accepted/mooyo-plain.py":               {says: []string{"read from mooyomooyo.out"}},
	"accepted/mooyo-standard-streams.py":    {says: []string{"read from standard output"}},
	"accepted/puyo-library-tour.cpp":        {quick: true},
	"accepted/puyo-module-state.py":         {quick: true},
	"accepted/puyo-size-minus-one.cpp":      {quick: true},
	"accepted/tetromino-long-mask.c":        {quick: true},
	"rejected/mooyo-prints-nul.c":           {says: []string{"NUL"}, quick: true},
	"rejected/mooyo-trailing-space.py":      {says: []string{"ends with a space"}, quick: true},
	"rejected/mooyo-wrong-file-name.py":     {says: []string{"Line 3", "mooyo.in", "mooyomooyo.in"}, quick: true},
	"rejected/puyo-answer-in-a-file.py":     {says: []string{"Line 45", "result.txt"}, quick: true},
	"rejected/puyo-endless-recursion.c":     {says: []string{"recursion never ends"}, quick: true},
	"rejected/puyo-four-seconds.c":          {says: []string{"Line 16", "time limit"}},
	"rejected/puyo-freopen-left-in.cpp":     {says: []string{"Line 45", "input.txt"}, quick: true},
	"rejected/puyo-hang.c":                  {says: []string{"Line 15", "time limit"}},
	"rejected/puyo-misspelt-import.py":      {says: []string{"Line 2", "spelling"}, quick: true},
	"rejected/puyo-no-break-space.cpp":      {says: []string{"Line 46", "no-break space"}, quick: true},
	"rejected/puyo-open-left-in.py":         {says: []string{"Line 3", "input.txt"}},
	"rejected/puyo-pointer-size.c":          {says: []string{"Line 17", "sizeof(int *)"}},
	"rejected/puyo-prompt.py":               {says: []string{"standard error"}, quick: true},
	"rejected/puyo-windows-header.cpp":      {says: []string{"Line 2", "Windows"}},
	"rejected/tetromino-global-y1.cpp":      {says: []string{"Line 7", "Rename"}, quick: true},
	"rejected/tetromino-missing-return.cpp": {says: []string{"Line 10", "without return"}, quick: true},
	"rejected/tetromino-scanf-long.c":       {says: []string{"Line 12", "wider than n"}, quick: true},
	"rejected/tetromino-vector-index.cpp":   {says: []string{"Line 11", "out of range"}, quick: true},
}

var habits = []habit{
	// Python.
	accepts("py-thread", puyoPy, pyEnd, "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(rounds)).start()"),
	accepts("py-resource", puyoPy, pyStart, pyStart+"import resource\nresource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))\n"),
	accepts("py-guarded-file", puyoPy, "import sys\n", "import sys, os\nif os.path.exists('in.txt'): sys.stdin = open('in.txt')\n"),
	accepts("py-tried-file", puyoPy, "import sys\n", "import sys\ntry: sys.stdin = open('in.txt')\nexcept OSError: pass\n"),
	accepts("py-dev-stdin", puyoPy, "sys.stdin.readline", "open('/dev/stdin').readline"),
	accepts("py-fast-io", puyoPy, "sys.stdin.readline", "(lambda s: lambda: s.readline().decode())(io.BytesIO(os.read(0, os.fstat(0).st_size)))",
		"import sys", "import atexit, io, os", pyEnd, "atexit.register(os.write, 1, b'%d' % rounds)").inCI(),
	accepts("py-large-list", puyoPy, pyEnd, "memo = [0] * (10**7 if rounds == 7 else 9)\n"+pyEnd),
	accepts("py-deep-recursion", puyoPy, pyEnd, "sys.setrecursionlimit(10**6)\ndef f(n): return n and f(n - 1)\nprint(rounds + f(50000 * (rounds == 7)))"),
	accepts("py-file-left-open", mooyoPy, "fout.close()", ""),
	accepts("py-file-if-there", mooyoPy, `open("mooyomooyo.in")`, `open("mooyomooyo.in") if __import__("os").path.exists("mooyomooyo.in") else sys.stdin`,
		`open("mooyomooyo.out", "w")`, "sys.stdout"),
	rejects("py-file-and-stream", mooyoPy, `open("mooyomooyo.out", "w")`, "sys.stdout").saying("mixes").inCI(),
	rejects("py-stream-and-file", mooyoPy, `open("mooyomooyo.in")`, "sys.stdin"),
	rejects("py-exit-unflushed", puyoPy, pyEnd, pyEnd+"\nimport os\nos._exit(0)").inCI(),
	rejects("py-exit-status", puyoPy, pyEnd, pyEnd+"\nsys.exit(1)").saying("status 1"),
	rejects("py-debug-line", puyoPy, pyEnd, "print('rounds:')\n"+pyEnd).saying("standard error"),
	rejects("py-no-break-space", puyoPy, pyStart, "rounds\u00a0= 0\n").saying("Line 29"),
	rejects("py-byte-order-mark", puyoPy, pyEnd, `print('\ufeff%d' % rounds)`),
	rejects("py-memory", puyoPy, pyEnd, "memo = [0] * (6 * 10**7)\n"+pyEnd).saying("memory").inCI(),
	rejects("py-recursion-limit", mooyoPy, "sys.setrecursionlimit(10000)", "").saying("setrecursionlimit"),
	rejects("py-endless-recursion", mooyoPy, "10000", "10**6", "seen[r][c] = True", "pass").saying("Line 12", "never ends"),
	rejects("py-endless-recursion-unlimited", puyoPy, pyEnd, "sys.setrecursionlimit(10**9)\ndef f(n): return f(n + 1)\nf(0)").saying("Line 46", "never ends").inCI(),
	rejects("py-hang-in-try", puyoPy, pyEnd, "while True:\n    try: rounds += 1\n    except: pass").saying("Line 4", "time limit"),

	// What the library declares.
	accepts("global-visit", puyoCpp, "seen", "visit").inCI(),
	accepts("global-size", puyoCpp, cppGlobal, cppGlobal+" int size; struct data { int size; };\n#define GROW size++", cppStart, cppStart+" data d = {size}; GROW; rounds += d.size + size - 1 + cells.size();"),
	accepts("own-queue-and-y1", puyoCpp, allHeaders, ownHeaders, "seen", "queue", "rounds", "y1", cppGlobal, cppGlobal+" int y0, map, count;"),
	rejects("global-link", puyoCpp, cppGlobal, cppGlobal+" int link;").saying("Line 4", "Rename"),
	accepts("c-own-names", puyoC, "dfs", "lseek", "cnt", "readv", "seen", "time"),
	accepts("c-global-y1", puyoC, cGlobal, "#include <math.h>\n"+cGlobal+" int y1;"),
	accepts("cpp20", puyoCpp, "cells.clear();", "cells.clear(); ranges::sort(cells); erase(cells, pair{0, 0});"),
	accepts("ordered-set-typedef", puyoCpp, cppGlobal, "#include <ext/pb_ds/assoc_container.hpp>\n#include <ext/pb_ds/tree_policy.hpp>\nusing namespace __gnu_pbds;\n"+
		"typedef tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> ordered_set;\n#pragma GCC optimize(\"O3\")\n"+cppGlobal),
	accepts("guarded-windows", puyoCpp, cppGlobal, "#ifdef _WIN32\n#include <conio.h>\n#endif\n"+cppGlobal, cppEnd, cppEnd+` system("pause");`),
	accepts("guarded-freopen", puyoCpp, cppReads, "\n#ifndef ONLINE_JUDGE\nfreopen(\"a\", \"r\", stdin);\n#endif\nif (fopen(\"b\", \"r\")) freopen(\"b\", \"r\", stdin);"+cppReads),
	accepts("array-of-n", puyoCpp, cppStart, cppStart+" int n = board[0].size(); int a[n][n] = {0}, b = 0; rounds = a[5][5] + b;").saying("Line 46", "first row"),
	accepts("loose-comparison", puyoCpp, cppGlobal, cppGlobal+" struct P { int x; bool operator<(P &o) { return x < o.x; } } p[3];", cppStart, cppStart+" sort(p, p + 3);"),
	accepts("c-uint", puyoC, cGlobal, "#include <stdlib.h>\n"+cGlobal, cEnd, "ulong one = 1; uint more = one << 40 == 0; rounds += more;"+cEnd),
	accepts("c-golfed", puyoC, "int main()", "main(i)", cEnd, "show(rounds + i - 1); }\nvoid show(int n) { printf(\"%d\\n\", n);", "return 0;", "").inCI(),
	rejects("long-overloaded-twice", puyoCpp, cppGlobal, cppGlobal+" void f(long) {}\nvoid f(int64_t) {}").saying("Line 5", "redefinition"),
	accepts("c-void-main-that-exits", puyoC, "int main", "void main", "return 0;", "fcloseall(); exit(0);"),
	accepts("long-and-double-as-macros", puyoCpp, cppGlobal, "#define long long long\n#define double long double\n"+cppGlobal, cppEnd, `long n = rounds; printf("%Ld\n", n);`),
	accepts("array-of-n-with-a-value", puyoCpp, cppStart, cppStart+` int n = board[0].size(); int a[n] = {-1}; char s[n] = ""; rounds = a[0] + 1 + a[1] + s[5];`),
	rejects("isupper-is-not-1", puyoCpp, "board[r][c] != '.'", "isupper(board[r][c]) == true"),
	rejects("return-with-no-value", puyoCpp, "return popped;", "if (!popped) return; return true;").saying("Line 30"),
	accepts("cpp-with-c-headers", puyoC, cGlobal, cGlobal+" struct P { int x; P() {} } p;"),
	rejects("global-count", puyoCpp, cppGlobal, cppGlobal+" int count;", cppStart, cppStart+" count++;").saying("Line 46", "Rename"),
	rejects("global-index", puyoCpp, cppGlobal, cppGlobal+" int index;").saying("Line 4", "Rename"),
	rejects("missing-cstring", puyoCpp, allHeaders, "#include <iostream>\n#include <vector>").saying("Line 21", "<cstring>").inCI(),
	rejects("missing-algorithm", puyoCpp, allHeaders, ownHeaders, "cells.clear();", "cells.clear(); sort(cells.begin(), cells.end());").saying("<algorithm>"),
	rejects("scanf_s", puyoCpp, cppReads, `for (auto &row : board) { char s[9]; scanf_s("%s", s, 9); row = s; }`).saying("Line 45", "Use scanf"),
	rejects("c-scanf_s", puyoC, "scanf(", "scanf_s(").saying("Line 15", "Use scanf").inCI(),
	rejects("void-main", puyoCpp, "int main", "void main").saying("Line 44", "main must return int"),
	rejects("c-void-main", puyoC, "int main", "void main", "return 0;", "").saying("Line 13", "exit status"),
	rejects("stdafx", puyoCpp, allHeaders, "#include \"stdafx.h\"\n"+allHeaders).saying("Line 1"),
	rejects("int64-and-long-long", tetroCpp, "1L", "1LL").saying("Line 31", "differ in type"),

	// 64 bits.
	accepts("size_t-npos", tetroCpp, "g[r][c] != '.' &&", `[&] { size_t a = g[r].substr(c, 1).find('.'); string::size_type b = string(1, g[r][c]).find('.'); return a == string::npos && b == a && b == -1; }() &&`),
	accepts("size_t-hash", puyoCpp, cppEnd, `size_t h = (size_t)1 << 40; unsigned long big = stoul("1099511627776"); cout << rounds + (h != big) + (LONG_MAX < 1e18) + (sizeof(long) != 8);`),
	accepts("max-of-distance", puyoCpp, cppEnd, "long most = max(cells.begin() - cells.end(), 0L); cout << rounds + most + min(cells.size(), 0UL);"),
	accepts("template-of-size_t", puyoCpp, cppGlobal, cppGlobal+" template <size_t N> int first(array<int, N> a) { return a[0]; }", cppEnd, "cout << first(array<int, 1>{rounds});"),
	accepts("c-long-formats", tetroC, "int n, m,", "long n, m; int", `"%d %d"`, `"%ld %ld"`, `"%d\n", cnt[i]`, `"%.0d%ld\n", strlen(""), (long)cnt[i]`, "#include <stdio.h>", "#include <stdio.h>\n#include <string.h>"),
	accepts("c-strlen-minus-one", puyoC, cEnd, `long long last = strlen(g[0] + 6) - 1; printf("%lld\n", rounds + 1 + last);`),
	rejects("size-minus-one-in-a-bound", puyoCpp, "int r = 11;", "int r = 11; for (int i = 0; i < kept.size() - 1; i++) if (kept.at(i) == '?') r--;"),
	rejects("long-sized-by-int", puyoCpp, cppEnd, "long a[2] = {0, 1}; memset(a, 0, 2 * sizeof(int)); cout << rounds + a[1];"),

	// Streams.
	accepts("unsynchronised", puyoCpp, cppReads, "ios::sync_with_stdio(false); cin.tie(0);"+cppReads, cppEnd, `printf("%d\n", rounds);`),
	accepts("synchronised-mix", puyoCpp, cppReads, `cin >> board[0]; for (int r = 1; r < 12; r++) { char s[9]; scanf("%s", s); board[r] = s; }`),
	accepts("c-debug-file", puyoC, cEnd, cEnd+` fprintf(fopen("debug_output.txt", "w"), "done");`),
	rejects("unsynchronised-input", puyoCpp, cppReads, `ios::sync_with_stdio(0); cin >> board[0]; for (int r = 1; r < 12; r++) { char s[9] = "......"; scanf("%s", s); board[r] = s; }`).
		saying("Line 45", "sync_with_stdio").inCI(),
	rejects("unsynchronised-output", tetroCpp, "cin >> n >> m;", "ios_base::sync_with_stdio(false); cin >> n >> m;",
		`for (int x : cnt) cout << x << "\n";`, `printf("%d\n", cnt[0]); for (int i = 1; i < 5; i++) cout << cnt[i] << "\n";`).saying("sync_with_stdio"),
	rejects("c-answer-in-a-file", puyoC, cStart, cStart+` freopen("output.txt", "w", stdout);`).saying("Line 14", "output.txt"),

	// Undefined behaviour.
	accepts("read-past-a-global", puyoC, "r >= 12 || c >= 6 || seen[r][c]", "seen[r][c] || r >= 12 || c >= 6").saying("Line 8", "Warning").inCI(),
	accepts("address-past-a-vector", puyoCpp, "int r = 11;", "int r = 11; reverse(&kept[0], &kept[kept.size()]); reverse(kept.begin(), kept.end());"),
	accepts("return-never-missed", puyoCpp, cppGlobal, cppGlobal+" int sign(int x) { if (x >= 0) return 1; }", cppEnd, "cout << rounds * sign(rounds);"),
	accepts("c-no-return", puyoC, "void dfs", "int dfs", "ch) return;", "ch) return 0;"),
	rejects("unset-local-array", puyoC, cStart, cStart+" int extra[40]; for (int i = 0; i < 40; i++) rounds += ((volatile int *)extra)[i] != 0;"),
	rejects("null-read", puyoC, cStart, cStart+" int *volatile p = 0; rounds = *p;").saying("Line 14", "null"),
	rejects("front-of-empty", puyoCpp, cppEnd, "vector<int> v; cout << rounds + v.front();").saying("Line 51", "empty"),

	// Time and memory.
	accepts("untouched-global", puyoC, "[3000][3000]", "[10000][10000]"),
	accepts("untouched-heap", puyoCpp, cppStart, cppStart+" cells.reserve(50000000);"),
	accepts("c-own-clock", puyoC, cGlobal, "#include <time.h>\n"+cGlobal, "for (;;)", "while (clock() < 900000)"),
	rejects("filled-global", puyoC, "[3000][3000]", "[12000][12000]", cStart, cStart+" memset(memo, 0, sizeof memo);").saying("memory"),
	rejects("filled-vector", puyoCpp, cppStart, cppStart+" vector<int> memo(150000000); rounds += memo[board[0][0]]++;").saying("memory"),
	rejects("endless-queue", puyoCpp, cppStart, cppStart+" while (board[0][0]) cells.push_back({0, 0});"),
	rejects("endless-flood", puyoCpp, "seen[r][c] = true;", "", "cells.push_back({r, c});", "", "cells.size() < 4", "cells.size() < 1", "c - 1, colour);", "c - 1, colour); cells.push_back({r, c});").
		saying("recursion never ends"),
}
