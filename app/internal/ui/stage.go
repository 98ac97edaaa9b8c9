package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/panels"
	"boardlab/app/internal/usercode/session"
	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
)

// stage lays out the board with all that must stay beside it.
func (p *Page) stage(v workspace.View, own session.Trace) app.UI {
	w, lang := p.workspace, p.lang
	problem, _ := v.FirstError()
	boards, stepText := []app.UI{&NoBoard{Lang: lang, Problem: problem, Own: v.Puzzle == workspace.Own, Intents: w}}, ""
	if figures := own.Figures(v, p.panels.Figures(v)); len(figures) > 0 {
		stepText = v.Position.Format().GridText(figures[0].Frame.Grid)
		boards[0] = &Board{Lang: lang, Figure: figures[0], Step: v.Step, LastStep: v.LastStep, Brush: v.Brush, Intents: w, Panel: p}
		if len(figures) > 1 {
			boards = append(boards, &MyBoard{Lang: lang, Figure: figures[1]})
		}
	}
	return app.Section().Class("stage card").Aria("label", theBoard.In(lang)).
		Attr("data-boards", len(boards)).Attr("data-tall", v.Painting() && 14 < v.Position.Grid.Rows() && v.Position.Grid.Rows() <= 30).
		Body(
			widget.If(v.Title != "" || v.Hidden, &Lesson{Lang: lang, Title: v.Title, Hidden: v.Hidden, Intents: w}),
			app.Div().Class("easel").Body(
				&Palette{Lang: lang, Puzzle: v.BoardPuzzle(), Brush: v.Brush, CanUndo: v.CanUndo, CanRedo: v.CanRedo, Intents: w},
				app.Div().Class("figures").Body(boards...),
			),
			app.Pre().ID("step-text").Class("unseen").Text(stepText),
			&Transport{Lang: lang, Step: v.Step, LastStep: v.LastStep, Autoplay: v.Autoplay, Intents: w},
			widget.Slot(p.panels.For(v).Bar(v, lang), panels.OutputGrids(v, lang)),
		)
}

// Press passes a click on a cell to the puzzle's panel, unless it paints.
func (p *Page) Press(cell solver.Cell) {
	if v := p.workspace.View(); v.Position.Grid.Has(cell) && !v.Painting() {
		p.panels.For(v).Press(v, cell)
	}
}
