package tetromino

import "boardlab/solver"

// Lab returns the examples, generators and known mistakes of the puzzle.
func (Puzzle) Lab() solver.Lab { return solver.Lab{Examples: examples()} }
