package columns_test

import (
	"context"
	"fmt"

	"boardlab/solver"
	"boardlab/solver/columns"
)

func ExampleBest() {
	p := solver.Position{Puzzle: columns.Puzzle{}, Grid: solver.GridOf("000", "000", "000", "000", "110"), Tail: []int{1, 2, 3}}
	outcomes, _ := columns.Outcomes(context.Background(), p)
	fmt.Printf("%+v\n", columns.Best(outcomes))
	// Output: {Right:2 Shifts:1 Vanished:3}
}
