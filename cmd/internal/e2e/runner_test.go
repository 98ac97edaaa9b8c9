package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"boardlab/solver"
	"boardlab/solver/columns"
	"boardlab/solver/judge"
	"boardlab/solver/puzzles"
)

// openSolution returns a tab that shows the solution's controls.
func openSolution(t testing.TB, address string, options ...option) *tab {
	t.Helper()
	if !suite.sources.HasRunners() {
		t.Fatal(`the runners are not installed; run "npm ci" in web/, as "make test" does`)
	}
	tab := open(t, address, options...)
	tab.click("#open-solution")
	tab.waitFor("#solution:focus") // it comes with the next frame, and a key may be quicker
	return tab
}

// source returns a right solution from testdata, with each old text replaced by a new one.
func source(t testing.TB, name string, oldNew ...string) string {
	t.Helper()
	return edited(t, filepath.Join("testdata", "solutions", name), oldNew...)
}

func edited(t testing.TB, file string, oldNew ...string) string {
	t.Helper()
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	changed := strings.NewReplacer(oldNew...).Replace(string(content))
	if len(oldNew) > 0 && changed == string(content) {
		t.Fatalf("%s has none of %q", file, oldNew)
	}
	return changed
}

// outcome waits for a job, far longer than for any other step.
func (tab *tab) outcome() (state, text string) {
	tab.t.Helper()
	for deadline := time.Now().Add(10 * patience); eval[bool](tab, query("#solution-run")+".disabled"); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			tab.t.Fatalf("the job has not ended: %s", tab.text("#solution-result"))
		}
	}
	return eval[string](tab, query("#solution-result")+".dataset.state"), tab.text("#solution-result")
}

// finish checks how a job ends.
func (tab *tab) finish(state string, says ...string) {
	tab.t.Helper()
	got, text := tab.outcome()
	if got != state {
		tab.t.Fatalf("the state is %s, want %s: %.600s", got, state, text)
	}
	for _, part := range says {
		if !strings.Contains(text, part) {
			tab.t.Errorf("the result lacks %q: %.600s", part, text)
		}
	}
}

// start pastes a source and presses a button. It cannot wait to see the job
// under way, as a quick one ends before the next frame.
func (tab *tab) start(button, source string) {
	tab.t.Helper()
	tab.paste("#solution", source)
	tab.settle()
	tab.run(`window.pressed = false; ` + query(button) + `.addEventListener("click", () => { pressed = true }, { once: true })`)
	tab.click(button)
	tab.wait("pressed")
	tab.settle()
}

func (tab *tab) search(source, state string, says ...string) {
	tab.t.Helper()
	tab.start("#solution-run", source)
	tab.finish(state, says...)
}

func (tab *tab) runOnce(source, state string, says ...string) {
	tab.t.Helper()
	tab.start("#solution-once", source)
	tab.finish(state, says...)
}

// A bug is one mistake in each of the Columns solutions in testdata, and the
// same mistake in Go, for judge.Stress to find natively.
type bug struct {
	name   string
	edits  []string
	says   string
	widest int                        // columns that it tries
	better func(total, best int) bool // whether it takes a move
}

var bugs = []bug{
	{
		"the last of equal moves", []string{"total > best", "total >= best"}, "a tie went to the last move",
		15, func(total, best int) bool { return total >= best },
	},
	{
		"no move of exactly seven", []string{"total > best", "7 != total and total > best"}, "No known mistake",
		15, func(total, best int) bool { return total != 7 && total > best },
	},
	{
		"no fifteenth column", []string{"right in range(m)", "right in range(min(m, 14))", "right < m;", "right < m && right < 14;"}, "×15",
		14, func(total, best int) bool { return total > best },
	},
}

