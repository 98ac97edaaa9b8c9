package judge

import (
	"slices"

	"boardlab/solver"
)

const (
	suiteLimit = 20
	suiteLeast = 10  // tests beyond those needed guard against unknown mistakes
	poolSize   = 100 // sharp tests to choose from
	poolSeed   = 1
)

// Suite returns at most 20 small tests that together catch every known
// mistake, and tell each from the others. The most telling come first.
// Mistakes that are only readings are left out, and so are those of a puzzle
// with many right answers, whose suite is just small traps.
func Suite(puzzle solver.Puzzle) []solver.Position {
	var tests []solver.Position
	for _, chosen := range suiteOf(puzzle.Lab()) {
		tests = append(tests, chosen.test)
	}
	return tests
}

// catchable returns the mistakes that a fair test can expose.
func catchable(lab solver.Lab) []solver.Mistake {
	return slices.DeleteFunc(slices.Clone(lab.Mistakes), func(m solver.Mistake) bool { return m.Reading || m.Solve == nil })
}

// A probe is a test with its answers: the right one, then each mistake's.
type probe struct {
	test    solver.Position
	answers []solver.Answer
}

func newProbe(test solver.Position, mistakes []solver.Mistake) probe {
	answers := append(make([]solver.Answer, 0, 1+len(mistakes)), solve(test))
	for _, mistake := range mistakes {
		answers = append(answers, mistake.Solve(test))
	}
	return probe{test, answers}
}

// A pair is two indices into a probe's answers.
type pair [2]int

func allPairs(n int) (pairs []pair) {
	for second := range n {
		for first := range second {
			pairs = append(pairs, pair{first, second})
		}
	}
	return pairs
}

func (p probe) splits(two pair) bool { return !slices.Equal(p.answers[two[0]], p.answers[two[1]]) }

// mostTelling returns the index of the first probe that splits the most pairs,
// or -1 if none splits any. Catching a mistake counts for more than telling it
// from another.
func mostTelling(probes []probe, pairs []pair) int {
	const catchWorth = 8
	best, most := -1, 0
	for i, p := range probes {
		worth := 0
		for _, two := range pairs {
			switch {
			case !p.splits(two):
			case two[0] == 0:
				worth += catchWorth
			default:
				worth++
			}
		}
		if worth > most {
			best, most = i, worth
		}
	}
	return best
}

// suiteOf splits every pair twice over: a real solution is seldom exactly the
// catalogue's variant, and may slip through one test.
func suiteOf(lab solver.Lab) (suite []probe) {
	mistakes := catchable(lab)
	pool := poolOf(lab, mistakes)
	for range 2 {
		pairs := allPairs(1 + len(mistakes))
		for i := mostTelling(pool, pairs); i >= 0 && len(suite) < suiteLimit; i = mostTelling(pool, pairs) {
			pairs = slices.DeleteFunc(pairs, pool[i].splits)
			suite = append(suite, pool[i])
			pool = slices.Delete(pool, i, i+1)
		}
	}
	return append(suite, pool[:max(0, suiteLeast-len(suite))]...)
}

func poolOf(lab solver.Lab, mistakes []solver.Mistake) (pool []probe) {
	random := newRandom(poolSeed, 0)
	for range poolSize {
		test := lab.Sharp(random)
		if !slices.ContainsFunc(pool, func(p probe) bool { return p.test.Equal(test) }) {
			pool = append(pool, newProbe(test, mistakes))
		}
	}
	return pool
}
