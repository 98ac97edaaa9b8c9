package linesgame

import (
	"slices"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/words"
)

// Reasons returns the bot's reasons that belong to the view, if there are any.
// At a past turn they are those of whoever moved. In a game that the user plays
// there are none, as they would spoil it.
func (s *Session) Reasons(v workspace.View) *Advice {
	current, _ := v.Solution.Detail.(*Advice)
	if !v.Playing {
		return current
	}
	switch turn, previous := Of(v).Turn(), Of(v).Previous(); {
	case turn.Reasons != nil:
		return turn.Reasons
	case turn.Player == BotOf(v.Bot): // from a link, which holds no reasons
		return current
	case turn.Player == "" && (s.Watching() || previous != nil && previous.Player != User):
		return current
	}
	return nil
}

// Preview returns the move that is shown in a game but has not been made, or nil.
func Preview(v workspace.View) solver.Move {
	if !v.Playing || slices.Equal(v.Move, Of(v).Turn().Move) {
		return nil
	}
	return v.Move
}

// Decorate adds to the main figure what the session has to show.
func (s *Session) Decorate(v workspace.View, f draw.Figure) draw.Figure {
	if v.Playing {
		f = s.describeTurn(v, f)
	}
	if rating := s.Rating(v); rating.Prefers(v.Move) {
		f = describeBetter(v, f, rating)
	}
	switch advice := s.Reasons(v); {
	case v.Step > 0 || v.Painting():
	case s.holds(v):
		reach := lines.Reach(v.Position.Grid, s.ball)
		f.Frame.Caption = ballInHand.With(s.ball.Col+1, s.ball.Row+1, len(reach))
		f.Frame.Marks = []solver.Mark{{Kind: solver.Reach, Cells: reach}, {Kind: solver.Chosen, Cells: []solver.Cell{s.ball}}}
	case s.animating.active():
		caption := f.Frame.Caption
		f.Frame, f.Travel = s.animation[0], s.frameTime*9/10
		f.Frame.Caption = caption
	case advice != nil && advice.Star != nil:
		star := solver.Mark{Kind: draw.Goal, Cells: append(slices.Clip(advice.Star.Arms), advice.Star.Centre)}
		f.Frame.Marks = append(slices.Clip(f.Frame.Marks), star)
	}
	return f
}

func (s *Session) describeTurn(v workspace.View, f draw.Figure) draw.Figure {
	g := Of(v)
	switch turn := g.Turn(); {
	case Preview(v) != nil:
		f.Heading, f.Frame.Caption = preview.With(v.Move), notPlayed.With(f.Frame.Caption)
	case v.Move != nil:
		f.Heading = playedBy.With(turn.Player.Name(), v.Move)
		if v.Step == 0 {
			f.Frame.Caption = twoSentences.With(f.Frame.Caption, scored(turn))
		}
	default:
		f.Look = v.Puzzle.Spec().Look
		f.Frame.Total, f.Frame.Caption = v.Position.Tail[0], s.prompt(g)
		if previous := g.Previous(); previous != nil {
			frames := previous.game().Replay(previous.Move)
			f.Frame.Marks = slices.Concat(f.Frame.Marks, frames[len(frames)-1].Marks)
			f.Frame.Caption = twoSentences.With(lastScored(previous), f.Frame.Caption)
		}
	}
	return f
}

func describeBetter(v workspace.View, f draw.Figure, rating Rating) draw.Figure {
	f.Heading = betterMove.With(v.Move)
	if v.Step > 0 {
		return f
	}
	frames := v.Frames()
	if points := frames[len(frames)-1].Total - f.Frame.Total; points > 0 {
		f.Frame.Caption = moveWouldScore.With(f.Frame.Caption, points)
	}
	f.Frame.Caption = playedLoses.With(f.Frame.Caption, Percent(rating.Loss))
	return f
}

func (s *Session) prompt(g *Game) words.Message {
	switch {
	case g.Over():
		return gameIsOver.With(g.Turn().Position.Tail[0])
	case s.Watching():
		return botToMove.With()
	}
	return yourTurn.With()
}

func scored(turn *Turn) words.Message {
	if turn.Points == 0 {
		return moveScoredNothing.With()
	}
	return moveScored.With(turn.Points)
}

func lastScored(turn *Turn) words.Message {
	if turn.Points == 0 {
		return lastMoveScoredNothing.With()
	}
	return lastMoveScored.With(turn.Points)
}

// Name says whose move a player's is.
func (p Player) Name() words.Message {
	switch style, _ := p.Settings(); style {
	case string(User):
		return byHand.With()
	case "survive":
		return survivingBot.With()
	}
	return scoringBot.With()
}
