package arena

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"boardlab/solver/lines"
	"boardlab/solver/words"
)

// A Report is the results of a run, and its JSON.
type Report struct {
	Games   []Game  `json:"games"`
	Matches []Match `json:"matches,omitempty"`

	// These four are of the matches' scores if there are any, else of the games',
	// each cut at the ceiling.
	Mean          float64 `json:"mean"`
	StandardError float64 `json:"standardError"`
	Median        float64 `json:"median"`
	PassRate      float64 `json:"passRate"`

	MeanMoves float64   `json:"meanMoves"`
	MoveTimes MoveTimes `json:"moveMilliseconds"`
	SlowMoves int       `json:"slowMoves"` // that took longer than judgeTime

	Versus *Versus `json:"versus,omitempty"`

	scores []int // of each round
	passes int   // rounds with enough points and no fault
	times  []time.Duration
}

// A Game is one game's result. Its Score has no points carried over.
type Game struct {
	Seed   uint64    `json:"seed"`
	Score  int       `json:"score"`
	Moves  int       `json:"moves"`
	End    lines.End `json:"end"`
	Reason string    `json:"reason,omitempty"` // where the player lost it by a fault
	Link   string    `json:"link,omitempty"`

	Forfeit *lines.Result `json:"-"` // what Reason and Link are made from
}

// A Match is the total of a judge's match.
type Match struct {
	Seed   uint64 `json:"seed"`
	Score  int    `json:"score"`
	Passed bool   `json:"passed"`
}

// MoveTimes are in milliseconds on the clock, with the start of a process.
type MoveTimes struct {
	Mean   float64 `json:"mean"`
	Median float64 `json:"median"`
	P99    float64 `json:"p99"`
	Max    float64 `json:"max"`
}

// Add notes the next round.
func (r *Report) Add(round Round) {
	total, faultless := 0, true
	for _, game := range round.Games {
		r.Games = append(r.Games, Game{Seed: game.Seed, Score: game.Score - total, Moves: game.Moves, End: game.End})
		if total = game.Score; game.Err != nil {
			r.Games[len(r.Games)-1].Forfeit = &game
			faultless = false
		}
	}
	// To the judge each move is a test, so one fault fails the match whatever its score.
	passed := faultless && !round.TooSlow && total >= lines.PassScore
	if passed {
		r.passes++
	}
	if len(round.Games) > 1 {
		r.Matches = append(r.Matches, Match{round.Games[0].Seed, total, passed})
	}
	r.scores, r.times = append(r.scores, round.score()), append(r.times, round.Times...)
	if round.Rival != nil {
		r.Versus = cmp.Or(r.Versus, new(Versus))
		r.Versus.add(round)
	}
}

// Rounds returns how many have been added.
func (r *Report) Rounds() int { return len(r.scores) }

// Finish works out the statistics, once there is at least one round.
func (r *Report) Finish() {
	slices.Sort(r.scores)
	r.Mean, r.StandardError, r.Median = mean(r.scores), standardError(r.scores), median(r.scores)
	r.PassRate = float64(r.passes) / float64(len(r.scores))

	moves := make([]int, len(r.Games))
	for i, game := range r.Games {
		moves[i] = game.Moves
	}
	r.MeanMoves = mean(moves)

	slices.Sort(r.times)
	inTime, _ := slices.BinarySearch(r.times, judgeTime+1)
	r.SlowMoves = len(r.times) - inTime
	ms := func(nanoseconds float64) float64 { return math.Round(nanoseconds/1e3) / 1e3 }
	r.MoveTimes = MoveTimes{ms(mean(r.times)), ms(median(r.times)), ms(percentile(r.times, 99)), ms(percentile(r.times, 100))}

	if r.Versus != nil {
		r.Versus.finish()
	}
}

func tenths(x float64) string { return fmt.Sprintf("%.1f", x) }

// Summary words a finished report, a line for each message.
func (r *Report) Summary() []words.Message {
	first, last := r.Games[0].Seed, r.Games[len(r.Games)-1].Seed
	played := gamesPlayed.With(len(r.Games), first, last)
	if r.Matches != nil {
		played = matchesPlayed.With(len(r.Matches), lines.JudgeGames, first, last)
	}
	times := r.MoveTimes
	summary := []words.Message{
		played,
		meanScore.With(tenths(r.Mean), tenths(r.StandardError)),
		medianScore.With(tenths(r.Median), r.scores[0], r.scores[len(r.scores)-1]),
		passRate.With(tenths(100*r.PassRate), r.passes, len(r.scores), lines.PassScore),
		meanMoves.With(tenths(r.MeanMoves)),
		endings.With(r.endings()),
		moveTimes.With(tenths(times.Mean), tenths(times.Median), tenths(times.P99), tenths(times.Max)),
	}
	if r.SlowMoves > 0 {
		summary = append(summary, slowMoves.With(r.SlowMoves, len(r.times)))
	}
	return summary
}

// endings counts each way in which a game ended, in order of appearance.
func (r *Report) endings() (counted []words.Message) {
	var ends []lines.End
	counts := map[lines.End]int{}
	for _, game := range r.Games {
		if counts[game.End]++; counts[game.End] == 1 {
			ends = append(ends, game.End)
		}
	}
	for _, end := range ends {
		counted = append(counted, ending.With(string(end), counts[end]))
	}
	return counted
}
