package link

import (
	"math/big"
	"strconv"
	"strings"
)

// base62 is the digits of math/big, in order.
const base62 = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// packCells reads the cells as the digits of one number, in the base that has
// a digit per symbol. Empty cells at the top are leading zeros, and cost nothing.
func packCells(cells, symbols string) string {
	digits := make([]byte, len(cells))
	for i := range digits {
		digits[i] = base62[strings.IndexByte(symbols, cells[i])]
	}
	number, _ := new(big.Int).SetString(string(digits), len(symbols))
	return number.Text(len(base62))
}

func unpackCells(packed, symbols string, count int) (cells string, ok bool) {
	if len(packed) > count {
		return "", false
	}
	number, ok := new(big.Int).SetString(packed, len(base62))
	if !ok {
		return "", false
	}
	digits := []byte(number.Text(len(symbols)))
	if len(digits) > count {
		return "", false
	}
	for i, digit := range digits {
		digits[i] = symbols[strings.IndexByte(base62, digit)]
	}
	return strings.Repeat(symbols[:1], count-len(digits)) + string(digits), true
}

// packText reads the bytes as one number, after a 1 that keeps leading zeros.
func packText(text string) string {
	if len(text) > MaxNote {
		text = strings.ToValidUTF8(text[:MaxNote], "")
	}
	return new(big.Int).SetBytes([]byte("\x01" + text)).Text(len(base62))
}

func unpackText(packed string) (text string, ok bool) {
	if len(packed) > MaxNote*3/2 { // too long anyway, and slow to convert
		return "", false
	}
	number, ok := new(big.Int).SetString(packed, len(base62))
	if !ok {
		return "", false
	}
	text, ok = strings.CutPrefix(string(number.Bytes()), "\x01")
	return text, ok && len(text) <= MaxNote
}

// packNumbers joins decimals with "x". The hyphen is taken, so minus is "n".
func packNumbers(numbers []int) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strings.Replace(strconv.Itoa(n), "-", "n", 1)
	}
	return strings.Join(texts, "x")
}

func unpackNumbers(packed string) (numbers []int, ok bool) {
	for text := range strings.SplitSeq(packed, "x") {
		n, err := strconv.Atoi(strings.Replace(text, "n", "-", 1))
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, true
}
