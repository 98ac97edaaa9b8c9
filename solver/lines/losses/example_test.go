package losses_test

import (
	"fmt"

	"boardlab/solver"
	"boardlab/solver/lines/losses"
)

func ExampleWorst() {
	rated := []losses.Move{
		{Game: 1, Turn: 1, Played: solver.Move{1, 1, 2, 2}},
		{Game: 1, Turn: 2, Played: solver.Move{3, 3, 4, 4}, Better: solver.Answer{3, 3, 5, 5}, Loss: 52},
	}
	fmt.Println(losses.Worst(rated, 1)[0].Message())
	// Output: Game 1, turn 2: 3 3 4 4 loses 5.2; 3 3 5 5 is better.
}
