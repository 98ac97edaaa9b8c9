package panels

import (
	"bytes"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/draw"
	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
	"boardlab/solver/lines/gamelog"
	"boardlab/solver/words"
)

func (p *linesPanel) gameCaption() words.Message {
	switch {
	case p.GameOver():
		return gameIsOver.With(p.Position.Tail[0])
	case p.Watching():
		return botToMove.With()
	}
	return yourTurn.With()
}

// timelineCard steps through the turns of a game or a log.
func (p *linesPanel) timelineCard() app.UI {
	turns, shown := p.Turns()
	if turns == nil {
		return nil
	}
	scores, starts, faults := make([]int, len(turns)), []int{}, []int{}
	for i := range turns {
		scores[i] = turns[i].Position.Tail[0]
		if turns[i].StartsGame && i > 0 {
			starts = append(starts, i)
		}
		if isFault(turns[i]) {
			faults = append(faults, i)
		}
	}
	jumps := []app.UI{
		p.jumper("turn", turnOf.With(shown+1, len(turns)), func(workspace.Turn) bool { return true }),
		p.jumper("scoring", scoringMoves.With(), func(t workspace.Turn) bool { return t.Points > 0 }),
	}
	if len(starts) > 0 {
		jumps = append(jumps, p.jumper("game", gameStarts.With(len(starts)+1), func(t workspace.Turn) bool { return t.StartsGame }))
	}
	if len(faults) > 0 {
		jumps = append(jumps, p.jumper("fault", faultyMoves.With(len(faults)), isFault).Class("faulty"))
	}
	title := theGame
	if p.InLog() {
		title = theLog
	}
	return p.Box(title,
		app.Div().ID("score-chart").Attr("role", "img").Aria("label", p.Say(scoreChart, scores[len(scores)-1])).Body(
			app.Raw(draw.Chart(scores, shown, starts, faults)),
			app.Span().Text(scores[len(scores)-1]),
		),
		p.Slider("turn", theTurn, shown, len(turns)-1, p.GoToTurn),
		app.Div().Class("jumps").Body(jumps...),
		widget.Row(
			p.Button(widget.Button{ID: "save-log", Label: saveLog, Icon: widget.Save, Do: p.saveLog}),
			p.Button(widget.Button{ID: "leave-game", Label: closeGame, Icon: widget.Clear, Do: p.LeaveGame}),
		),
	)
}

func isFault(t workspace.Turn) bool { return t.Fault.Phrase != nil }

// jumper goes back and forth between the turns that match.
func (p *linesPanel) jumper(id string, what words.Message, matches func(workspace.Turn) bool) app.HTMLDiv {
	arrow := func(direction int, id string, label *words.Phrase, icon widget.Icon) app.UI {
		turn, found := p.FindTurn(direction, matches)
		return p.Button(widget.Button{ID: id, Label: label, Icon: icon, IconOnly: true, Disabled: !found, Do: func() { p.GoToTurn(turn) }})
	}
	return app.Div().Attr("role", "group").Aria("label", what.In(p.Lang)).Body(
		arrow(-1, id+"-previous", earlier, widget.Previous),
		app.Span().Attr("id", id+"-label").Text(what.In(p.Lang)),
		arrow(1, id+"-next", later, widget.Next),
	)
}

func (p *linesPanel) saveLog() {
	var log bytes.Buffer
	turns, _ := p.Turns()
	for _, turn := range turns {
		_ = gamelog.Write(&log, turn.Position, turn.Move) // a Buffer takes every write
	}
	browser.Download("lines.log", "text/plain", log.Bytes())
}
