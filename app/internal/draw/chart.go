package draw

import (
	"math"
	"slices"
)

// GraveLoss is the least loss that fills a bar, so that trifles look small.
const GraveLoss = 100

// Chart draws scores over the turns of a game, with a line at the turn shown,
// at each turn that starts a game, and at each that has a fault. What each move
// lost, in thousandths, is a bar.
func Chart(scores, losses []int, shown int, starts, faults []int) string {
	const width, height, headroom = 300, 72, 4
	top := max(slices.Max(scores), 1)
	x := func(turn int) int { return turn * width / max(len(scores)-1, 1) }

	// A point for each pixel, however long the game.
	curve := path(nil).move(0, height)
	for pixel := 0; pixel <= width; pixel++ {
		score := scores[pixel*(len(scores)-1)/width]
		curve = curve.by('L', pixel).by(' ', height-score*(height-headroom)/top)
	}
	uprights := func(turns ...int) (lines path) {
		for i, turn := range turns {
			if i == 0 || x(turn) != x(turns[i-1]) {
				lines = lines.move(x(turn), 0).by('v', height)
			}
		}
		return lines
	}
	worst := GraveLoss
	var tallest [width + 1]int
	for turn, loss := range losses {
		worst, tallest[x(turn)] = max(worst, loss), max(tallest[x(turn)], loss)
	}
	var bars path
	for pixel, loss := range tallest {
		if loss > 0 {
			bars = bars.move(pixel, height).by('v', -loss*(height-headroom)/worst)
		}
	}

	var c canvas
	c.open(width, height, `aria-hidden="true"`)
	c.printf(`<path class="accent" d="%sV%d" fill="%s" fill-opacity=".18" stroke="%[3]s" stroke-width="1.5"/>`, curve, height+2, accent)
	c.printf(`<path class="ink" d="%s" stroke="%s" stroke-dasharray="1 4"/>`, uprights(starts...), ink)
	c.printf(`<path d="%s" stroke="%s" stroke-width="3"/>`, uprights(faults...), alarm)
	c.printf(`<path class="ink" d="%s" stroke="%s" stroke-width="2"/>`, uprights(shown), ink)
	c.printf(`<path class="losses" d="%s" stroke="%s" stroke-width="2"/>`, bars, amber)
	return c.close()
}

// TurnAt returns the turn that a click at a share of the Chart's width means:
// the nearest, or that of the tallest bar close by, as bars are thin.
func TurnAt(share float64, turns int, losses []int) int {
	const reach = 0.012
	at := func(share float64) int { return min(max(int(math.Round(share*float64(turns-1))), 0), turns-1) }
	best := at(share)
	for turn := at(share - reach); turn <= min(at(share+reach), len(losses)-1); turn++ {
		if losses[turn] > losses[best] {
			best = turn
		}
	}
	return best
}
