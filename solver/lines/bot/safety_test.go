package bot

import (
	"math"
	"testing"

	"boardlab/solver/lines/internal/nnue"
)

func TestSafetyFollowsItsFormula(t *testing.T) {
	for v := int32(0); v <= nnue.One; v += nnue.One / 16 {
		want := 1 / (1 + math.Exp(-8*(float64(v)/nnue.One-0.56)))
		if got := float64(safety(v)) / nnue.One; math.Abs(got-want) > 1e-4 {
			t.Errorf("at %d: got %f, want %f", v, got, want)
		}
	}
}
