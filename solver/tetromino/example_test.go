package tetromino_test

import (
	"fmt"

	"boardlab/solver"
	"boardlab/solver/tetromino"
)

func ExamplePieces() {
	for _, piece := range tetromino.Pieces(solver.GridOf("aa.b.", "aabbb")) {
		fmt.Printf("%c is %v\n", piece.Letter, piece.Type)
	}
	// Output:
	// a is O
	// b is T
}
