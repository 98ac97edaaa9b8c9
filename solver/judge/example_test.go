package judge_test

import (
	"context"
	"fmt"

	"boardlab/solver/judge"
	"boardlab/solver/puzzles"
)

func ExampleCheck() {
	p := puzzles.Read("2 3\n.aa\naa.\n", nil).Position
	verdict := judge.Check(p, "0 0 0 1 0", nil)
	fmt.Println(verdict.Status, verdict.Diagnoses[0].Mistake.ID)
	// Output: wrong answer mirrored-s-z
}

func ExampleStress() {
	alwaysZero := func(context.Context, int, string) (string, error) { return "0", nil }
	failure, _ := judge.Stress(context.Background(), puzzles.Named("puyo"), alwaysZero, judge.StressOptions{})
	fmt.Println(judge.Size(failure.Shrunk))
	fmt.Println(failure.Explain()[0].Message)
	// Output:
	// 12×6 with 4 filled cells
	// wrong answer: The chain has 1 round, not the 0 you printed.
}
