package e2e

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// Each program keeps its board in another way. solver/trace tests the comparison,
// and this the recording.
func TestTraceFindsTheBoardHoweverItIsKept(t *testing.T) {
	t.Parallel()
	tab := openSolution(t, "")
	for _, c := range []struct {
		file, right, wrong, line string
	}{
		{"styles/puyo-class.py", "c in range(6)", "c in range(2, 6)", "27"},
		{"styles/puyo-stacks.py", ", (c, h - 1)", "", "8"},
		{"styles/puyo-flat.py", "c in range(6)", "c in range(2, 6)", "21"},
		{"styles/puyo-copies.py", ">= 4", "> 4", "10"},
		{"styles/puyo-copies.py", "rjust", "ljust", "16"},
		{"solutions/columns.py", "while gone :=", "if gone :=", "26"},
		{"styles/puyo-struct.cpp", "FOR(r, 11) FOR(c, 6)", "FOR(r, 11) FOR(c, 1)", "32"},
		{"styles/mooyo-sized.cpp", "c = 0; c < m; c++) fill", "c = 3; c < m; c++) fill", "26"},
	} {
		file := filepath.Join("testdata", c.file)
		tab.turnTo(strings.FieldsFunc(filepath.Base(file), func(r rune) bool { return r == '-' || r == '.' })[0])
		if filepath.Ext(file) == ".py" { // a compile takes too long to do twice
			tab.runOnce(edited(t, file), "passed")
			if state := tab.traced(); state != "agrees" {
				t.Errorf("%s is right, but the trace is %s: %s", c.file, state, tab.text("#trace"))
			}
		}
		tab.runOnce(edited(t, file, c.right, c.wrong), "failed")
		if state := tab.traced(); state != "differs" || !slices.Contains(strings.Fields(eval[string](tab, query("#trace")+".dataset.lines")), c.line) {
			t.Errorf("%s: the trace is %s, and should light line %s: %s", c.file, state, c.line, tab.text("#trace"))
		}
	}

	tab.paste("#judge-input", "4 1\n0\n0\n0\n0\n1\n1\n1\n") // each row is one cell
	tab.waitFor(`[data-puzzle="columns"][aria-pressed="true"]`)
	tab.runOnce(source(t, "columns.py"), "passed")
	if state := tab.traced(); state != "agrees" {
		t.Errorf("in one column the trace is %s", state)
	}
}

// BenchmarkTrace reports the time from the verdict to the program's boards.
func BenchmarkTrace(b *testing.B) {
	for _, file := range []string{"puyo-falls-one-row.py", "puyo-top-not-cleared.cpp", "puyo-last-column-stays.c"} {
		b.Run(file, func(b *testing.B) {
			tab := openSolution(b, "")
			tab.turnTo("puyo")
			var total time.Duration
			for source := edited(b, filepath.Join("testdata", "traced", file)); b.Loop(); source += "\n" {
				tab.search(source, "failed")
				start := time.Now()
				if state := tab.traced(); state != "differs" {
					b.Fatalf("the trace is %s", state)
				}
				total += time.Since(start)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(total.Seconds()/float64(b.N), "s-to-trace")
		})
	}
}