// shrunk returns the test that "boardlab stress" ends with.
func (b bug) shrunk(t testing.TB) string {
	t.Helper()
	failure, err := judge.Stress(t.Context(), columns.Puzzle{}, func(_ context.Context, _ int, input string) (string, error) {
		p, best := puzzles.Read(input, columns.Puzzle{}).Position, [3]int{}
		for i := range 3 * min(p.Grid.Cols(), b.widest) {
			frames := p.Puzzle.Replay(p, solver.Move{i / 3, i % 3})
			if total := frames[len(frames)-1].Total; b.better(total, best[2]) {
				best = [3]int{i / 3, i % 3, total}
			}
		}
		return fmt.Sprintln(best[0], best[1], best[2]), nil
	}, judge.StressOptions{Seed: 1})
	if failure == nil {
		t.Fatalf("%s passes: %v", b.name, err)
		return ""
	}
	return failure.Shrunk.Text()
}

func (tab *tab) findsEachBug(file, language string) {
	tab.t.Helper()
	for _, b := range bugs {
		wrong := source(tab.t, file, b.edits...)
		if language != "python" {
			wrong = strings.ReplaceAll(wrong, " and ", " && ")
		}
		tab.search(wrong, "failed", b.says)
		tab.waitValue("#solution-language", language)
		tab.waitValue("#judge-input", b.shrunk(tab.t))
		tab.waitContains("#verdict", "Wrong answer")
	}
	tab.search(source(tab.t, file), "passed", "All 1000 tests")
}

func TestRunnerFindsBugsInPython(t *testing.T) {
	t.Parallel()
	tab := openSolution(t, "")
	tab.findsEachBug("columns.py", "python")

	// Other mistakes would give the same answer on this one board.
	tab.search(source(t, "columns.py", ", (1, -1)]", "]"), "failed", "the rising diagonal, /, were not checked.")
	tab.wait(`[...document.querySelectorAll("#verdict [data-mistake]")].map((e) => e.dataset.mistake).join() === "missed-diagonal-rising"`)
	if page := eval[string](tab, "document.body.innerText"); strings.Count(page, "is not the best") != 1 || strings.Count(page, "would get if") != 1 {
		t.Errorf("the verdict is not given once:\n%s", page)
	}

	noisy := source(t, "columns.py", "total > best", "total >= best", "    print(*best)", "    print(*best)\n    print('n is', n, file=sys.stderr)")
	tab.search(noisy, "failed", "fails test")
	tab.waitText("#solution-stderr", "n is 4\n")
	tab.search(noisy+"# edited\n", "failed", "still fails")

	tab.paste("#judge-input", secondRound)
	tab.runOnce(source(t, "columns.py"), "passed", "Right on this board")
	tab.waitValue("#my-output", "2 0 6")

	tab.click(`[data-puzzle="lines"]`)
	tab.search(source(t, "lines.py", "print(x + 1, y + 1,", "print(x, y,", "x1 + 1, y1 + 1)", "x1, y1)"), "failed", "coordinates counted from 0")
	tab.search(source(t, "lines.py"), "failed", "needs 100", "Every move was legal")
	tab.wait(query("#turn") + "?.max > 50")
}

func TestRunnerFindsBugsInCAndCpp(t *testing.T) {
	t.Parallel()
	tab := openSolution(t, "")
	tab.findsEachBug("columns.c", "c")
	tab.findsEachBug("columns.cpp", "cpp")

	// The row after the last one is read, and makes no difference.
	tab.search(source(t, "columns.c", "top < n && !well[top][right]", "!well[top][right] && top < n"), "passed", "Line 39", "index 26 is out of range")
	tab.click("#solution-test")
	tab.wait(query("#judge-input") + `.value.startsWith("26 ")`)
}

func TestFirefoxRunsEachLanguage(t *testing.T) {
	t.Parallel()
	f := openFirefox(t, suite.url)
	f.click("#open-solution")
	for i, file := range []string{"columns.py", "columns.c", "columns.cpp"} {
		b := bugs[2*(i%2)] // another test than the last one found
		want := b.shrunk(t)
		f.paste("#solution", source(t, file, b.edits...))
		f.click("#solution-run")
		f.until(file+" to fail", 10*patience, func() bool {
			return f.eval(query("#judge-input")+".value") == want || f.eval(query("#solution-result")+".dataset.state") == "error"
		})
		f.wait(query("#solution-result") + ".textContent.includes(" + quote(b.says) + ")")
	}
}
