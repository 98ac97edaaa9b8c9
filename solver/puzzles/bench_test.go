package puzzles_test

import (
	"fmt"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/puzzles"
)

func BenchmarkRead26x15(b *testing.B) {
	text := "26 15\n" + strings.Repeat("0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n", 4) +
		strings.Repeat("1 2 3 4 5 6 7 8 9 1 2 3 4 5 6\n4 5 6 7 8 9 1 2 3 4 5 6 7 8 9\n", 11) + "1\n2\n3\n"
	b.ReportAllocs()
	for b.Loop() {
		if r := puzzles.Read(text, nil); r.Problems != nil {
			b.Fatal(r.Problems)
		}
	}
}

// BenchmarkReadLarge puts a board after megabytes of each kind of filler. The
// MB/s must not fall as the text grows.
func BenchmarkReadLarge(b *testing.B) {
	for _, filler := range []struct{ name, text string }{
		{"blank", " \r\n"},
		{"prose", "Далее фигурка падает вниз, and then it stops.\n"},
		{"short", "й\n"},
		{"headings", "Input Output\n"},
		{"markup", "<b>&amp;\\begin{<a & `"},
	} {
		for _, mib := range []int{1, 16} {
			text := strings.Repeat(filler.text, (mib<<20-100)/len(filler.text)) + "\n" + well
			b.Run(fmt.Sprintf("%s/%dMiB", filler.name, mib), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					if r := puzzles.Read(text, nil); solver.Worst(r.Problems) == solver.Error {
						b.Fatal(r.Problems)
					}
				}
			})
		}
	}
}
