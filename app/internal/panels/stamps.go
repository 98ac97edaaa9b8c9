package panels

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/tetromino"
	"boardlab/solver/words"
)

// Stamps are brushes that put down a whole tetromino.
type Stamps struct {
	app.Compo
	Lang    words.Lang
	Turns   int
	Brush   workspace.Brush
	Intents interface {
		TakeStamp(tetromino.Type)
		TurnStamps()
	}
}

// Render implements app.Composer.
func (s *Stamps) Render() app.UI {
	var items []app.UI
	for _, t := range types {
		items = append(items, widget.Choice("stamp", t.String(), isStamp(s.Brush, t), func() { s.Intents.TakeStamp(t) }).
			Attr("data-stamp", t.String()).Aria("label", stampOf.With(t.String()).In(s.Lang)).
			Body(app.Raw(draw.Swatch(solver.Look{Tiles: solver.Joined}, letterOf(t), false, t.Cells(s.Turns)...))))
	}
	turn := &widget.Button{ID: "turn-stamp", Label: turnStamp.In(s.Lang), Icon: widget.Turn, IconOnly: true, Key: "R", Do: s.Intents.TurnStamps}
	return widget.Group(theStamps.In(s.Lang), widget.Row(append(items, turn)...).Class("stamps"), widget.Aside(stampAbout.In(s.Lang)))
}
