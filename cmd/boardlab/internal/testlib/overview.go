package testlib

import (
	"fmt"
	"slices"
	"strings"

	"boardlab/solver"
)

// Overview says which ends of each limit a valid test reaches. Polygon adds
// these up, and warns of a limit that no test reaches.
func Overview(test solver.Position) string {
	grades := GradeLimits(test.Puzzle, []solver.Position{test})
	slices.SortFunc(grades, func(a, b LimitCoverage) int { return strings.Compare(a.Limit.Name, b.Limit.Name) })
	var hits, bounds, variables string
	for _, grade := range grades {
		name, limits := grade.Limit.Name, grade.Limit.Range
		hits += fmt.Sprintf("%q:", name)
		if grade.MinHit {
			hits += " min-value-hit"
		}
		if grade.MaxHit {
			hits += " max-value-hit"
		}
		hits += "\n"
		bounds += fmt.Sprintf("constant-bounds %q: %d %d\n", name, limits.Min, limits.Max)
		variables += fmt.Sprintf("variable %q\n", name)
	}
	return hits + bounds + variables
}

// Markup is a valid test with its test cases marked. Ours have one case each,
// and no character that needs an escape, so only the header is added.
func Markup(test solver.Position) string { return "MU\xf3\x01" + test.Text() }
