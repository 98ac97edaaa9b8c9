package nnue

import "math"

func updatePortable(sum, base *Row, rows []Row, on, off []Input) {
	*sum = *base
	for _, input := range on {
		for i, weight := range &rows[input] {
			sum[i] += weight
		}
	}
	for _, input := range off {
		for i, weight := range &rows[input] {
			sum[i] -= weight
		}
	}
}

func logitPortable(sum, output *Row) (logit int32) {
	for i, weight := range output {
		unit := int32(sum[i])
		logit += (unit &^ (unit >> 31)) * int32(weight)
	}
	return logit
}

func nudgePortable(row *Row, exact, step *FloatRow, rate float32) {
	for i := range exact {
		exact[i] += float32(rate * step[i]) // the conversion forbids a fused multiply-add
		row[i] = int16(min(max(math.RoundToEven(float64(exact[i])), math.MinInt16), math.MaxInt16))
	}
}
