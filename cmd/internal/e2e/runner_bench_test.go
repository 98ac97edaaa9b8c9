package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"boardlab/solver/judge"
)

// BenchmarkRunnerFirstFailure reports the time from the button to the shrunk
// test, in a page that has just been loaded and has the runtime in its cache, and
// then again after an edit.
func BenchmarkRunnerFirstFailure(b *testing.B) {
	for _, file := range []string{"columns.py", "columns.cpp", "columns.c"} {
		b.Run(file, func(b *testing.B) {
			wrong := source(b, file, "piece[(i + shifts) % 3]", "piece[(i + 2 * shifts) % 3]")
			tab := openSolution(b, "", withServiceWorker())
			tab.runOnce(source(b, file), "passed")
			tab.wait("navigator.serviceWorker.controller")
			var first, second time.Duration
			for b.Loop() {
				tab.reload()
				start := time.Now()
				tab.search(wrong, "failed", "cycled downward")
				first += time.Since(start)
				tab.traced() // which they read before they edit
				start = time.Now()
				tab.search(strings.Replace(wrong, "total > best", "total-0 > best", 1), "failed", "cycled downward")
				second += time.Since(start)
			}
			b.ReportMetric(0, "ns/op") // which counts the reload
			b.ReportMetric(first.Seconds()/float64(b.N), "s-to-failure")
			b.ReportMetric(second.Seconds()/float64(b.N), "s-after-edit")
		})
	}
}

// BenchmarkRunnerRate compares the page's tests a second with those of
// "boardlab stress" on one worker. The two take turns on the same source, so
// that both meet the same load, and neither counts compiling.
func BenchmarkRunnerRate(b *testing.B) {
	boardlab := filepath.Join(b.TempDir(), "boardlab.exe")
	command(b, "go", "build", "-o", boardlab, "boardlab/cmd/boardlab")
	for _, file := range []string{"columns.py", "columns.cpp"} {
		b.Run(file, func(b *testing.B) {
			stress := append([]string{"stress", "--puzzle", "columns", "--workers", "1", "--save", os.DevNull, "--"}, nativeCommand(b, file)...)
			tab := openSolution(b, "")
			tab.runOnce(source(b, file), "passed")
			var onPage, natively time.Duration
			for b.Loop() {
				start := time.Now()
				tab.search(source(b, file), "passed")
				between := time.Now()
				command(b, boardlab, stress...)
				onPage, natively = onPage+between.Sub(start), natively+time.Since(between)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(judge.DefaultCount*b.N)/onPage.Seconds(), "tests/s")
			b.ReportMetric(natively.Seconds()/onPage.Seconds(), "x-stress")
		})
	}
}

// nativeCommand returns what runs a solution outside the browser.
func nativeCommand(b *testing.B, file string) []string {
	path := filepath.Join("testdata", "solutions", file)
	if filepath.Ext(file) == ".py" {
		return []string{python(b), path}
	}
	program := filepath.Join(b.TempDir(), "solution.exe")
	command(b, "g++", "-O2", "-std=c++17", "-o", program, path)
	return []string{program}
}

// python is the interpreter itself: a version manager's wrapper would slow each start.
func python(t testing.TB) string {
	return command(t, "python3", "-c", "import sys; print(sys.executable)")
}

// command returns a program's output, or skips the test if it is not installed.
func command(b testing.TB, name string, args ...string) string {
	b.Helper()
	if _, err := exec.LookPath(name); err != nil {
		b.Skip(err)
	}
	output, err := exec.CommandContext(b.Context(), name, args...).CombinedOutput()
	if err != nil {
		b.Fatalf("%s: %v\n%s", name, err, output)
	}
	return strings.TrimSpace(string(output))
}
