// Boardlab solves, checks, generates and stress-tests contest puzzles on a grid.
// docs/command-line.md is its manual.
package main

import (
	"os"
	"os/signal"
	"syscall"

	"boardlab/cmd/boardlab/internal/program"
)

// Stamped by make.
var version, publicURL string

func main() {
	// A closed pipe must be a failed write, after which we can still tidy up.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	os.Exit(run(os.Args[1:], system{os.Stdin, os.Stdout, os.Stderr, os.Getenv, program.Adopt}))
}
