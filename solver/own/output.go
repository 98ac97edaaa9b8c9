package own

import (
	"math"
	"strconv"
	"strings"
	"time"

	"boardlab/solver"
	"boardlab/solver/internal/paste"
	"boardlab/solver/words"
)

// Judge has the limits of every program of a user's own problem.
var Judge = solver.Judge{Time: 2 * time.Second, Memory: 1 << 30}

// Compare says where an output first differs from an answer, word by word. It
// returns the zero Message if they agree.
func Compare(output, answer string) words.Message {
	got, want := strings.Fields(output), strings.Fields(answer)
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] && !nearlyEqual(got[i], want[i]) {
			return wordDiffers.With(i+1, paste.Excerpt(got[i]), paste.Excerpt(want[i]))
		}
	}
	if len(got) != len(want) {
		return lengthDiffers.With(len(got), len(want))
	}
	return words.Message{}
}

// nearlyEqual allows real numbers the error that most judges do.
func nearlyEqual(got, want string) bool {
	const tolerance = 1e-6
	x, xErr := strconv.ParseFloat(got, 64)
	y, yErr := strconv.ParseFloat(want, 64)
	isReal := strings.Contains(strings.Trim(want, "."), ".") || strings.Contains(strings.Trim(got, "."), ".")
	return isReal && xErr == nil && yErr == nil && math.Abs(x-y) <= tolerance*max(1, math.Abs(y))
}

// OutputGrids reads outputs that are grids, with the same symbols for all. One
// that is no grid of at least 2×2 cells gives the zero Grid.
func OutputGrids(outputs ...string) (grids []solver.Grid, labels solver.Labels) {
	symbolOf := map[string]byte{}
	for _, output := range outputs {
		grids = append(grids, solver.Grid{})
		lines := wordsOf(output)
		var symbols []byte
		for _, line := range lines {
			if len(line) == 1 {
				line = strings.Split(line[0], "")
			}
			if len(line) != width(lines[0]) || min(len(line), len(lines)) < 2 || max(len(line), len(lines)) > solver.MaxSide {
				symbols = nil
				break
			}
			for _, label := range line {
				if symbolOf[label] == 0 {
					labels = append(labels, label)
					symbolOf[label] = byte(len(labels))
				}
				symbols = append(symbols, symbolOf[label])
			}
		}
		if symbols != nil && len(labels) <= mostSymbols {
			grids[len(grids)-1] = solver.NewGrid(width(lines[0]), string(symbols))
		}
	}
	return grids, labels
}
