package linesgame

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"boardlab/app/internal/store"
	"boardlab/solver"
	"boardlab/solver/lines"
)

func TestSavingALogKeepsWhatTheBotPrinted(t *testing.T) {
	input := lines.NewGame(7).Position.Text()
	text := input + "depth 3\noops\n" + input + "\n" + input[:50]
	g, err := readLog(text)
	if err != nil {
		t.Fatal(err)
	}
	if saved := string(g.Log()); saved != text {
		t.Errorf("%d bytes are saved as %d", len(text), len(saved))
	}
}

func TestPlayingOnFromALogKeepsItsEarlierTurns(t *testing.T) {
	log := Of(playedFor(5).view()).Log()
	page := newTable(advise)
	page.workspace.Paste(string(log))
	page.GoToTurn(3)
	page.PlayFromHere(1)
	page.playByHand()

	reloaded := newTable(advise)
	reloaded.workspace.Restore(store.Saved{Work: page.workspace.Save(), History: page.workspace.SaveHistory()})
	for _, page := range []table{page, reloaded} {
		g := Of(page.view())
		if number, of := g.Number(); number != 5 || of != 5 || !page.view().Playing {
			t.Fatalf("it is turn %d of %d", number, of)
		}
		if earlier := 3 * len(log) / 6; !bytes.HasPrefix(g.Log(), log[:earlier]) {
			t.Errorf("the game's log is\n%s", g.Log())
		}
		page.GoToTurn(1)
		page.workspace.GoTo(99)
		if v := page.view(); !v.InLog || strings.Contains(page.says(), "new balls appear") {
			t.Errorf("a turn of the log invents its new balls: %s", page.says())
		}
	}
}

func TestTheJudgesUnplayedMoveScoresNothing(t *testing.T) {
	start := lines.NewGame(7).Position
	ready := start.WithGrid(solver.NewGrid(9, "RRRR____R"+strings.Repeat("_", 70)+"GG")).Text() + "9 1 5 1\n"
	page := newTable(advise)
	page.workspace.Paste(strings.Repeat(ready, lines.JudgeMoves) + start.Text() + "\n")
	page.GoToTurn(lines.JudgeMoves - 1)
	for _, page := range []table{page, page.shared()} {
		contains(t, page.says(), "never played")
		contains(t, page.view().Verdict.Reason.Error(), "scored nothing")
		if figures := page.view().At(99).Figures(); figures[1].Frame.Total != 0 {
			t.Errorf("its replay ends with %d points", figures[1].Frame.Total)
		}
	}
	if r := page.review(); r.Moves != lines.JudgeMoves-1 {
		t.Errorf("%d moves are to be rated", r.Moves)
	}
}

func TestOnlyLegalMovesAreRatedAndADebugLineIsNoFailure(t *testing.T) {
	start := Of(newGame().view()).Turn().Position
	advice, _ := advise(t.Context(), start, defaultBot)
	input, legal := start.Text(), solver.Move(advice.Move).String()+"\n"
	full := start.WithGrid(solver.FilledGrid(9, 9, 'R')).Text()

	page := newTable(advise)
	page.workspace.Paste(input + legal + input + legal + "depth 3\n" + input + "1 1 1 1\n" + full + legal)
	turns, _ := Of(page.view()).Turns()
	var got [][3]bool
	for _, turn := range turns {
		got = append(got, [3]bool{turn.Played(), turn.Noisy(), turn.Failed()})
	}
	if want := [][3]bool{{true, false, false}, {true, true, false}, {false, false, true}, {}}; !slices.Equal(got, want) {
		t.Errorf("played, noisy and failed are %v, want %v", got, want)
	}
	page.GoToTurn(1)
	if says := page.says(); !strings.Contains(says, "Line 25, “depth 3”") || strings.Contains(says, "line 24") {
		t.Errorf("the notice is to name the skipped line alone: %q", says)
	}
	page.StartReview()
	if r := page.review(); r.Rated != 2 || r.Moves != 2 {
		t.Errorf("%d of %d moves are rated", r.Rated, r.Moves)
	}
}
