package linesgame

import (
	"context"
	"slices"

	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/lines/losses"
)

// A Rating compares a move with the bot's own: a bot.Rating.
type Rating struct {
	Better solver.Move `json:"better,omitzero"` // nil unless there is a Loss
	Loss   int         `json:"loss,omitzero"`   // in tenths of a percentage point
}

// A Rater asks the bot about a move. It blocks.
type Rater func(ctx context.Context, p solver.Position, move solver.Move, bot Player) (Rating, error)

// A Review is what the bot has said so far of a game's moves.
type Review struct {
	Style        int // which of Styles they are rated by
	Running      bool
	Rated, Moves int
	Losses       []int         // of each turn
	Worst        []losses.Move // the worst first
}

func (t *Turn) setRating(style string, r Rating) {
	if t.ratings == nil {
		t.ratings = map[string]Rating{}
	}
	t.ratings[style] = r
}

const reviewSetting = "lines.review"

// reviewStyle is survive unless the user asks otherwise: to take a ready line is
// no error just because our bot would build a star.
func (s *Session) reviewStyle() int {
	return min(max(s.workspace.Setting(reviewSetting, slices.Index(Styles, "survive")), 0), len(Styles)-1)
}

// reviewer is the bot that rates. Its effort is fixed, so that all ratings compare.
func (s *Session) reviewer() Player { return Bot(Styles[s.reviewStyle()], "normal") }

// Review returns the ratings of a game.
func (s *Session) Review(g *Game) Review {
	const listed = 10
	r := Review{Style: s.reviewStyle(), Running: s.reviewing.active(), Losses: make([]int, len(g.turns))}
	for i, turn := range g.turns {
		rating, known := turn.ratings[Styles[r.Style]]
		if turn.Played() {
			r.Moves++
		}
		if known {
			r.Rated++
		}
		if r.Losses[i] = rating.Loss; rating.Loss > 0 {
			r.Worst = append(r.Worst, losses.Move{Index: i, Loss: rating.Loss})
		}
	}
	r.Worst = losses.Worst(r.Worst, listed)
	return r
}

// Rating returns that of a view's turn. It is zero until the turn is reviewed.
// A turn from a link may have been rated in another style than this tab's.
func (s *Session) Rating(v workspace.View) Rating {
	g := Of(v)
	if g == nil {
		return Rating{}
	}
	rating, known := g.Turn().ratings[Styles[s.reviewStyle()]]
	for _, other := range g.Turn().ratings {
		if g.Partial() && !rating.Prefers(v.Move) && (!known || other.Prefers(v.Move)) {
			rating = other
		}
	}
	return rating
}

// Prefers reports whether a move is the better one.
func (r Rating) Prefers(move solver.Move) bool { return r.Loss > 0 && slices.Equal(move, r.Better) }

// StartReview rates the moves that have no rating yet. The user may look
// through the game meanwhile.
func (s *Session) StartReview() {
	g := Of(s.workspace.View())
	if g == nil {
		return
	}
	if g.isLog { // else the judge output would be a third move beside the played and the better
		s.SetBot(s.reviewer())
	}
	s.reviewing.begin(context.Background())
	s.rateSome(g)
}

// StopReview keeps the ratings made so far.
func (s *Session) StopReview() { s.reviewing.end() }

// SetReviewStyle rates by another of Styles, at once if the game has a review.
func (s *Session) SetReviewStyle(style int) {
	g := Of(s.workspace.View())
	begun := g != nil && (s.reviewing.active() || s.Review(g).Rated > 0)
	s.workspace.SetSetting(reviewSetting, style)
	if begun {
		s.StartReview()
	}
}

// rateSome rates a few moves, and goes on if their game is still shown.
func (s *Session) rateSome(g *Game) {
	const few = 12 // some 0.3 s between steps of the progress bar
	style, reviewer := Styles[s.reviewStyle()], s.reviewer()
	var turns []*Turn
	for _, turn := range g.turns {
		if _, known := turn.ratings[style]; !known && len(turns) < few && turn.Played() {
			turns = append(turns, turn)
		}
	}
	if turns == nil {
		s.reviewing.end()
		return
	}
	ratings := make([]Rating, len(turns))
	var err error
	rate := func(ctx context.Context) {
		for i := 0; i < len(turns) && err == nil; i++ {
			ratings[i], err = s.rate(ctx, turns[i].Position, turns[i].Move, reviewer)
		}
	}
	s.host.Background(s.reviewing.ctx, rate, func() {
		if err != nil {
			s.reviewing.end()
			s.host.Announce(botFailed.With())
			return
		}
		for i, turn := range turns {
			turn.setRating(style, ratings[i])
		}
		if shown := Of(s.workspace.View()); shown != nil && shown.turns[0] == g.turns[0] {
			s.workspace.Annotate()
			s.rateSome(shown)
		} else {
			s.reviewing.end()
		}
	})
}

// PlayInstead leaves a log for a game in which the turn shown has another move.
func (s *Session) PlayInstead(move solver.Move, seed uint64) {
	g := Of(s.workspace.View())
	if g == nil {
		return
	}
	if next, err := g.PlayedFrom(seed).Play(move, User, nil); err == nil {
		s.workspace.Start(next, logLeft.With())
		s.animate(next.Previous(), workspace.TravelTime)
	}
}

// ShowBetter goes to a turn, and shows the bot's move beside the one played.
func (s *Session) ShowBetter(turn int) {
	s.GoToTurn(turn)
	s.workspace.Look(s.Rating(s.workspace.View()).Better)
}
