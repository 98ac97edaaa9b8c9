package board

import "testing"

// randomBoard has few colours more often than a game would, so lines are common.
func randomBoard(random *Random) (b Board) {
	colours := 1 + random.Below(Colours)
	for range random.Below(Cells) {
		ball, _ := b.Draw(random)
		b.Put(ball.Cell, ball.Colour%colours)
	}
	return b
}

func TestReachAgreesWithReference(t *testing.T) {
	random := Random(1)
	for range 1000 {
		b := randomBoard(&random)
		r := referenceOf(&b)
		for from := range b.Occupied().All() {
			var want [Cells]bool
			r.walk(from/Size, from%Size, &want)
			for to := range Cells {
				if b.Legal(from, to) != want[to] {
					t.Fatalf("%v: from %d to %d: want legal = %v", r, from, to, want[to])
				}
			}
		}
	}
}

func TestPlaceAgreesWithReference(t *testing.T) {
	random, crossings := Random(2), 0
	for range 3000 {
		before := randomBoard(&random)
		for cell := range before.Free().All() {
			b, r := before, referenceOf(&before)
			got, want := b.Place(cell, 0).Points(), r.place(cell/Size, cell%Size, 0)
			if got != want || referenceOf(&b) != r {
				t.Fatalf("%v: cell %d: got %d points and %v, want %d and %v", referenceOf(&before), cell, got, referenceOf(&b), want, r)
			}
			if got >= 72 {
				crossings++
			}
		}
	}
	if crossings < 100 {
		t.Errorf("only %d crossing lines were tried", crossings)
	}
}

func TestPointsOutgrow32Bits(t *testing.T) {
	var b Board
	for cell := range Cells {
		b.Put(cell, 3)
	}
	if got := b.LinesThrough(Cells/2, 3).Points(); got != 1<<32+8 {
		t.Errorf("four lines of nine score %d", got)
	}
}

func TestTurnSpawnsOnlyAfterAQuietMove(t *testing.T) {
	var four Board
	for _, cell := range []int{0, 1, 2, 3, 40} {
		four.Put(cell, 2)
	}
	for _, c := range []struct {
		to, balls int
		points    int64
	}{{to: 4, balls: 0, points: 10}, {to: 5, balls: 8}} {
		b, random := four, Random(3)
		if points := b.Turn(40, c.to, &random); points != c.points || b.Occupied().Count() != c.balls {
			t.Errorf("to %d: %d points and %d balls, want %d and %d", c.to, points, b.Occupied().Count(), c.points, c.balls)
		}
	}
}

func TestSpawnStopsOnAFullBoard(t *testing.T) {
	var b Board
	for cell := 1; cell < Cells; cell++ {
		b.Put(cell, (cell/Size*2+cell%Size)%Colours)
	}
	random := Random(4)
	b.SpawnAll(&random)
	before := random
	if _, _, ok := b.Spawn(&random); ok || b.CanMove() || random != before {
		t.Errorf("a full board spawned, moved or drew: %v", referenceOf(&b))
	}
}

func TestRowsAndPairsAgreeWithCells(t *testing.T) {
	random := Random(5)
	for range 500 {
		b := randomBoard(&random)
		s, pairs := b.Occupied(), 0
		for cell := range Cells {
			if inRow := s.Row(cell/Size)>>(cell%Size)&1 == 1; inRow != s.Has(cell) {
				t.Fatalf("%v: Row is wrong about cell %d", s, cell)
			}
			if s.Has(cell) && cell%Size > 0 && s.Has(cell-1) {
				pairs++
			}
			if s.Has(cell) && cell >= Size && s.Has(cell-Size) {
				pairs++
			}
		}
		if s.Pairs() != pairs {
			t.Fatalf("%v: %d pairs, want %d", s, s.Pairs(), pairs)
		}
	}
}
