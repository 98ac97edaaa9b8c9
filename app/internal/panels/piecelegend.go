package panels

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/widget"
	"boardlab/solver"
	"boardlab/solver/tetromino"
	"boardlab/solver/words"
)

// A PieceLegend counts the five types of tetromino, and lights up any of them.
type PieceLegend struct {
	app.Compo
	Lang    words.Lang
	Counts  [len(types)]int
	Move    solver.Move
	Hidden  bool
	Intents interface{ Look(solver.Move) }
}

// Render implements app.Composer.
func (l *PieceLegend) Render() app.UI {
	about := legendAbout
	if l.Hidden {
		about = legendHidden
	}
	var items []app.UI
	for _, t := range types {
		count := strconv.Itoa(l.Counts[t])
		if l.Hidden {
			count = "?"
		}
		items = append(items, widget.Choice("type", t.String(), l.isLit(t), func() { l.toggle(t) }).
			Attr("data-type", t.String()).Disabled(l.Hidden).
			Body(
				app.Span().Class("unseen").Text(typeNumber.With(int(t)+1).In(l.Lang)),
				app.Span().Class("shape").Body(app.Raw(draw.Swatch(solver.Look{Tiles: solver.Joined}, letterOf(t), false, t.Cells(0)...))),
				app.Span().Class("name").Text(t.String()),
				app.Span().Class("count").Text(count),
			))
	}
	return widget.Group(fiveTypes.In(l.Lang), app.Div().ID("legend").Body(items...), widget.Aside(about.In(l.Lang)))
}

func (l *PieceLegend) isLit(t tetromino.Type) bool { return slices.Equal(l.Move, solver.Move{int(t)}) }

func (l *PieceLegend) toggle(t tetromino.Type) {
	if l.isLit(t) {
		l.Intents.Look(nil)
	} else {
		l.Intents.Look(solver.Move{int(t)})
	}
}
