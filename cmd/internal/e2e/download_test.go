package e2e

import (
	"cmp"
	"net/http"
	"strings"
	"testing"

	"boardlab/cmd/internal/site"
)

// downloadBudget is what a first visit may cost, with brotli, before the first
// Columns answer.
const downloadBudget = 2_200_000

// TestDownloadIsWithinItsBudget asks Chromium which files come before the first
// answer. Brotli's best is slow, so it compresses only those.
func TestDownloadIsWithinItsBudget(t *testing.T) {
	const headers = 300 // of a response, as Chromium counts them
	all, err := suite.sources.Assemble(site.Options{})
	if err != nil {
		t.Fatal(err)
	}
	fetched := site.Files{}
	for _, path := range measureFirstAnswer(t, suite.url).Paths {
		name := cmp.Or(strings.TrimPrefix(path, "/"), "index.html")
		fetched[name] = all[name]
	}
	compressed, err := site.Compressor{Cache: site.DefaultCache()}.Compress(fetched)
	if err != nil {
		t.Fatal(err)
	}
	total := 0
	for name, content := range fetched {
		total += headers + cmp.Or(len(compressed[name+".br"]), len(content))
	}
	if t.Logf("%d bytes in %d files", total, len(fetched)); total > downloadBudget {
		t.Errorf("%d bytes are downloaded before the first answer; the budget is %d", total, downloadBudget)
	}
}

// BenchmarkFirstAnswer reports what Chromium downloads, headers included, until
// the opening example's answer is on the page. It does so for our server, for a
// host that has only gzip, such as GitHub Pages, and for one that has neither.
func BenchmarkFirstAnswer(b *testing.B) {
	handler, err := buildHandler(site.Options{}, site.Compressor{Cache: site.DefaultCache()})
	if err != nil {
		b.Fatal(err)
	}
	for _, encoding := range []string{"br", "gzip", "identity"} {
		b.Run(encoding, func(b *testing.B) {
			host := newHost(b, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				r = r.Clone(r.Context())
				r.Header.Set("Accept-Encoding", encoding)
				handler.ServeHTTP(w, r)
			}))
			var cost firstAnswer
			for b.Loop() {
				cost = measureFirstAnswer(b, host.url)
			}
			b.ReportMetric(0, "ns/op") // mostly the opening of a profile
			b.ReportMetric(cost.Bytes, "bytes-downloaded")
			b.ReportMetric(100*cost.Bytes/downloadBudget, "%-of-budget")
			b.ReportMetric(cost.Millis, "ms-to-answer")
		})
	}
}

type firstAnswer struct {
	Bytes  float64  `json:"bytes"`
	Millis float64  `json:"millis"`
	Paths  []string `json:"paths"`
}

func measureFirstAnswer(tb testing.TB, url string) firstAnswer {
	tab := open(tb, url, withScript(`window.firstAnswer = new Promise((resolve) => {
		new MutationObserver((_, observer) => {
			if (!document.querySelector("#judge-output")?.textContent) return;
			observer.disconnect();
			const bytes = performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
			const paths = performance.getEntries().filter((entry) => entry.transferSize).map((entry) => new URL(entry.name).pathname);
			resolve({ bytes, paths, millis: performance.now() });
		}).observe(document, { childList: true, characterData: true, subtree: true });
	})`))
	cost := eval[firstAnswer](tab, "firstAnswer")
	if !eval[bool](tab, `performance.getEntriesByName(new URL("web/app.wasm", location))[0].transferSize > 0`) {
		tb.Fatal("the app itself was not counted")
	}
	return cost
}
