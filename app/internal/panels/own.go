package panels

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/own"
	"boardlab/solver/words"
)

// OutputGrids draws the outputs of the user's own problem, where they are grids,
// and marks the cells in which they differ.
func OutputGrids(v workspace.View, lang words.Lang) app.UI {
	if v.Puzzle != workspace.Own {
		return nil
	}
	grids, labels := own.OutputGrids(v.Output, v.MyOutput)
	var figures []app.UI
	for i, id := range []string{"reference-board", "my-board"} {
		g, other, title := grids[i], grids[1-i], []*words.Phrase{referenceGrid, yourGrid}[i]
		if grids[0].Rows() == 0 || g.Rows() == 0 {
			break
		}
		f := draw.Figure{Frame: solver.Frame{Grid: g}, Look: solver.Look{Labels: labels}}
		if other.Rows() > 0 {
			f.Frame.Spotlight = g.Diff(other)
			f.Frame.Marks = []solver.Mark{{Kind: []solver.MarkKind{draw.Note, solver.Fault}[i], Cells: f.Frame.Spotlight}}
		}
		figures = append(figures, app.Div().Attr("id", id).Attr("role", "img").Aria("label", title.In(lang)).Attr("data-differences", len(f.Frame.Spotlight)).
			Body(app.P().Class("aside").Text(title.In(lang)), app.Raw(draw.Board(f))))
	}
	return app.Div().Class("output-grids").Body(figures...)
}
