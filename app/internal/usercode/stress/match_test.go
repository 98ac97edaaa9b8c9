package stress

import (
	"context"
	"strings"
	"testing"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/bot"
	"boardlab/solver/lines/gamelog"
	"boardlab/solver/puzzles"
)

// playOurs plays the match with our bot, which prints nonsense at one call.
func playOurs(t *testing.T, slip int) (result protocol.Report, lastInput string) {
	calls := 0
	result.State = protocol.Passed
	play(t.Context(), func(ctx context.Context, _ int, input string) (string, error) {
		if calls++; calls == slip {
			lastInput = input
			return "0 0 0 0", nil
		}
		player := bot.Player{Style: "score", Effort: "instant"}
		return solver.Move(player.Choose(ctx, puzzles.Read(input, lines.Puzzle{}).Position).Move).String(), nil
	}, func(protocol.Report) {}, &result)
	return result, lastInput
}

func TestAGoodBotPassesWithALog(t *testing.T) {
	result, _ := playOurs(t, 0)
	records, err := gamelog.Read(result.Log)
	if result.State != protocol.Passed || len(result.Warnings) > 0 || err != nil || len(records) < lines.JudgeGames*lines.JudgeMoves {
		t.Errorf("%s with the warnings %v, and a log of %d records: %v", result.State, result.Warnings, len(records), err)
	}
}

func TestAnIllegalMoveInTheMatchIsTheFailingTest(t *testing.T) {
	result, input := playOurs(t, lines.JudgeMoves+3)
	if result.State != protocol.Failed || result.Test != input || result.Output != "0 0 0 0" || !strings.Contains(result.Headline.English, "move 3 of game 2") {
		t.Errorf("got %+v, want a failure on %q", result, input)
	}
}
