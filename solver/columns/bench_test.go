package columns_test

import (
	"testing"
	"time"

	"boardlab/solver"
)

// BenchmarkSolve times 26×15 boards, and reports as "x-reference" how many
// times as long the cell-by-cell reference takes on them in the same run.
func BenchmarkSolve(b *testing.B) {
	tests := func(profile string) (boards []solver.Position) {
		for seed := range 16 {
			boards = append(boards, generate(b, profile, seed))
		}
		return boards
	}
	var quiet []solver.Position
	for seed := 0; len(quiet) < 16; seed++ {
		if p := generate(b, "quiet", seed); p.Grid.Rows() == 26 && p.Grid.Cols() == 15 {
			quiet = append(quiet, p)
		}
	}
	b.Run("quiet", against(quiet...))
	b.Run("largest", against(tests("largest")...))
	b.Run("dense", against(tests("dense")...))
	b.Run("long-cascade", against(tests("long-cascade")...))
	b.Run("long-cascade.in", against(readCase(b, "testdata/long-cascade.in")))
}

// against takes turns with the reference, so that a busy machine slows both alike.
func against(boards ...solver.Position) func(*testing.B) {
	return func(b *testing.B) {
		var ours, theirs time.Duration
		for b.Loop() {
			start := time.Now()
			for _, p := range boards {
				solve(b, p)
			}
			middle := time.Now()
			for _, p := range boards {
				referenceSolve(p)
			}
			ours, theirs = ours+middle.Sub(start), theirs+time.Since(middle)
		}
		b.ReportMetric(float64(ours)/float64(b.N*len(boards)), "ns/op")
		b.ReportMetric(float64(theirs)/float64(ours), "x-reference")
	}
}
