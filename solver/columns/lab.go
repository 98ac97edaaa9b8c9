package columns

import "boardlab/solver"

// Lab returns the examples, generators and known mistakes of Columns.
func (Puzzle) Lab() solver.Lab {
	return solver.Lab{Examples: examples(), Profiles: profiles(), Mistakes: mistakes(), Sharp: sharp, Smaller: smaller}
}
