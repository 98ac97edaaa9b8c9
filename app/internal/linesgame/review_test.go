package linesgame

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"boardlab/app/internal/store"
	"boardlab/solver"
	"boardlab/solver/words"
)

// rate takes a move to lose as much as there are balls, and nothing when playing for score.
func rate(ctx context.Context, p solver.Position, _ solver.Move, bot Player) (Rating, error) {
	if style, _ := bot.Settings(); style == "score" {
		return Rating{}, nil
	}
	advice, err := advise(ctx, p, bot)
	return Rating{solver.Move(advice.Move), 81 - strings.Count(p.Grid.Symbols(), "_")}, err
}

func playedFor(moves int) table {
	t := newGame()
	for range moves {
		t.playByHand()
	}
	return t
}

func (t table) review() Review { return t.Review(Of(t.view())) }

func TestReviewListsTheWorstAndShowsTheBetterMove(t *testing.T) {
	page := playedFor(14)
	page.StartReview()
	r := page.review()
	if r.Running || r.Rated != 14 || r.Moves != 14 || len(r.Worst) != 10 || r.Worst[0].Index != 13 || r.Worst[9].Index != 4 {
		t.Fatalf("the review is %+v", r)
	}

	page.ShowBetter(4)
	v := page.view()
	turn := Of(v).Turn()
	want, _ := rate(t.Context(), turn.Position, nil, Bot("survive", "normal"))
	if says := page.says(); !strings.Contains(says, "Better: "+want.Better.String()) {
		t.Errorf("the board says %q", says)
	}
	if figures := v.Figures(); len(figures) != 2 || fmt.Sprint(figures[1].Heading) != "Played: "+turn.Move.String() {
		t.Errorf("the move played is not beside the better one: %d boards", len(figures))
	}

	page.Play(want.Better)
	if r := page.review(); r.Rated != 4 || r.Moves != 5 {
		t.Errorf("after another fifth move, %d of %d moves are rated", r.Rated, r.Moves)
	}
}

func reviewedLog() table {
	page := newTable(advise)
	page.workspace.Paste(string(Of(playedFor(5).view()).Log()))
	page.StartReview()
	page.host.Work()
	return page
}

func TestAReviewedLogHasOneBestMove(t *testing.T) {
	page := reviewedLog()
	page.ShowBetter(2)
	v := page.view()
	if better := page.Rating(v).Better; better == nil || strings.TrimSpace(v.Output) != better.String() {
		t.Errorf("the judge output is %q, and the better move %v", v.Output, better)
	}
}

func TestOneUndoLeadsFromTheBetterMoveBackToTheLog(t *testing.T) {
	page := reviewedLog()
	page.ShowBetter(2)
	page.PlayInstead(page.view().Move, 1)
	if number, _ := Of(page.view()).Number(); !page.view().Playing || number != 4 {
		t.Fatalf("the game is at turn %d", number)
	}
	contains(t, page.host.Said, "Undo brings the log back")
	page.workspace.Undo()
	if r := page.review(); !Of(page.view()).IsLog() || r.Rated != 5 {
		t.Errorf("after Undo the review is %+v", r)
	}
}

func TestTheBetterMoveSaysWhatItScores(t *testing.T) {
	ready := solver.NewGrid(9, "RRRR____R"+strings.Repeat("_", 71)+"G")
	input := Of(newGame().view()).Turn().Position.WithGrid(ready).Text()
	page := newTable(advise)
	page.rate = func(context.Context, solver.Position, solver.Move, Player) (Rating, error) {
		return Rating{solver.Move{9, 1, 5, 1}, 50}, nil
	}
	page.workspace.Paste(input + "9 9 8 9\n" + input)
	page.StartReview()
	page.host.Work()
	page.ShowBetter(0)
	contains(t, page.says(), "It scores 10 points. The move played loses 5.0%.")
}

func TestRatingsOutliveAReload(t *testing.T) {
	game, log := playedFor(5), newTable(advise)
	log.workspace.Paste(string(Of(game.view()).Log()))
	for name, page := range map[string]table{"game": game, "log": log} {
		page.StartReview()
		want, reloaded := page.review(), newTable(advise)
		reloaded.workspace.Restore(store.Saved{Work: page.workspace.Save()})
		if got := reloaded.review(); got.Rated != 5 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestReviewFollowsItsStyle(t *testing.T) {
	page := playedFor(3)
	page.SetReviewStyle(slices.Index(Styles, "survive"))
	if r := page.review(); r.Rated != 0 {
		t.Errorf("%d moves were rated unasked", r.Rated)
	}
	page.StartReview()
	page.SetReviewStyle(slices.Index(Styles, "score"))
	if r := page.review(); r.Rated != 3 || len(r.Worst) > 0 {
		t.Errorf("for score, the review is %+v", r)
	}
}

func TestReviewStopsAndGoesOn(t *testing.T) {
	for name, c := range map[string]struct {
		interrupt func(table)
		reply     error
	}{
		"Stop":          {func(page table) { page.StopReview() }, context.Canceled},
		"the bot fails": {func(table) {}, errors.New("no worker")},
		"another game":  {func(page table) { page.NewGame(9) }, nil},
	} {
		t.Run(name, func(t *testing.T) {
			page, asked := playedFor(14), 0
			game := Of(page.view())
			page.rate = func(ctx context.Context, p solver.Position, move solver.Move, bot Player) (Rating, error) {
				if asked++; asked == 2 {
					c.interrupt(page)
					return Rating{}, c.reply
				}
				return rate(ctx, p, move, bot)
			}
			page.StartReview()
			page.host.Work()
			if r := page.Review(game); r.Running || r.Rated == 14 {
				t.Fatalf("the review went on: %+v", r)
			}
			page.workspace.Start(game, words.Message{})
			page.StartReview()
			if r := page.review(); r.Rated != 14 {
				t.Errorf("started again, it rated %d moves", r.Rated)
			}
		})
	}
}

func TestALinkToAReviewedMoveHasTheMovePlayedAndItsLoss(t *testing.T) {
	game := playedFor(5)
	game.StartReview()
	game.host.Work()
	for name, page := range map[string]table{"game": game, "log": reviewedLog()} {
		page.ShowBetter(2)
		contains(t, page.says(), "The move played loses")
		other := page.shared()
		if other.says() != page.says() || !reflect.DeepEqual(other.view().Figures(), page.view().Figures()) {
			t.Errorf("%s: the link says %q, and the page %q", name, other.says(), page.says())
		}
		other.SetReviewStyle(slices.Index(Styles, "score"))
		contains(t, other.says(), "The move played loses")
	}
}
