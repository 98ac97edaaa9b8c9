package panels

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/draw"
	"boardlab/app/internal/linesgame"
	"boardlab/app/internal/widget"
	"boardlab/solver/lines/losses"
	"boardlab/solver/words"
)

// A GameReview has the bot rate the moves of a game or a log, and lists the worst.
type GameReview struct {
	app.Compo
	Lang    words.Lang
	Review  linesgame.Review
	Shown   int // the turn on the board
	Before  int // how many turns a link has left out
	Intents interface {
		StartReview()
		StopReview()
		SetReviewStyle(int)
		ShowBetter(turn int)
	}
}

// Render implements app.Composer.
func (r *GameReview) Render() app.UI {
	review := r.Review
	run := &widget.Button{ID: "review", Label: findWorst.In(r.Lang), Primary: true, Disabled: review.Rated == review.Moves, Once: true, Do: r.Intents.StartReview}
	switch {
	case review.Running:
		run.Label, run.Primary, run.Disabled, run.Do = stopReview.In(r.Lang), false, false, r.Intents.StopReview
	case review.Rated > 0 && review.Rated < review.Moves:
		run.Label = rateTheRest.In(r.Lang)
	}
	status := movesRated.With(review.Rated, review.Moves).In(r.Lang)
	var rows []app.UI
	for _, move := range review.Worst {
		rows = append(rows, r.badMove(move))
	}
	return widget.Group(theReview.In(r.Lang),
		widget.Row(styleList("review-style", rateBy.In(r.Lang), review.Style, r.Intents.SetReviewStyle, r.Lang), run).Class("review"),
		widget.If(review.Running, app.Progress().Max(review.Moves).Attr("value", review.Rated).Aria("label", status)),
		widget.Aside(r.meaning().In(r.Lang)),
		widget.If(review.Rated > 0, app.Div().ID("worst-moves").Class("candidates").Body(rows...), widget.Aside(status).ID("review-status")),
	)
}

func (r *GameReview) meaning() words.Message {
	switch review := r.Review; {
	case len(review.Worst) == 0 && review.Rated > 0 && !review.Running:
		return nothingBetter.With()
	case len(review.Worst) == 0:
		return reviewAbout.With()
	case linesgame.Styles[review.Style] == "score":
		return chooseABadMove.With(losses.ScoreUnit)
	}
	return chooseABadMove.With(losses.SurviveUnit)
}

func (r *GameReview) badMove(move losses.Move) app.UI {
	return widget.Choice("candidate", move.Index, move.Index == r.Shown, func() { r.Intents.ShowBetter(move.Index) }).Body(
		app.Span().Text(turnNumber.With(r.Before+move.Index+1).In(r.Lang)),
		app.Meter().Max(float64(max(r.Review.Worst[0].Loss, draw.GraveLoss))).Value(move.Loss).Aria("hidden", true),
		app.Span().Class("count").Text("−"+linesgame.Percent(move.Loss)),
	)
}
