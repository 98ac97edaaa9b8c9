package workspace_test

import (
	"testing"

	"boardlab/app/internal/draw"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/puzzles"
)

// BenchmarkPaste is the part of a paste that needs no browser. With -memprofile
// it shows where the bytes that BenchmarkPage counts come from.
func BenchmarkPaste(b *testing.B) {
	well, _ := judge.Generate(puzzles.Named("columns"), "long-cascade", 1)
	tall := puzzles.Named("mooyo").Lab().Examples[2].Position
	for _, p := range []solver.Position{well, tall} {
		b.Run(p.Puzzle.Spec().Name, func(b *testing.B) {
			page, texts := newPage(), []string{p.Text(), p.WithGrid(p.Grid.Mirrored()).Text()}
			for i := 0; b.Loop(); i++ {
				page.Paste(texts[i%2])
				draw.Board(page.View().Figures()[0])
				page.Fragment()
			}
		})
	}
}
