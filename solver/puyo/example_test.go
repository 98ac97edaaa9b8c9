package puyo_test

import (
	"context"
	"fmt"
	"strings"

	"boardlab/solver"
	"boardlab/solver/puyo"
)

func Example() {
	grid := solver.NewGrid(6, strings.Repeat("......", 10)+"G....."+"RRRRGG")
	rounds, _ := puyo.Puzzle().Solve(context.Background(), solver.Position{Puzzle: puyo.Puzzle(), Grid: grid})
	fmt.Println(rounds)
	// Output: 1
}
