// Package contract holds the tests that every puzzle must pass. A new puzzle
// gets them by joining the list in package puzzles.
package contract
