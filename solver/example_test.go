package solver_test

import (
	"fmt"

	"boardlab/solver"
)

func ExampleGrid_Settled() {
	g := solver.GridOf("ab", "..", "c.").Settled('.')
	fmt.Println(g.Row(0), g.Row(1), g.Row(2))
	// Output: .. a. cb
}
