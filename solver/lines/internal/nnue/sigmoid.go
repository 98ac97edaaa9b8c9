package nnue

// One is the value that stands for certainty.
const One = 1 << 24

const (
	stepBits = 15         // the table has an entry for every 1/32 of a logit
	steps    = 16 * 32    // and covers logits up to 16
	decay    = 1040706261 // e^(-1/32) in units of 2^-30
)

var sigmoids = func() (table [steps + 1]int32) {
	power := int64(1 << 30)
	for i := range table {
		table[i] = int32(One << 30 / (1<<30 + power))
		power = power * decay >> 30
	}
	return table
}()

// Sigmoid turns a logit into a value from 0 to One.
func Sigmoid(logit int32) int32 {
	size := min(max(int64(logit), -int64(logit)), steps<<stepBits-1)
	step, part := size>>stepBits, size&(1<<stepBits-1)
	value := sigmoids[step] + int32(int64(sigmoids[step+1]-sigmoids[step])*part>>stepBits)
	if logit < 0 {
		return One - value
	}
	return value
}
