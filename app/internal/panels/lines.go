package panels

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/linesgame"
	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/words"
)

type linesPanel struct {
	plain
	session *linesgame.Session
}

func (p *linesPanel) Explore(v workspace.View, lang words.Lang) app.UI {
	s, game := p.session, linesgame.Of(v)
	controls := &GameControls{
		Lang: lang, Playing: v.Playing, Stuck: !lines.CanMove(v.Position.Grid) || v.Playing && game.Over(),
		Hidden: v.Hidden, Suspended: v.Suspended, Watching: s.Watching(), Pace: s.Pace(), Intents: s,
	}
	reasons := &BotReasons{Lang: lang, Bot: linesgame.BotOf(v.Bot), Advice: s.Reasons(v), Move: v.Move, Chosen: v.Chosen && !v.Playing, Intents: p}
	if v.Playing {
		reasons.Player, reasons.Withheld = game.Turn().Player, reasons.Advice == nil && !s.Watching()
	}
	var turns app.UI
	if game != nil {
		turns = p.turns(game, lang)
	}
	inLog := game != nil && game.IsLog()
	return widget.Stack(widget.If(inLog, turns), controls, widget.If(!v.Hidden, reasons), widget.If(v.Playing, turns))
}

// turns renders a game as a whole: its chart and its review.
func (p *linesPanel) turns(game *linesgame.Game, lang words.Lang) app.UI {
	review := p.session.Review(game)
	_, shown := game.Turns()
	number, _ := game.Number()
	return widget.Stack(
		&GameTimeline{Lang: lang, Game: game, Losses: review.Losses, Intents: p.session},
		widget.If(review.Moves > 0, &GameReview{Lang: lang, Review: review, Shown: shown, Before: number - shown - 1, Intents: p.session}),
	).Class("turns")
}

func (p *linesPanel) Edit(v workspace.View, lang words.Lang) app.UI {
	return widget.Row(p.numberField("score", v.Position, 0, lang)).Class("numbers")
}

func (p *linesPanel) Bar(v workspace.View, lang words.Lang) app.UI {
	game := linesgame.Of(v)
	if game == nil {
		return nil
	}
	rating := p.session.Rating(v)
	bar := &TurnBar{Lang: lang, Game: game, Loss: rating.Loss, Intents: p.session}
	if v.LastStep > 0 { // an illegal move has no steps
		bar.Preview = linesgame.Preview(v)
	}
	if rating.Prefers(v.Move) {
		bar.Preview = v.Move
	}
	return bar
}

func (p *linesPanel) Decorate(v workspace.View, f draw.Figure) draw.Figure {
	return p.session.Decorate(v, f)
}

func (p *linesPanel) Press(_ workspace.View, cell solver.Cell) { p.session.Press(cell) }

func (p *linesPanel) Shortcut(key string) func() {
	switch key {
	case "h":
		return p.session.Hint
	case "[":
		return func() { p.session.TurnBy(-1) }
	case "]":
		return func() { p.session.TurnBy(1) }
	}
	return nil
}

// SetBot and Look are the intents of BotReasons.
func (p *linesPanel) SetBot(bot linesgame.Player) { p.session.SetBot(bot) }
func (p *linesPanel) Look(move solver.Move)       { p.workspace.Look(move) }
