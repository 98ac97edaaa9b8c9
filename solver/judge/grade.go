package judge

import (
	"slices"

	"boardlab/solver"
)

// A Coverage is what a set of tests does about one known mistake.
type Coverage struct {
	Mistake  solver.Mistake
	CaughtBy int             // the index of the first test that catches it, or -1 if it survives
	Catcher  solver.Position // if it survives, a small test that catches it
}

// Survives reports whether the mistake passes every test.
func (c Coverage) Survives() bool { return c.CaughtBy < 0 }

// Grade tries every known mistake on the tests. It leaves out the mistakes
// that Suite does, so for a puzzle with many right answers it returns nothing.
// A test with an Error catches nothing.
func Grade(puzzle solver.Puzzle, tests []solver.Position) (grades []Coverage) {
	lab := puzzle.Lab()
	for _, mistake := range catchable(lab) {
		grades = append(grades, Coverage{Mistake: mistake, CaughtBy: -1})
	}
	for i, test := range tests {
		if !slices.ContainsFunc(grades, Coverage.Survives) {
			return grades
		}
		if solver.Worst(test.Problems()) == solver.Error {
			continue
		}
		best := solve(test)
		for j, grade := range grades {
			if grade.Survives() && !grade.Mistake.Gives(test, best) {
				grades[j].CaughtBy = i
			}
		}
	}
	suite := Suite(puzzle)
	for j, grade := range grades {
		if grade.Survives() {
			grades[j].Catcher = smallestCatcher(lab, suite, grade.Mistake)
		}
	}
	return grades
}

func smallestCatcher(lab solver.Lab, suite []solver.Position, mistake solver.Mistake) solver.Position {
	catches := func(test solver.Position) bool { return !mistake.Gives(test, solve(test)) }
	return shrink(lab, suite[slices.IndexFunc(suite, catches)], func(tests []solver.Position) int {
		return slices.IndexFunc(tests, catches)
	})
}
