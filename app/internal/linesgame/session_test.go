package linesgame

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"boardlab/app/internal/fake"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/gamelog"
	"boardlab/solver/link"
)

// A table is a session with a bot whose two styles choose different moves.
type table struct {
	*Session
	host *fake.Host
}

func newTable(ask Adviser) table {
	host := new(fake.Host)
	w := workspace.New(host, map[solver.Puzzle]workspace.Extension{lines.Puzzle{}: Extension(ask)}, fake.Library())
	return table{NewSession(w, host, ask, rate), host}
}

func newGame() table {
	t := newTable(advise)
	t.NewGame(7)
	t.host.Work()
	return t
}

func advise(_ context.Context, p solver.Position, bot Player) (*Advice, error) {
	ball := strings.IndexFunc(p.Grid.Symbols(), func(r rune) bool { return r != '_' })
	from := solver.Cell{Row: ball / 9, Col: ball % 9}
	reach, value := lines.Reach(p.Grid, from), 1
	if style, _ := bot.Settings(); style == "survive" {
		reach, value = reach[1:], 2
	}
	move := solver.Answer(lines.MoveOf(from, reach[0]))
	return &Advice{Move: move, Candidates: []Candidate{{move, value}}}, nil
}

func (t table) view() workspace.View {
	t.host.Work()
	return t.workspace.View()
}

// says returns the heading and the caption of the main board, and the notices.
func (t table) says() string {
	v := t.view()
	f := t.Decorate(v, v.Figures()[0])
	return fmt.Sprint(f.Heading, f.Frame.Caption, v.Problems)
}

func (t table) shared() table {
	t.host.Work()
	other := newTable(advise)
	other.workspace.Navigate(t.workspace.Fragment())
	return other
}

func (t table) playByHand() {
	advice, _ := advise(context.Background(), t.view().Position, defaultBot)
	t.Play(solver.Move(advice.Move))
}

func (t table) watchOneMove() {
	t.host.Work()
	t.host.Tick()
}

func contains(t *testing.T, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%q lacks %q", text, part)
	}
}

func TestEachTurnKeepsWhoMovedAndWhy(t *testing.T) {
	s := newGame()
	s.ToggleWatch(0)
	s.watchOneMove()
	s.SetBot(Bot("survive", "normal"))
	s.watchOneMove()
	s.ToggleWatch(0)
	s.playByHand()
	for turn, want := range []struct {
		heading string
		value   int
	}{{"(score)", 1}, {"(survival)", 2}, {"The player's move", 0}} {
		s.GoToTurn(turn)
		contains(t, s.says(), want.heading)
		contains(t, s.shared().says(), want.heading)
		value := 0
		if reasons := s.Reasons(s.view()); reasons != nil {
			value = reasons.Candidates[0].Value
		}
		if value != want.value {
			t.Errorf("turn %d has the reasons of bot %d, want %d", turn, value, want.value)
		}
	}
}

func TestAHintGivesNoBallsAway(t *testing.T) {
	s := newGame()
	s.Hint()
	for _, s := range []table{s, s.shared()} {
		s.workspace.GoTo(99)
		s.host.Work()
		s.workspace.GoTo(99)
		contains(t, s.says(), "has not been played")
		if frames := s.view().Frames(); strings.Count(frames[len(frames)-1].Grid.Symbols(), "_") != 81-5 {
			t.Errorf("the preview ends on %v", frames[len(frames)-1].Grid)
		}
	}
}

func TestALinkOfTheFirstReleaseKeepsItsNewBalls(t *testing.T) {
	game := lines.NewGame(7)
	advice, _ := advise(t.Context(), game.Position, defaultBot)
	s := newTable(advise)
	s.workspace.Navigate(link.State{Position: game.Position, Playing: true, Seed: game.Seed, Move: solver.Move(advice.Move), Step: 2}.Fragment())
	contains(t, s.says(), "3 new balls appear")
}

func TestPaintingContinuesAGameOnlyAtItsLastTurn(t *testing.T) {
	s := newGame()
	s.playByHand()
	s.workspace.SetTail(0, 500)
	s.playByHand()
	if number, of := Of(s.view()).Number(); number != 3 || of != 3 || s.view().Position.Tail[0] != 500 || s.host.Said != "" {
		t.Fatalf("it is turn %d of %d, and the page said %q", number, of, s.host.Said)
	}
	s.GoToTurn(0)
	s.workspace.Mirror()
	contains(t, s.host.Said, "has ended")
	s.workspace.Undo()
	if _, of := Of(s.view()).Number(); of != 3 {
		t.Errorf("Undo brought back %d turns", of)
	}
}

func TestAMoveAtAnEarlierTurnSaysWhatItReplaced(t *testing.T) {
	s := newGame()
	s.playByHand()
	s.GoToTurn(0)
	s.playByHand()
	contains(t, s.host.Said, "replaced the later turns")
}

func TestAMissingMoveIsPlacedAndShared(t *testing.T) {
	var log strings.Builder
	game := lines.NewGame(7)
	for turn := range 4 {
		advice, _ := advise(t.Context(), game.Position, defaultBot)
		move := solver.Move(advice.Move)
		next, _ := game.Play(move)
		if turn == 2 {
			move = nil
		}
		_ = gamelog.Write(&log, game.Position, move)
		game = next
	}
	s := newTable(advise)
	s.workspace.Paste(log.String())
	s.GoToTurn(2)
	for _, s := range []table{s, s.shared()} {
		contains(t, s.says(), "at line 36: The move is missing")
		if number, of := Of(s.view()).Number(); number != 3 || of != 4 {
			t.Errorf("it is turn %d of %d", number, of)
		}
	}
}

func TestABotThatFailsStopsTheWatching(t *testing.T) {
	s := newTable(func(context.Context, solver.Position, Player) (*Advice, error) { return nil, errors.New("404") })
	s.NewGame(7)
	s.ToggleWatch(0)
	contains(t, s.says(), "could not be loaded")
	if s.Watching() {
		t.Error("it is still watching")
	}
}
