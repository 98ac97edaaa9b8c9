package board

import "testing"

func TestNeighboursAgreeWithCounting(t *testing.T) {
	random := Random(3)
	for range 300 {
		b := randomBoard(&random)
		s := b.Free()
		at := func(row, column int) int {
			if row < 0 || row >= Size || column < 0 || column >= Size || !s.Has(row*Size+column) {
				return 0
			}
			return 1
		}
		var besideTwo, wide Set
		pairs := 0
		for cell := range Cells {
			row, column := cell/Size, cell%Size
			pairs += at(row, column) * (at(row+1, column) + at(row, column+1))
			if at(row-1, column)+at(row+1, column)+at(row, column-1)+at(row, column+1) >= 2 {
				besideTwo = besideTwo.Or(Only(cell))
			}
			if at(row, column)+at(row+1, column)+at(row, column+1)+at(row+1, column+1) == 4 {
				wide = wide.Or(Only(cell)).Or(Only(cell + 1)).Or(Only(cell + Size)).Or(Only(cell + Size + 1))
			}
		}
		if s.BesideTwo() != besideTwo || s.Wide() != wide || s.Pairs() != pairs {
			t.Fatalf("%v: got %v, %v and %d, want %v, %v and %d", s, s.BesideTwo(), s.Wide(), s.Pairs(), besideTwo, wide, pairs)
		}
	}
}
