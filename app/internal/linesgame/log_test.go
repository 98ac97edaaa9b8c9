package linesgame

import (
	"slices"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/lines"
)

func TestSavingALogKeepsWhatTheBotPrinted(t *testing.T) {
	input := lines.NewGame(7).Position.Text()
	for _, text := range []string{
		input + "depth 3\noops\n" + input + "\n" + input[:50],
		input + strings.Repeat("chatter\n", longestSavedLog/8) + input,
	} {
		g, err := readLog(text)
		if err != nil {
			t.Fatal(err)
		}
		if saved := string(g.Log()); saved != text {
			t.Errorf("%d bytes are saved as %d", len(text), len(saved))
		}
		if stored := g.Save() != nil; stored != (len(text) <= longestSavedLog) {
			t.Errorf("a log of %d bytes goes to the browser's storage: %v", len(text), stored)
		}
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
