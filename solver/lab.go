package solver

import (
	"iter"
	"math/rand/v2"

	"boardlab/solver/words"
)

// A Lab is what a puzzle offers for testing other people's solutions.
type Lab struct {
	Examples []Example // the first opens the page
	Profiles []Profile // the first is the default
	Mistakes []Mistake
	Limits   []Limit

	// Sharp returns a test that is small enough to follow by eye, has no
	// Problems, and is likely to expose a mistake. A suite starts with such tests.
	Sharp func(random *rand.Rand) Position

	// Smaller yields positions a little simpler than p, the boldest cut first.
	// They need not be valid: the shrinker skips those that are not. No chain
	// of them is endless.
	Smaller func(p Position) iter.Seq[Position]

	// Probe is the test on which package trace learns how a program keeps its
	// board, or zero where there is no cascade. It has every colour, and two
	// rounds in which cells fall; with Moves, after the first move.
	Probe Position

	// Moves lists the moves that a solution tries. It is nil where the cascade
	// needs no move.
	Moves func(p Position) []Move
}

// An Example is a position worth looking at.
type Example struct {
	Title    *words.Phrase
	Position Position
}

// A Profile is one kind of generated test.
type Profile struct {
	Name  string
	Title *words.Phrase // the name in a list for people
	About *words.Phrase

	// Weight is the profile's share of a default stress run. It is small where
	// tests are slow to make, and 0 where their answers rest on a reading.
	Weight int

	// Extreme is set where every suite ends with one such test. Small tests
	// miss the bugs that only the quiet, smallest, largest and longest show.
	Extreme bool

	// Generate returns a valid test that depends on random alone.
	Generate func(random *rand.Rand) Position
}

// A Limit is a bound that the statement puts on some numbers of a test.
type Limit struct {
	Name   string // as in the statement, such as "N"
	Range  Range
	Values func(p Position) []int
}

// A Mistake is a variant of the rules that people really implement.
type Mistake struct {
	ID string

	// If completes "this is what you would get if …".
	If *words.Phrase

	// Reading is set where the variant is just another reading of a point that
	// the statement leaves open.
	Reading bool

	// Solve returns what a solution with this mistake prints. It is nil unless
	// the puzzle is Exact. Like the functions below, it takes no position with
	// an Error.
	Solve func(p Position) Answer

	// Gives reports whether a solution with this mistake may print an answer of
	// the format's length. It is quick to say no.
	Gives func(p Position, given Answer) bool

	// Depart traces a wrong answer that the mistake Gives to its first cause.
	Depart func(p Position, given, best Answer) Departure
}

// A Departure is the first point at which a mistake leaves the truth.
type Departure struct {
	Message words.Message
	Move    Move
	Step    int    // of the replay of Move
	Cells   []Cell // where the two differ in that step, if anywhere
}
