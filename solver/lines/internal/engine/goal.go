package engine

import (
	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/nnue"
)

// A Goal is what a net is trained to reach. A star is always built in one
// place and in one colour: a View turns the real board to suit.
type Goal struct {
	Name    string
	Centre  int       // where the star's last ball goes
	Arms    board.Set // the star's other cells; none if the goal is to survive
	lines   [board.Directions]board.Set
	jackpot int64 // the points that count as full success
}

// StarColour is the colour of the star once a View has been applied.
const StarColour = 0

// Survival is the goal of keeping the board clear.
func Survival() Goal { return Goal{Name: "survival"} }

// ThreeLines is the goal of a quick star of 2,056 points.
//
//	. o . o . o . . .
//	. . o o o . . . .
//	. . . * . . . . .
//	. . o o o . . . .
//	. o . o . o . . .
func ThreeLines() Goal {
	return star("three-lines", 2, 3, [board.Directions]int{board.Down: 2, board.Falling: 2, board.Rising: 2})
}

// FourLines is the goal of a star of 65,544 points. One side of the centre
// stays open for the last ball.
//
//	. . o . o . o . .
//	. . . o o o . . .
//	o o o o * . . . .
//	. . . o o o . . .
//	. . o . o . o . .
func FourLines() Goal {
	return star("four-lines", 2, 4, [board.Directions]int{board.Across: 4, board.Down: 2, board.Falling: 2, board.Rising: 2})
}

// star lays a line of five in each direction that has cells before the centre.
func star(name string, row, column int, before [board.Directions]int) Goal {
	g := Goal{Name: name, Centre: row*board.Size + column}
	for direction, back := range before {
		rows, columns := board.Step(direction)
		for i := -back; back > 0 && i < board.MinLine-back; i++ {
			g.lines[direction] = g.lines[direction].Or(board.Only(g.Centre + i*(rows*board.Size+columns)))
		}
	}
	g.Arms = board.Lines(g.lines).Cells().Without(board.Only(g.Centre))
	g.jackpot = board.Lines(g.lines).Points()
	return g
}

// HasStar reports whether the goal is a star.
func (g *Goal) HasStar() bool { return g.jackpot > 0 }

// Built returns how many of the star's balls are in place.
func (g *Goal) Built(b *board.Board) int { return b.Balls(StarColour).And(g.Arms).Count() }

// Worth returns the value of scoring points and then having a position of
// value later. Points are a share of success, and later applies to the rest.
func (g *Goal) Worth(points int64, later int32) int32 {
	if points == 0 || !g.HasStar() {
		return later
	}
	return later + int32(int64(nnue.One-later)*min(points, g.jackpot)/g.jackpot)
}
