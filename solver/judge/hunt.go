package judge

import (
	"slices"

	"boardlab/solver"
)

// A Hunt finds the bug of a solution that its author runs by hand. It offers
// the Suite, one test at a time. After a failure it goes on for as long as a
// known mistake fits every answer, since any test may rule that mistake out.
type Hunt struct {
	suspects []solver.Mistake
	pending  []solver.Position
	done     int
	failed   bool
}

// NewHuntOn starts a hunt on some tests: the Suite, or that of an earlier release.
func NewHuntOn(puzzle solver.Puzzle, tests []solver.Position) *Hunt {
	suspects := slices.DeleteFunc(slices.Clone(puzzle.Lab().Mistakes), func(m solver.Mistake) bool { return m.Reading })
	return &Hunt{suspects: suspects, pending: tests}
}

// Test returns the test to answer next, or false if the hunt is over.
func (h *Hunt) Test() (solver.Position, bool) {
	if len(h.pending) == 0 {
		return solver.Position{}, false
	}
	return h.pending[0], true
}

// Submit judges a pasted output for the current test, records it and moves on. The
// verdict's diagnoses are only those that fit the earlier answers too.
//
// An unreadable output fits no mistake, and so ends the hunt: use Review first
// to let the user mend a slip. Once the hunt is over, the verdict is Fail.
func (h *Hunt) Submit(output string) Verdict {
	test, ok := h.Test()
	if !ok {
		return Verdict{Status: Fail, Reason: huntOver.With()}
	}
	verdict := Check(test, Tidy(output), nil)
	h.pending, h.done = h.pending[1:], h.done+1
	h.suspects = fitting(h.suspects, test, verdict.Given)
	verdict.Diagnoses = slices.DeleteFunc(verdict.Diagnoses, func(d Diagnosis) bool {
		return !slices.ContainsFunc(h.suspects, func(m solver.Mistake) bool { return m.ID == d.Mistake.ID })
	})
	h.failed = h.failed || verdict.Status != OK
	if h.failed {
		h.narrow()
	}
	return verdict
}

// narrow ends the hunt if no suspect is left. Otherwise it moves a test that
// tells the suspects apart to the front.
func (h *Hunt) narrow() {
	if len(h.suspects) == 0 {
		h.pending = nil
		return
	}
	solve := h.suspects[0].Solve
	i := slices.IndexFunc(h.pending, func(test solver.Position) bool {
		return solve != nil && len(fitting(h.suspects, test, solve(test))) < len(h.suspects)
	})
	if i > 0 {
		h.pending = slices.Concat(h.pending[i:i+1], h.pending[:i], h.pending[i+1:])
	}
}

// Suspects returns the known mistakes that fit every answer so far, right
// answers included. Until the hunt is over, they are merely not yet ruled out.
func (h *Hunt) Suspects() []solver.Mistake { return slices.Clone(h.suspects) }

// Progress returns how many tests are answered, and how many there are at
// most. The total never grows.
func (h *Hunt) Progress() (done, total int) { return h.done, h.done + len(h.pending) }

func fitting(mistakes []solver.Mistake, test solver.Position, given solver.Answer) []solver.Mistake {
	return slices.DeleteFunc(slices.Clone(mistakes), func(m solver.Mistake) bool { return !fits(m, test, given) })
}

// fits reports whether a mistake may give an answer, which is nil if the
// solution gave no readable one.
func fits(mistake solver.Mistake, test solver.Position, given solver.Answer) bool {
	return given != nil && mistake.Gives(test, given)
}
