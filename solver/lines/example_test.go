package lines_test

import (
	"context"
	"fmt"

	"boardlab/solver"
	"boardlab/solver/lines"
)

func ExampleMatch() {
	offTheBoard := func(context.Context, solver.Position) (solver.Move, error) { return solver.Move{0, 0, 1, 1}, nil }
	results, _ := lines.Match{Seed: 1, Games: 1}.Play(context.Background(), offTheBoard)
	fmt.Println(results[0].End, results[0].Score)
	// Output: illegal 0
}
