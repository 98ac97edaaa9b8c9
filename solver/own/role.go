package own

import "boardlab/solver/words"

// A Role is the job of one of the user's programs.
type Role string

// The roles. Only the first two must be filled.
const (
	Solution  Role = "solution"
	Reference Role = "reference" // any right solution
	Validator Role = "validator" // reads a test, and exits with 0 if it is legal
	Generator Role = "generator" // gets a seed as its last argument, and prints a test
	Checker   Role = "checker"   // gets the files of the input, the output and the answer
)

// Roles lists them all.
var Roles = []Role{Solution, Reference, Validator, Generator, Checker}

// Title names the program for people.
func (r Role) Title() *words.Phrase {
	switch r {
	case Reference:
		return theReference
	case Validator:
		return theValidator
	case Generator:
		return theGenerator
	case Checker:
		return theChecker
	}
	return theSolution
}
