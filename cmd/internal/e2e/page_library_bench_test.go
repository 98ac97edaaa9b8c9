package e2e

import (
	"encoding/json"
	"slices"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/performance"

	"boardlab/solver/columns"
)

// withBoards opens a profile whose library has so many 26×15 wells.
func withBoards(b *testing.B, count int) *tab {
	tab := open(b, "", withScript(`window.appears = (selector) => new Promise((resolve) => {
		new MutationObserver((_, observer) => {
			if (!document.querySelector(selector)?.textContent) return;
			observer.disconnect();
			resolve(performance.now());
		}).observe(document, { childList: true, characterData: true, subtree: true });
	});
	window.times = Promise.all([appears("#judge-output"), appears("#boards [data-board]")])`))
	type object = map[string]any
	var records []object
	for i := range count {
		board := generated(b, columns.Puzzle{}, "dense", i)
		records = append(records, object{
			"entry": object{"time": i, "puzzle": "columns", "digest": strconv.Itoa(i), "board": board, "rows": 26, "cols": 15},
			"body":  object{"puzzle": "columns", "board": board},
		})
	}
	file, _ := json.Marshal(object{"boardlabLibrary": 2, "records": records}) // it has only strings and numbers
	tab.loadBoards(file)
	tab.wait(`boardlabDatabase.heads().then((heads) => heads.split("\n").filter(Boolean).length === ` + strconv.Itoa(count) + `)`)
	return tab
}

// BenchmarkLibrary takes turns between a library of 10 boards and one of 1,000.
// It reports medians: of the time from a reload to the first answer and to the
// list, and of the processor time that showing the list takes.
func BenchmarkLibrary(b *testing.B) {
	tabs, samples := map[string]*tab{"10": withBoards(b, 10), "1000": withBoards(b, 1000)}, map[string][]float64{}
	for b.Loop() {
		for range 9 {
			for count, tab := range tabs {
				tab.click(`[data-tab="explore"]`)
				tab.reload()
				times := eval[[]float64](tab, "times")
				call(tab, performance.Enable, performance.EnableParams{TimeDomain: performance.EnableTimeDomainThreadTicks})
				tab.settle()
				_, before := tab.busy()
				tab.click("#open-boards")
				tab.waitFor(nthBoard(0) + " .thumbnail svg")
				tab.settle()
				_, after := tab.busy()
				for name, millis := range map[string]float64{"answer": times[0], "listed": times[1], "shown": after - before} {
					samples[name+"-ms-"+count] = append(samples[name+"-ms-"+count], millis)
				}
			}
		}
	}
	b.ReportMetric(0, "ns/op") // mostly waiting
	for unit, all := range samples {
		slices.Sort(all)
		b.ReportMetric(all[len(all)/2], unit)
	}
}
