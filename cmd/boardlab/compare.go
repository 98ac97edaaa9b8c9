package main

import (
	"fmt"
	"strings"

	"boardlab/cmd/boardlab/internal/console"
	"boardlab/solver"
)

// compareBoards shows a wrong board beside the right one, and marks the cells
// that differ. It shows nothing for the zero Grid.
func compareBoards(to *console.Stream, got, want solver.Grid) {
	const mostRows = 20
	wrong := got.Diff(want)
	if len(wrong) == 0 {
		return
	}
	marks := solver.FilledGrid(got.Rows(), got.Cols(), '.').With('x', wrong...)
	first := max(0, min(wrong[0].Row-1, got.Rows()-mostRows))
	end := min(first+mostRows, got.Rows())
	var table strings.Builder
	for row := first; row < end; row++ {
		fmt.Fprintf(&table, "%3d  %s  %s  %s\n", row+1, got.Row(row), want.Row(row), marks.Row(row))
	}
	to.Say(boardsCompared.With(first+1, end))
	to.Quote(table.String())
}
