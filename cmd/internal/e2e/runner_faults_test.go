package e2e

import "testing"

// A probe is a program to run once on the opening board, and what the page must say.
type probe struct {
	source, state string
	says          []string
}

func (tab *tab) tryEach(probes []probe) {
	tab.t.Helper()
	for _, p := range probes {
		tab.runOnce(p.source, p.state, p.says...)
	}
}

// selectsLine chooses the first line that the result names.
func (tab *tab) selectsLine(want string) {
	tab.t.Helper()
	tab.click("#solution-result [data-line]")
	tab.waitString(`(({ id, value, selectionStart, selectionEnd }) => id + " " + value.slice(selectionStart, selectionEnd))(document.activeElement)`,
		"be the line", func(got string) bool { return got == "solution "+want })
}

const pageLimit = "is a limit of this page"

func TestRunnerNamesPythonsFaultsAndItsOwnLimits(t *testing.T) {
	t.Parallel()
	tab := openSolution(t, "")
	tab.paste("#judge-input", secondRound)
	tab.runOnce("a = [1]\ndef f():\n    return a[3]\nprint(f())", "failed", "Line 3", "IndexError", "Traceback")
	tab.selectsLine("    return a[3]")

	tab.tryEach([]probe{
		{"x = 1\nprint(x\n", "error", []string{"does not compile", "Line 2"}},
		{"x = input()\nwhile True:\n    try: x = 1\n    except: pass", "failed", []string{"Line ", "time limit"}},
		{"while True:\n    print(1)", "failed", []string{"output is endless"}},
		{"a = [input()]\nwhile True: a.append([0] * 10**5)", "failed", []string{"Line 2", "memory limit"}},
		{"print(2, 0, 6)\nexit(3)", "failed", []string{"exit status 3"}},
		{"def f(): f()\nprint(f())", "failed", []string{"RecursionError", "setrecursionlimit"}},
		{"from concurrent.futures import *\nThreadPoolExecutor().submit(print, 2, 0, 6)", "error", []string{"Line 2", pageLimit}},
		{"import numpy", "error", []string{"numpy", pageLimit, "boardlab stress --puzzle columns -- python3 sol.py"}},
		{
			"import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return n and f(n - 1)\nprint(f(50000))",
			"error", []string{"browser's stack", pageLimit},
		},

		// The ways in which right solutions read and write.
		{"import sys\nassert open(0).read(1) == '7'\nsys.stdout.buffer.write(b'2 0 6')\nsys.stdout.close()", "passed", nil},
		{"assert open('input.txt').read(1) == '7'\nprint('debug')\nopen('output.txt', 'w').write('2 0 6')", "passed", nil},
		{"import atexit, os\nassert os.read(0, os.fstat(0).st_size)[0] == 55\natexit.register(os.write, 1, b'2 0 6')", "passed", nil},
		{
			"import sys, threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 26)\ndef f(n): return n and f(n - 1)\n" +
				"threading.Thread(target=lambda: print(2, f(50000), 6)).start()", "passed", nil,
		},

		// Nothing is left for the next run.
		{"import builtins, os, sys\nopen('left', 'w')\nos.close(0)\nbuiltins.print = sys.stdin = None\nsys.stdout.write('2 0 6')", "passed", nil},
		{"import os, sys, time\nassert input() and time.process_time() < 5\nprint(2, 0, 6, flush=True)\nos._exit(0)", "passed", nil},
		{"import os, sys\nassert os.listdir() == ['input.txt'] and sys.getrecursionlimit() < 1010 and sys.maxsize > 2**62\nprint(2, 0, 6)", "passed", nil},
	})

	tab.start("#solution-run", "while True: input")
	tab.wait(query("#solution-result") + `.dataset.state === "running"`)
	tab.paste("#judge-input", secondRound+"\n")
	tab.click("#step-last")
	tab.wait(query("#step-last") + ".disabled && " + query("#solution-run") + ".disabled")
	tab.click("#solution-stop")
	tab.finish("idle", "Stopped")
	tab.runOnce("print(2, 0, 6)", "passed")
}

func TestRunnerNamesFaultsInCAndItsOwnLimits(t *testing.T) {
	t.Parallel()
	const c, cpp = "#include <stdio.h>\n", "#include <cstdio>\n"
	tab := openSolution(t, "")
	tab.paste("#judge-input", secondRound)
	tab.runOnce(c+"int main() {\n  int x = y;\n}", "error", "does not compile", "Line 3", "'y'")
	tab.selectsLine("  int x = y;")

	tab.tryEach([]probe{
		{c + "int a[5], n;\nint main() { scanf(\"%d\", &n);\nprintf(\"2 %d 6\", a[n] & 0); }", "passed", []string{"Line 4", "index 7 is out of range for int[5]"}},
		{c + "volatile int zero;\nint main() {\nprintf(\"%d\", getchar() / zero); }", "failed", []string{"Line 4", "division by zero"}},
		{c + "int main() { int *p = 0;\n*p = 1; }", "failed", []string{"Line 3", "null pointer"}},
		{c + "int main() { for (;;) puts(\"1\"); }", "failed", []string{"output is endless"}},
		{"#include <stdlib.h>\nvoid *volatile p;\nint main() { for (;;) p = calloc(1, 1 << 20); }", "failed", []string{"Line 3", "memory limit"}},
		{c + "int f() { return 1; }", "error", []string{"main"}},
		{c + "volatile int v;\nvoid f(int n) { if (n) f(n - 1); v++; }\nint main() { f(1000000); }", "error", []string{"browser's stack", pageLimit}},
		{cpp + "int main() { try {\nthrow 1; } catch (int) {} }", "error", []string{"Line 3", "exception", pageLimit}},
		{cpp + "#include <ext/pb_ds/assoc_container.hpp>\n__gnu_pbds::gp_hash_table<int, int> t;\nint main() {}", "error", []string{"Line 3", "pb_ds", pageLimit, "g++ -O2"}},
		{cpp + "#include <vector>\nint main() { std::vector<int> v(3);\nreturn v.at(9); }", "failed", []string{"Line 4", "uncaught exception"}},

		// What GCC takes, and clang does not.
		{
			c + "#include <stdlib.h>\nmain() { char s[9]; freopen(\"input.txt\", \"r\", stdin); freopen(\"output.txt\", \"w\", stdout);\n" +
				"if (*gets(s) == '7') puts(\"2 0 6\"); system(\"pause\"); }", "passed", nil,
		},
		{
			cpp + "#include <algorithm>\nusing namespace std;\nint queue[1] = {2};\nstruct P { bool operator<(P &) { return 0; } } p[2];\nmain() { long n = getchar();\n" +
				"int a[n] = {0};\nsort(p, p + 2);\nprintf(\"%d %d %d\", queue[0] * 1LL, a[9], __gcd(12, 18)); }", "passed", nil,
		},
	})

	tab.search(source(t, "columns.c", "int best = 0,", "while (m == 2) {}\n    int best = 0,"), "failed", "Line 34", "time limit")
	tab.wait(query("#judge-input") + `.value.split("\n")[0].endsWith(" 2")`)
	tab.runOnce(source(t, "columns.c"), "passed")
}
