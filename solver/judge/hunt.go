package judge

import (
	"slices"

	"boardlab/solver"
)

// A Hunt finds the bug of a solution that its author runs by hand. It offers
// the Suite, one test at a time. After a failure it offers only tests that
// tell the remaining suspects apart, and ends when there is none.
type Hunt struct {
	suspects []solver.Mistake
	pending  []solver.Position
	done     int
	failed   bool
}

// NewHunt starts a hunt.
func NewHunt(puzzle solver.Puzzle) *Hunt {
	suspects := slices.DeleteFunc(slices.Clone(puzzle.Lab().Mistakes), func(m solver.Mistake) bool { return m.Reading })
	return &Hunt{suspects: suspects, pending: Suite(puzzle)}
}

// Test returns the test to answer next, or false if the hunt is over.
func (h *Hunt) Test() (solver.Position, bool) {
	if len(h.pending) == 0 {
		return solver.Position{}, false
	}
	return h.pending[0], true
}

// Submit judges the output for the current test, records it and moves on. An
// unreadable output fits no mistake, and so ends the hunt: use Check first to
// let the user mend a slip. Once the hunt is over, the verdict is Fail.
func (h *Hunt) Submit(output string) Verdict {
	test, ok := h.Test()
	if !ok {
		return Verdict{Status: Fail, Reason: huntOver.With()}
	}
	verdict := Check(test, output, nil)
	h.pending, h.done = h.pending[1:], h.done+1
	h.suspects = fitting(h.suspects, test, verdict.Given)
	if h.failed = h.failed || verdict.Status != OK; h.failed {
		h.narrow()
	}
	return verdict
}

// narrow keeps the pending tests that may yet clear one of several suspects.
func (h *Hunt) narrow() {
	h.pending = slices.DeleteFunc(h.pending, func(test solver.Position) bool {
		if len(h.suspects) < 2 {
			return true
		}
		solve := h.suspects[0].Solve
		return solve != nil && len(fitting(h.suspects, test, solve(test))) == len(h.suspects)
	})
}

// Suspects returns the known mistakes that fit every answer so far, right
// answers included. Before a failure they are merely not yet ruled out.
func (h *Hunt) Suspects() []solver.Mistake { return slices.Clone(h.suspects) }

// Progress returns how many tests are answered, and how many there are at
// most. The total never grows.
func (h *Hunt) Progress() (done, total int) { return h.done, h.done + len(h.pending) }

// fitting returns those of the mistakes that may give an answer, which is nil
// if it was unreadable.
func fitting(mistakes []solver.Mistake, test solver.Position, given solver.Answer) (fit []solver.Mistake) {
	for _, mistake := range mistakes {
		if given != nil && mistake.Gives(test, given) {
			fit = append(fit, mistake)
		}
	}
	return fit
}
