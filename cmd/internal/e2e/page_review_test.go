package e2e

import (
	"fmt"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/bot"
	"boardlab/solver/lines/gamelog"
)

// hastyLog returns a log of a bot that does not search and cares little for room, and its records.
func hastyLog(tb testing.TB, turns int) (string, []gamelog.Record) {
	var log strings.Builder
	game := lines.NewGame(3)
	for range turns {
		move := solver.Move(bot.Player{Effort: bot.Instant}.Choose(tb.Context(), game.Position).Move)
		_ = gamelog.Write(&log, game.Position, move)
		if game, _ = game.Play(move); !lines.CanMove(game.Position.Grid) {
			game = lines.NewGame(game.Seed)
		}
	}
	records, err := gamelog.Read(log.String())
	if err != nil {
		tb.Fatal(err)
	}
	return log.String(), records
}

func TestReviewALog(t *testing.T) {
	t.Parallel()
	log, records := hastyLog(t, 30)
	var worst bot.Rating
	var turn int
	for i, record := range records {
		if rating, _ := (bot.Player{Style: bot.Survive}).Rate(t.Context(), record.Position, record.Move); rating.Loss > worst.Loss {
			worst, turn = rating, i
		}
	}

	tab := openWith(t, log)
	tab.click("#review")
	tab.waitText("#review-status", "Moves rated: 30 of 30")
	tab.reload()
	tab.waitText("#review-status", "Moves rated: 30 of 30")
	tab.waitFor(`#score-chart .losses:not([d=""])`)
	tab.click("#worst-moves button")
	tab.waitText("#turn-label", fmt.Sprintf("Turn %d of 30", turn+1))
	tab.waitContains("#worst-moves button", fmt.Sprintf("−%.1f%%", float64(worst.Loss)/10))
	tab.waitContains(".figure:has(#board) .heading", "Better: "+worst.Better.String())
	tab.waitContains(".figure:has(#my-board) .heading", "Played: "+records[turn].Move.String())

	tab.click("#turn-previous")
	chart := tab.reach("#score-chart")
	tab.clickAt(point{chart.X + (chart.Width-1)*float64(turn)/29, chart.middle().y})
	tab.waitText("#turn-label", fmt.Sprintf("Turn %d of 30", turn+1))

	tab.click("#make-move")
	tab.waitText("#turn-label", fmt.Sprintf("Turn %d of %[1]d", turn+2))
	tab.click("#turn-previous")
	tab.waitContains(".heading", worst.Better.String())
}

// BenchmarkReview reports how long the page takes to review a log of 220 turns,
// which is to be under 10 s.
func BenchmarkReview(b *testing.B) {
	log, _ := hastyLog(b, 220)
	for b.Loop() {
		b.StopTimer()
		tab := openWith(b, log)
		tab.waitAnyAnswer()
		b.StartTimer()
		tab.click("#review")
		tab.waitText("#review-status", "Moves rated: 220 of 220")
	}
}
