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

	// Smaller yields positions a little simpler than p, the boldest cut first.
	// They need not be valid: the shrinker skips those that are not.
	Smaller func(p Position) iter.Seq[Position]
}

// An Example is a position worth looking at.
type Example struct {
	Title    *words.Phrase
	Position Position
}

// A Profile is one kind of generated test.
type Profile struct {
	Name  string
	About *words.Phrase

	// Generate returns a valid test that depends on random alone.
	Generate func(random *rand.Rand) Position
}

// A Mistake is a variant of the rules that people really implement.
type Mistake struct {
	ID string

	// If completes "this is what you would get if …".
	If *words.Phrase

	// Reading is set where the variant is just another reading of a point that
	// the statement leaves open.
	Reading bool
}
