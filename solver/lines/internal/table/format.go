package main

import (
	"math"
	"slices"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"boardlab/solver/lines"
	"boardlab/solver/lines/bot"
)

const header = `| Style | Effort | Long games | Mean, cut at 100,000 | Median | Above 554, % | At the ceiling, % | Moves | Matches | Passed | Mean total | Median total |
|---|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|
`

// leagueRecord is the score that won the 2018 league.
const leagueRecord = 554

// format returns one line of the table.
func format(player bot.Player, games, matches []lines.Result) string {
	var scores, above, atCeiling, moves, totals sample
	for _, game := range games {
		scores = append(scores, float64(min(game.Score, lines.Ceiling)))
		above = append(above, percent(game.Score > leagueRecord))
		atCeiling = append(atCeiling, percent(game.Score >= lines.Ceiling))
		moves = append(moves, float64(game.Moves))
	}
	passed := 0
	for _, match := range matches {
		totals = append(totals, float64(min(match.Score, lines.Ceiling)))
		if match.Score >= lines.PassScore {
			passed++
		}
	}
	return sprintf("| `%s` | `%s` | %d | %v | %.0f | %v | %v | %v | %d | %d | %v | %.0f |", player.Style, player.Effort,
		len(games), scores, scores.median(), above, atCeiling, moves, len(matches), passed, totals, totals.median())
}

func percent(happened bool) float64 {
	if happened {
		return 100
	}
	return 0
}

// sprintf groups digits in threes.
func sprintf(layout string, values ...any) string {
	return message.NewPrinter(language.English).Sprintf(layout, values...)
}

// A sample is two or more measurements.
type sample []float64

// String gives the mean and its standard error.
func (s sample) String() string {
	n, mean, squares := float64(len(s)), 0.0, 0.0
	for _, x := range s {
		mean += x / n
	}
	for _, x := range s {
		squares += (x - mean) * (x - mean)
	}
	return sprintf("%.0f ± %.0f", mean, math.Ceil(math.Sqrt(squares/(n-1)/n)))
}

func (s sample) median() float64 {
	sorted := slices.Sorted(slices.Values(s))
	return (sorted[(len(s)-1)/2] + sorted[len(s)/2]) / 2
}
