package bot

import (
	"testing"

	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/engine"
)

// BenchmarkSearch goes through the positions of one game at Normal effort.
// Where there is no AVX2, both paths are the portable one.
func BenchmarkSearch(b *testing.B) {
	for style, t := range map[Style]*tactic{Score: fourLines, Survive: survival} {
		positions := played(b, Player{style, Instant}, 1, 50)
		for _, path := range []struct {
			name  string
			model *engine.Model
		}{{"vector", t.model()}, {"portable", portable(t.model())}} {
			b.Run(string(style)+"/"+path.name, func(b *testing.B) {
				e := engine.New(path.model)
				for i := 0; b.Loop(); i++ {
					balls := board.Parse(positions[i%len(positions)].Grid.Symbols())
					search(b.Context(), e, t, &balls)
				}
				b.ReportMetric(float64(e.Positions)/b.Elapsed().Seconds(), "positions/s")
			})
		}
	}
}
