package e2e

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// traced waits for the program's boards, and returns their state.
func (tab *tab) traced() string {
	tab.t.Helper()
	state := func() string { return eval[string](tab, query("#trace")+".dataset.state") }
	for deadline := time.Now().Add(10 * patience); state() == "running" && time.Now().Before(deadline); {
		time.Sleep(30 * time.Millisecond)
	}
	return state()
}

// litCode is the JavaScript for the text of the editor's lit lines.
var litCode = `[...` + query("#solution") + `.shadowRoot.querySelectorAll(".lit")].map((line) => line.textContent).join("\n")`

func TestTraceLeadsFromTheFailingBoardToTheLine(t *testing.T) {
	t.Parallel()
	tab := openSolution(t, "", withViewport(1280, 800))
	tab.turnTo("puyo")
	for _, c := range []struct {
		file     string
		from, to int // the faulty function
	}{
		{"puyo-top-not-cleared.cpp", 33, 42},
		{"puyo-last-column-stays.c", 30, 34},
		{"puyo-falls-one-row.py", 22, 26},
	} {
		code := edited(t, filepath.Join("testdata", "traced", c.file))
		tab.search(code, "failed")
		if state := tab.traced(); state != "differs" || tab.text("#trace-text") == tab.text("#step-text") {
			t.Fatalf("%s: the trace is %s: %s", c.file, state, tab.text("#trace"))
		}
		lines := strings.Fields(eval[string](tab, query("#trace")+".dataset.lines"))
		at := slices.IndexFunc(lines, func(line string) bool {
			number, _ := strconv.Atoi(line)
			return c.from <= number && number <= c.to
		})
		if at < 0 {
			t.Fatalf("%s: the lines are %q", c.file, lines)
		}
		number, _ := strconv.Atoi(lines[at])
		tab.wait(litCode + ".includes(" + quote(strings.Split(code, "\n")[number-1]) + ")")
		tab.waitFor(`#my-board [data-mark="fault"]`)
		tab.inView("#board", "#my-board", "#trace-says", "#solution")
	}

	test, wrong := tab.value("#judge-input"), tab.text("#trace-text")
	for !eval[bool](tab, query("#trace-previous")+".disabled") {
		tab.click("#trace-previous")
		tab.settle()
	}
	tab.waitText("#trace-text", test)
	tab.waitText("#step-text", test)
	tab.wait(litCode + `.includes("input()")`)

	tab.click("#trace-printed summary")
	tab.paste("#trace-log", "print(i = 0)\n"+test+"print(i = 1)\n"+strings.Repeat("......\n", 11)+"RGRGRG\n")
	tab.waitFor(`#trace[data-state="differs"][data-lines="15"]`)
	tab.waitValue("#judge-input", test)
	if tab.text("#trace-text") == wrong || !strings.Contains(tab.value("#solution"), "def fall") {
		t.Errorf("the log's board is %q, beside the code %.40q", tab.text("#trace-text"), tab.value("#solution"))
	}
}
