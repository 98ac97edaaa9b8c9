package puzzles_test

import (
	"context"
	"fmt"
	"log"

	"boardlab/solver"
	"boardlab/solver/puzzles"
)

func Example() {
	reading := puzzles.Read("1 4\naaaa\n", nil) // nil: recognise the puzzle
	if solver.Worst(reading.Problems) == solver.Error {
		log.Fatal(reading.Problems[0])
	}
	p := reading.Position
	answer, err := p.Puzzle.(solver.Exact).Solve(context.Background(), p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Puzzle.Spec().Name, answer)
	// Output: tetromino 0 1 0 0 0
}

func ExampleValidate() {
	fmt.Println(puzzles.Validate([]byte("1 4\naaaa \n"), nil)[0])
	// Output: Line 2, column 5: Found a space; the exact format has the end of the line here.
}
