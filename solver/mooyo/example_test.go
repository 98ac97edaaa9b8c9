package mooyo_test

import (
	"context"
	"fmt"

	"boardlab/solver"
	"boardlab/solver/mooyo"
)

func Example() {
	p := solver.Position{Puzzle: mooyo.Puzzle(), Grid: solver.GridOf("2000000000", "1113000000"), Tail: []int{3}}
	board, _ := mooyo.Puzzle().Solve(context.Background(), p)
	fmt.Print(p.Format().AnswerText(board))
	// Output:
	// 0000000000
	// 2003000000
}
