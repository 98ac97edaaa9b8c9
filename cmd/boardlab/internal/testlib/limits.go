package testlib

import (
	"slices"

	"boardlab/solver"
)

// A LimitCoverage says which ends of a limit some tests reach.
type LimitCoverage struct {
	Limit          solver.Limit
	MinHit, MaxHit bool
}

// GradeLimits tries each of the statement's limits on the tests.
func GradeLimits(puzzle solver.Puzzle, tests []solver.Position) (grades []LimitCoverage) {
	for _, limit := range puzzle.Lab().Limits {
		hit := func(end int) bool {
			return slices.ContainsFunc(tests, func(p solver.Position) bool { return slices.Contains(limit.Values(p), end) })
		}
		grades = append(grades, LimitCoverage{limit, hit(limit.Range.Min), hit(limit.Range.Max)})
	}
	return grades
}
