// Package protocol is what the page and the stress worker say to each other about
// the user's own code. The search is not linked into the page, which keeps a
// first visit small and the page responsive.
package protocol

import (
	"strings"

	"boardlab/app/internal/worker"
	"boardlab/solver/own"
	"boardlab/solver/trace"
)

// Test carries out an order, or as much of it as it can before it is cancelled.
const Test worker.Method[Order, Report] = "test"

// Follow runs an order's source on its test again, and compares its boards with the true ones.
const Follow worker.Method[Order, trace.Result] = "follow"

// An Order starts a job.
type Order struct {
	Source Source
	Puzzle string
	Test   string // to run first, if any
	Once   bool   // whether to run nothing else
	Own    Own    `json:",omitzero"`
}

// Command returns the order's search for the command line.
func (o Order) Command() string {
	spec := o.Source.Language.Spec()
	problem := "--puzzle " + o.Puzzle
	if o.Puzzle == own.Name {
		problem = "--sample 1.in --reference ./reference"
	}
	return strings.TrimSpace(spec.Compile + "\nboardlab stress " + problem + " -- " + spec.Command)
}

// Runtimes is what the site has for running code, as cmd/internal/site lists it.
// It is zero in a site that was built without npm.
type Runtimes struct {
	Worker string           // the stress worker's script
	Frame  string           // the HTML of the frame that confines the user's code
	Bytes  map[Language]int // that the first run of each language downloads
}

// Megabytes rounds a size for people.
func Megabytes(bytes int) int { return (bytes + 500_000) / 1_000_000 }
