package weights

import (
	"testing"

	"boardlab/solver/lines/internal/engine"
)

func TestWeightsStayUnderAMegabyte(t *testing.T) {
	if size := len(survival) + len(threeLines) + len(fourLines); size >= 1_000_000 {
		t.Errorf("%d bytes", size)
	}
}

// BenchmarkDecode is what a process pays for its largest model.
func BenchmarkDecode(b *testing.B) {
	for b.Loop() {
		if _, err := engine.Decode(engine.FourLines(), fourLines); err != nil {
			b.Fatal(err)
		}
	}
}
