package panels

import (
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/linesgame"
	"boardlab/app/internal/widget"
	"boardlab/solver"
	"boardlab/solver/words"
)

// A TurnBar steps through the turns of a game or a log, under the board.
type TurnBar struct {
	app.Compo
	Lang    words.Lang
	Game    *linesgame.Game
	Preview solver.Move // a move that is shown, and could be made
	Loss    int         // of the move played, once it is reviewed
	Intents interface {
		TurnBy(int)
		Play(solver.Move)
		PlayInstead(move solver.Move, seed uint64)
		ShowBetter(turn int)
	}
}

// Render implements app.Composer.
func (b *TurnBar) Render() app.UI {
	turns, shown := b.Game.Turns()
	number, of := b.Game.Number()
	var state app.UI
	switch turn := b.Game.Turn(); {
	case b.Preview != nil:
		state = &widget.Button{ID: "make-move", Label: makeThisMove.In(b.Lang), Primary: true, Once: true, Do: b.makeMove}
	case b.Game.Over():
		state = app.Span().ID("game-over").Class("badge").Text(gameOver.In(b.Lang))
	case b.Loss > 0:
		state = &widget.Button{ID: "show-better", Label: moveLoses.With(linesgame.Percent(b.Loss)).In(b.Lang), Once: true, Do: func() { b.Intents.ShowBetter(shown) }}
	case turn.Failed() && turn.Output == "":
		state = app.Span().Class("badge").Text(moveIsMissing.In(b.Lang))
	case turn.Failed():
		state = app.Span().Class("badge").Text(moveIsIllegal.In(b.Lang))
	case turn.Unplayed:
		state = app.Span().Class("badge").Text(moveUnplayed.In(b.Lang))
	case turn.Points > 0:
		state = app.Span().Class("badge good").Text(pointsGained.With(turn.Points).In(b.Lang))
	}
	return app.Div().Class("turn-bar").Attr("role", "group").Aria("label", theTurn.In(b.Lang)).Body(
		&widget.Button{ID: "turn-previous", Label: previousTurn.In(b.Lang), Icon: widget.Previous, IconOnly: true, Key: "[", Disabled: shown == 0, Do: func() { b.Intents.TurnBy(-1) }},
		app.Span().ID("turn-label").Text(turnOf.With(number, of).In(b.Lang)),
		&widget.Button{ID: "turn-next", Label: nextTurn.In(b.Lang), Icon: widget.Next, IconOnly: true, Key: "]", Disabled: shown == len(turns)-1, Do: func() { b.Intents.TurnBy(1) }},
		widget.Slot(state),
	)
}

func (b *TurnBar) makeMove() {
	if b.Game.IsLog() {
		b.Intents.PlayInstead(b.Preview, rand.Uint64())
	} else {
		b.Intents.Play(b.Preview)
	}
}
