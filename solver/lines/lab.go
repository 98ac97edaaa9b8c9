package lines

import "boardlab/solver"

// Lab returns the examples, generators and known mistakes of Color Lines.
func (Puzzle) Lab() solver.Lab { return solver.Lab{Examples: examples()} }
