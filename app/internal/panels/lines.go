package panels

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/lines"
)

// A linesPanel is moving balls by hand, a game to play or watch, and the bot's reasons.
type linesPanel struct {
	*widget.View
	ball   solver.Cell     // the one in hand
	heldIn solver.Position // in which it was taken up
}

func (*linesPanel) Layout() Layout { return Layout{Total: score, FirstColumn: 1} }

func (p *linesPanel) holding() bool {
	return p.heldIn.Equal(p.Position) && p.CurrentStep() == 0 && !p.Painting()
}

// Press takes up a ball, puts it back, or moves it to a free cell.
func (p *linesPanel) Press(cell solver.Cell) {
	if p.Watching() {
		p.ToggleWatch()
	}
	holding, free := p.holding(), p.Position.Grid.At(cell) == p.Position.Format().Empty()
	p.heldIn = solver.Position{}
	switch {
	case p.GameOver():
	case holding && free && p.Playing:
		p.Play(lines.MoveOf(p.ball, cell))
	case holding && free:
		p.Try(solver.Answer(lines.MoveOf(p.ball, cell)))
	case !free && (!holding || cell != p.ball):
		p.GoTo(0)
		p.ball, p.heldIn = cell, p.Position
	}
}

// Dress shows where the ball in hand can go, or else the star being built.
func (p *linesPanel) Dress(frame solver.Frame) solver.Frame {
	if p.holding() {
		reach := lines.Reach(p.Position.Grid, p.ball)
		frame.Caption = ballInHand.With(p.ball.Col+1, p.ball.Row+1, len(reach))
		frame.Marks = []solver.Mark{{Kind: solver.Reach, Cells: reach}, {Kind: solver.Chosen, Cells: []solver.Cell{p.ball}}}
		return frame
	}
	if p.CurrentStep() > 0 {
		return frame
	}
	if p.Playing && p.ShownMove() == nil {
		frame.Marks, frame.Caption = p.FreshMarks(), p.gameCaption()
	}
	if star := p.Advice().Star; star != nil && p.Explains() && !p.Painting() {
		goal := solver.Mark{Kind: draw.Goal, Cells: append(slices.Clip(star.Arms), star.Centre)}
		frame.Marks = append(slices.Clip(frame.Marks), goal)
	}
	return frame
}

func (p *linesPanel) Shortcut(key string) func() {
	_, shown := p.Turns()
	switch {
	case key == "h" && p.Playing:
		return p.hint
	case key == "[":
		return func() { p.GoToTurn(shown - 1) }
	case key == "]":
		return func() { p.GoToTurn(shown + 1) }
	}
	return nil
}

func (p *linesPanel) hint() {
	p.heldIn = solver.Position{}
	p.Hint()
}

func (p *linesPanel) Tools() app.UI {
	allowed := p.Position.Format().Tail[0].Range
	return p.Number("score", score, p.Position.Tail[0], allowed, func(n int) { p.SetTail(0, n) })
}

func (p *linesPanel) Card() app.UI {
	if p.InLog() {
		return app.Div().Class("stack").Body(p.timelineCard(), p.gameCard(), p.botCard())
	}
	return app.Div().Class("stack").Body(p.gameCard(), widget.Slot(p.botCard()), widget.Slot(p.timelineCard()))
}

func (p *linesPanel) gameCard() app.UI {
	stuck := p.GameOver() || !lines.CanMove(p.Position.Grid)
	watch := widget.Button{ID: "watch", Label: watchBot, Icon: widget.Play, Disabled: stuck, Do: p.watch}
	if p.Watching() {
		watch.Label, watch.Icon = takeOver, widget.Pause
	}
	help := widget.Button{ID: "hint", Label: hint, Icon: widget.Eye, Key: "H", Disabled: stuck || p.Watching(), Do: p.hint}
	about := gameAbout
	if !p.Playing {
		help = widget.Button{ID: "play-from-here", Label: playFromHere, Disabled: stuck, Do: func() { p.PlayFromHere(rand.Uint64()) }}
		about = tryAbout
	}
	pace := p.Slider("pace", speed, slices.Index(workspace.Paces, p.Pace()), len(workspace.Paces)-1, func(i int) {
		p.SetPace(workspace.Paces[i])
	})
	return p.Box(playLines,
		p.Aside(about),
		widget.Row(
			p.Button(widget.Button{ID: "new-game", Label: newGame, Icon: widget.Dice, Do: func() { p.NewGame(rand.Uint64()) }}),
			p.Button(help),
		),
		widget.Row(p.Button(watch), app.Label().Class("field").Body(app.Span().Text(p.Say(speed)), pace)),
	)
}

func (p *linesPanel) watch() {
	if !p.Playing {
		p.PlayFromHere(rand.Uint64())
	}
	p.ToggleWatch()
}

func (p *linesPanel) botCard() app.UI {
	if p.Hidden {
		return nil
	}
	styles := []string{workspace.StyleScore, workspace.StyleSurvive}
	efforts := []string{workspace.EffortInstant, workspace.EffortNormal, workspace.EffortDeep}
	style, effort := p.Bot()
	var back app.UI
	if p.Move != nil && !p.Playing {
		back = p.Button(widget.Button{ID: "best-move", Label: backToBot, Icon: widget.Undo, Do: func() { p.Look(nil) }})
	}
	return p.Box(theBot,
		widget.Row(
			p.Select("bot-style", botStyle, []string{p.Say(styleScore), p.Say(styleSurvive)},
				slices.Index(styles, style), func(i int) { p.SetBot(styles[i], effort) }),
			p.Select("bot-effort", botEffort, []string{p.Say(effortInstant), p.Say(effortNormal), p.Say(effortDeep)},
				slices.Index(efforts, effort), func(i int) { p.SetBot(style, efforts[i]) }),
		),
		app.Div().ID("reasons").Class("stack").Body(p.reasons()...),
		widget.Slot(back),
	)
}

func (p *linesPanel) reasons() []app.UI {
	advice := p.Advice()
	if !p.Explains() {
		return []app.UI{p.Aside(reasonsLater)}
	}
	if len(advice.Candidates) == 0 {
		return nil
	}
	var rows []app.UI
	for _, candidate := range advice.Candidates {
		move := solver.Move(candidate.Move)
		rows = append(rows, p.Pressable("candidate", func() { p.look(move) }).
			Attr("aria-pressed", slices.Equal(move, p.ShownMove())).
			Body(
				app.Span().Text(p.Say(fromTo, move[0], move[1], move[2], move[3])),
				app.Meter().Max(1000).Value(candidate.Value).Aria("hidden", true),
				app.Span().Class("count").Text(strconv.Itoa(candidate.Value)),
			))
	}
	plan := p.Aside(noStar, advice.Positions)
	if star := advice.Star; star != nil {
		plan = p.Aside(buildsStar, advice.Positions, string(star.Colour), star.Centre.Col+1, star.Centre.Row+1)
	}
	return []app.UI{app.Div().Class("candidates").Body(rows...), plan}
}

func (p *linesPanel) look(move solver.Move) {
	if p.heldIn = (solver.Position{}); p.Watching() {
		p.ToggleWatch()
	}
	p.Look(move)
}
