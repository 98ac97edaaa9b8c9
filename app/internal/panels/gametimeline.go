package panels

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/draw"
	"boardlab/app/internal/linesgame"
	"boardlab/app/internal/widget"
	"boardlab/solver/words"
)

// A GameTimeline charts the score of a game or a log, and jumps to the turns that matter.
type GameTimeline struct {
	app.Compo
	Lang    words.Lang
	Game    *linesgame.Game
	Losses  []int // of each turn, as far as it is reviewed
	Intents interface {
		GoToTurn(int)
		ShowBetter(turn int)
		Leave()
	}
}

// Render implements app.Composer.
func (t *GameTimeline) Render() app.UI {
	turns, shown := t.Game.Turns()
	scores := make([]int, len(turns))
	var starts, faults []int
	noisy := 0
	for i, turn := range turns {
		scores[i] = turn.Position.Tail[0]
		if turn.StartsGame && i > 0 {
			starts = append(starts, i)
		}
		if turn.Failed() {
			faults = append(faults, i)
		} else if turn.Noisy() {
			noisy++
		}
	}
	jumps := []app.UI{t.jumper("scoring", scoringMoves.With(), func(turn *linesgame.Turn) bool { return turn.Points > 0 })}
	if len(starts) > 0 {
		jumps = append(jumps, t.jumper("game", gameStarts.With(len(starts)+1), func(turn *linesgame.Turn) bool { return turn.StartsGame }))
	}
	if len(faults) > 0 {
		jumps = append(jumps, t.jumper("fault", faultyMoves.With(len(faults)), (*linesgame.Turn).Failed).Class("faulty"))
	}
	if noisy > 0 {
		jumps = append(jumps, t.jumper("skipped", noisyTurns.With(noisy), (*linesgame.Turn).Noisy))
	}
	final := turns[len(turns)-1]
	title, last := theGame, final.Position.Tail[0]+final.Points // a log may end with a move
	if t.Game.IsLog() {
		title = theLog
	}
	return widget.Group(title.In(t.Lang),
		widget.If(t.Game.Partial(), widget.Aside(onlyLinkedTurn.In(t.Lang))),
		app.Div().ID("score-chart").Attr("role", "img").Aria("label", scoreChart.With(last).In(t.Lang)).OnClick(t.onChartClick).Body(
			app.Raw(draw.Chart(scores, t.Losses, shown, starts, faults)),
			app.Span().Text(scoreReached.With(last).In(t.Lang)),
		),
		&widget.Slider{ID: "turn", Label: theTurn.In(t.Lang), Value: shown, Max: len(turns) - 1, Set: t.Intents.GoToTurn},
		app.Div().Class("jumps").Body(jumps...),
		widget.Row(
			&widget.Button{ID: "save-log", Label: saveLog.In(t.Lang), Icon: widget.Save, Do: func() { browser.Download("lines.log", "text/plain", t.Game.Log()) }},
			&widget.Button{ID: "leave-game", Label: closeGame.In(t.Lang), Icon: widget.Clear, Do: t.Intents.Leave},
		),
	)
}

func (t *GameTimeline) onChartClick(ctx app.Context, e app.Event) {
	turns, _ := t.Game.Turns()
	x, _ := browser.Pointed(e, ctx.JSSrc())
	t.Intents.ShowBetter(draw.TurnAt(x, len(turns), t.Losses))
}

// jumper goes back and forth between the turns that match.
func (t *GameTimeline) jumper(id string, what words.Message, matches func(*linesgame.Turn) bool) app.HTMLDiv {
	arrow := func(direction int, id string, label *words.Phrase, icon widget.Icon) app.UI {
		turn, found := t.Game.Find(direction, matches)
		return &widget.Button{ID: id, Label: label.In(t.Lang), Icon: icon, IconOnly: true, Disabled: !found, Do: func() { t.Intents.GoToTurn(turn) }}
	}
	return app.Div().Attr("role", "group").Aria("label", what.In(t.Lang)).Body(
		arrow(-1, id+"-previous", earlier, widget.Previous),
		app.Span().Attr("id", id+"-label").Text(what.In(t.Lang)),
		arrow(1, id+"-next", later, widget.Next),
	)
}
