package protocol

import "boardlab/solver/own"

// Own is what an order for a user's own problem has besides the solution.
type Own struct {
	Problem own.Problem
	Helpers map[own.Role]Source // the other programs that have any text
	Headers map[string]string   // files for C and C++ to include, by name

	// Answer asks only for the reference's output on the order's test.
	Answer bool

	// Skip and Illegal are those of search.Options.
	Skip    int
	Illegal []string
}

// A Trial is a test of a user's own problem, with what its programs printed.
type Trial struct {
	Title                 Text
	Input, Output, Answer string
}

// OwnReport is what a report on a user's own problem adds.
type OwnReport struct {
	Layout string // that reads its tests, if they are grids
	Answer string // of the reference
	Number int    // of the test
	Other  Trial  // the test before shrinking, or a smaller one that proves nothing
}
