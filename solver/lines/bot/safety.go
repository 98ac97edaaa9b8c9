package bot

import "boardlab/solver/lines/internal/nnue"

// safety turns the survival net's value v into the chance that survival play
// gets the board back under 30 balls: 1 / (1 + exp(-8 (v - 0.56))).
func safety(v int32) int32 {
	const logitsPerOne = nnue.One / (nnue.Unit * nnue.Unit)
	return nnue.Sigmoid(8 * (v - nnue.One/100*56) / logitsPerOne)
}
