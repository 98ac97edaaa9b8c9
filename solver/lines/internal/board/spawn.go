package board

import "math/bits"

// How many balls a game starts with, and how many follow a move that does not score.
const (
	FirstBalls = 5
	NewBalls   = 3
)

// Random is a SplitMix64 generator; its value is its whole state, and any
// value is a good seed. Share links store it, so its output and the way in
// which Draw and New use it must never change.
type Random uint64

// Uint64 returns the next 64 random bits.
func (r *Random) Uint64() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1.
func (r *Random) Below(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// A Ball is a colour on a cell.
type Ball struct{ Cell, Colour int }

// Draw picks the next new ball without placing it: first one of the free
// cells, counted in ascending order, then a colour. On a full board it
// reports false and leaves the generator as it was.
func (b *Board) Draw(random *Random) (ball Ball, ok bool) {
	free := b.Free()
	if free.Empty() {
		return Ball{}, false
	}
	cell := free.Nth(random.Below(free.Count()))
	return Ball{cell, random.Below(Colours)}, true
}

// Spawn draws one ball, places it, and clears the lines that it completes.
// It reports false on a full board.
func (b *Board) Spawn(random *Random) (ball Ball, lines Lines, ok bool) {
	if ball, ok = b.Draw(random); ok {
		lines = b.Place(ball.Cell, ball.Colour)
	}
	return ball, lines, ok
}

// SpawnAll spawns the balls that follow a move that did not score, and
// returns the points of any lines that they complete.
func (b *Board) SpawnAll(random *Random) (points int64) {
	for range NewBalls {
		_, lines, _ := b.Spawn(random)
		points += lines.Points()
	}
	return points
}

// New returns the board that starts a game. It always has FirstBalls balls:
// should they form a line, it stays.
func New(random *Random) (b Board) {
	for range FirstBalls {
		ball, _ := b.Draw(random)
		b.Put(ball.Cell, ball.Colour)
	}
	return b
}
