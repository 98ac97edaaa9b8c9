package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp/kb"

	"boardlab/solver"
	"boardlab/solver/columns"
	"boardlab/solver/judge"
	"boardlab/solver/lines"
)

const frameMillis = 16

func generated(b *testing.B, puzzle solver.Puzzle, profile string, seed int) string {
	p, err := judge.Generate(puzzle, profile, uint64(seed))
	if err != nil {
		b.Fatal(err)
	}
	return p.Text()
}

// busy returns the processor time that the page's thread has spent so far, in
// milliseconds: on scripts, and on everything, layout and painting included.
func (tab *tab) busy() (script, all float64) {
	for _, metric := range call(tab, performance.GetMetrics, cdp.Empty{}).Metrics {
		switch metric.Name {
		case "ScriptDuration":
			script = 1000 * metric.Value
		case "TaskDuration":
			all = 1000 * metric.Value
		}
	}
	return script, all
}

// allocated waits for the page to fall idle, and returns all the bytes that Go has allocated.
func (tab *tab) allocated() float64 {
	tab.run(`performance.clearMarks("allocated"); ` + query(`[data-tab="explore"]`) + ".click()")
	const mark = `performance.getEntriesByName("allocated")[0]`
	tab.wait(mark)
	return eval[float64](tab, mark+".detail")
}

// measure reports what an action costs the page's thread, its render included.
func (tab *tab) measure(b *testing.B, action func(i int)) {
	call(tab, performance.Enable, performance.EnableParams{TimeDomain: performance.EnableTimeDomainThreadTicks})
	const repeats = 300 // so that the 99th percentile is not just the worst
	var script, all float64
	var costs []float64
	allocated := tab.allocated()
	for b.Loop() {
		for range repeats {
			scriptBefore, allBefore := tab.busy()
			action(len(costs))
			tab.settle()
			scriptAfter, allAfter := tab.busy()
			script, all = script+scriptAfter-scriptBefore, all+allAfter-allBefore
			costs = append(costs, scriptAfter-scriptBefore)
		}
	}
	slices.Sort(costs)
	count, p99 := float64(len(costs)), costs[len(costs)*99/100-1]
	b.ReportMetric(0, "ns/op") // mostly waiting
	b.ReportMetric((tab.allocated()-allocated)/count/1000, "allocated-kB")
	b.ReportMetric(script/count, "script-ms")
	b.ReportMetric(p99, "p99-script-ms")
	b.ReportMetric(slices.Max(costs), "worst-script-ms")
	b.ReportMetric(all/count, "thread-ms")
	b.ReportMetric(100*p99/frameMillis, "p99-%-of-frame")
}

// BenchmarkPage measures a paste, a step and a dragged brush on 26×15 wells
// with long cascades, and a paste of a 100×10 Mooyo board. Each is to cost at most one frame of script time.
func BenchmarkPage(b *testing.B) {
	well := func(seed int) string { return generated(b, columns.Puzzle{}, "long-cascade", seed) }
	b.Run("paste", func(b *testing.B) {
		tab := openWith(b, well(0))
		tab.measure(b, func(i int) { tab.paste("#judge-input", well(i+1)) })
	})
	b.Run("step", func(b *testing.B) {
		tab := openWith(b, well(0))
		tab.measure(b, func(i int) { tab.press([]string{kb.ArrowRight, kb.ArrowLeft}[i/25%2]) })
	})
	b.Run("paste-mooyo", func(b *testing.B) {
		p := sixtyRounds()
		tall := []string{p.WithGrid(p.Grid.Mirrored()).Text(), p.Text()}
		tab := openWith(b, tall[1])
		tab.measure(b, func(i int) { tab.paste("#judge-input", tall[i%2]) })
	})
	b.Run("drag", func(b *testing.B) {
		tab := openWith(b, well(0))
		tab.click(`[data-paint="2"]`)
		board := tab.box("#board")
		tab.mouse(input.DispatchMouseEventTypeMousePressed, board.cell(25, 0, 26, 15))
		tab.measure(b, func(i int) {
			row, column := 25-(i+1)/15%20, (i+1)%15 // to and fro, up the well
			if row%2 == 0 {
				column = 14 - column
			}
			tab.mouse(input.DispatchMouseEventTypeMouseMoved, board.cell(row, column, 26, 15))
		})
	})
}

// BenchmarkLargestBoard reports the longest stretch for which the page cannot
// answer the user while it solves a full 100×100 well of ready-made runs.
func BenchmarkLargestBoard(b *testing.B) {
	random, symbols := rand.New(rand.NewPCG(1, 1)), []byte(strings.Repeat("0", 100*100))
	for i := 400; i < len(symbols); i++ {
		symbols[i] += byte(1 + random.IntN(5))
	}
	p := solver.Position{Puzzle: columns.Puzzle{}, Grid: solver.NewGrid(100, string(symbols)), Tail: []int{1, 2, 3}}
	tab := openWith(b, p.Text())
	tab.waitAnyAnswer()
	tab.run(`{ let last = performance.now(); window.stall = 0;
		setInterval(() => { const now = performance.now(); stall = Math.max(stall, now - last); last = now }, 4) }`)
	for i := 0; b.Loop(); i++ {
		before := tab.url()
		tab.click(fmt.Sprintf(`[data-piece="%d"]`, i%3))
		tab.wait("location.href !== " + quote(before))
		tab.settle()
		tab.waitAnyAnswer()
	}
	b.ReportMetric(eval[float64](tab, "stall"), "longest-stall-ms")
}

// BenchmarkWorker reports the Lines bot's speed in WebAssembly, as it plays a game.
func BenchmarkWorker(b *testing.B) {
	tab := open(b, "")
	tab.run(`window.worker = new Worker("web/worker.js"); window.reply = () => new Promise((done) => (worker.onmessage = done))`)
	tab.wait("reply().then(() => true)")
	for _, effort := range []string{"normal", "deep"} {
		b.Run(effort, func(b *testing.B) {
			var positions, millis, moves float64
			for game := lines.NewGame(1); b.Loop(); moves++ {
				cost := eval[struct {
					Move              solver.Move
					Positions, Millis float64
				}](tab, `(async () => {
					const start = performance.now();
					worker.postMessage(JSON.stringify({ method: "ask", value: { input: `+quote(game.Position.Text())+`, style: "score", effort: "`+effort+`" } }));
					return { ...JSON.parse((await reply()).data).value, Millis: performance.now() - start };
				})()`)
				if game, _ = game.Play(cost.Move); !lines.CanMove(game.Position.Grid) {
					game = lines.NewGame(game.Seed)
				}
				positions, millis = positions+cost.Positions, millis+cost.Millis
			}
			b.ReportMetric(1000*positions/millis, "positions/s")
			b.ReportMetric(millis/moves, "ms/move")
		})
	}
}
