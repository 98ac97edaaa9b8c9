package stress

import (
	"context"
	"strings"
	"testing"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/lines"
	"boardlab/solver/lines/bot"
	"boardlab/solver/lines/gamelog"
)

// playLines tests a bot that moves well in the match, or not, and prints nonsense at one call of it.
func playLines(t *testing.T, good bool, slip int) (result protocol.Report, slipped string) {
	s := &stand{puzzle: "lines"}
	s.program = func(run test) reply {
		p, call := solver.ParsePosition(lines.Puzzle{}, run.Input), len(s.tests)-judge.DefaultCount
		if slip > 0 && call == slip {
			slipped = run.Input
			return reply{Stdout: "0 0 0 0"}
		}
		if good && call > 0 {
			return reply{Stdout: solver.Move(bot.Player{Style: "score", Effort: "instant"}.Choose(context.Background(), p).Move).String()}
		}
		return reply{Stdout: anyMove(p).String()}
	}
	return s.do(t.Context(), ""), slipped
}

// anyMove takes a ball one step.
func anyMove(p solver.Position) solver.Move {
	for i := range 81 * 4 {
		x, y := i/4%9+1, i/36+1
		move := solver.Move{x, y, x + []int{1, -1, 0, 0}[i%4], y + []int{0, 0, 1, -1}[i%4]}
		if legal, _ := p.Puzzle.Review(p, solver.Answer(move), nil); legal {
			return move
		}
	}
	return nil
}

func TestAGoodBotPassesWithALog(t *testing.T) {
	result, _ := playLines(t, true, 0)
	records, err := gamelog.Read(result.Log)
	if result.State != protocol.Passed || err != nil || len(records) < lines.JudgeGames*lines.JudgeMoves {
		t.Errorf("%s, and a log of %d records: %v", textOf(result), len(records), err)
	}
}

func TestALegalBotUnder100PointsFailsWithItsLog(t *testing.T) {
	result, _ := playLines(t, false, 0)
	if failsSaying(t, result, "needs 100"); result.Log == "" {
		t.Error("there is no log")
	}
}

func TestAnIllegalMoveInTheMatchIsTheFailingTest(t *testing.T) {
	result, input := playLines(t, true, lines.JudgeMoves+3)
	if result.State != protocol.Failed || result.Test != input || result.Output != "0 0 0 0" || !strings.Contains(result.Headline.English, "move 3 of game 2") {
		t.Errorf("got %+v, want a failure on %q", result, input)
	}
}
