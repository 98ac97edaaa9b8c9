package engine

import (
	"math"

	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/nnue"
)

// A Goal is what a net is trained to reach. A star is always built in one
// place and in one colour: a View turns the real board to suit.
type Goal struct {
	Name    string
	Centre  int       // where the star's last ball goes
	Shape   board.Set // the star's other cells, as first planned; none if the goal is to survive
	Win     int64     // the fewest points that count as a finished star
	Premium int64     // the part of success that any Win earns, on top of its share; only a trainer sets it

	// For each line, the sets of four cells that would do, the planned one first.
	choices   [][]board.Set
	shapes    [symmetries]board.Set // Shape on the real board, under each symmetry
	maxPoints int64                 // the points that count as full success
}

// StarColour is the colour of the star once a View has been applied.
const StarColour = 0

// Survival is the goal of keeping the board clear.
func Survival() Goal { return Goal{Name: "survival", Win: math.MaxInt64} }

// ThreeLines is the goal of a quick star of 2,056 points.
//
//	. o . o . o . . .
//	. . o o o . . . .
//	. . . * . . . . .
//	. . o o o . . . .
//	. o . o . o . . .
func ThreeLines() Goal {
	g := Goal{Name: "three-lines", Centre: 2*board.Size + 3, Win: 2056, maxPoints: 2056}
	g.addLine(board.Down, 2, 1, 0)
	g.addLine(board.Falling, 2, 1, 0)
	g.addLine(board.Rising, 2, 3)
	return g
}

// FourLines is the goal of a star of 65,544 points, which one more ball
// doubles to beyond the game's ceiling. One side of the centre stays open for
// the last ball.
//
//	. . o . o . o . .
//	. . . o o o . . .
//	o o o o * . . . .
//	. . . o o o . . .
//	. . o . o . o . .
func FourLines() Goal {
	g := Goal{Name: "four-lines", Centre: 2*board.Size + 4, maxPoints: 100_000, Win: 8200}
	g.addLine(board.Across, 4)
	g.addLine(board.Down, 2, 1, 0)
	g.addLine(board.Falling, 2, 1, 0)
	g.addLine(board.Rising, 2, 3, 4)
	return g
}

// addLine adds a line of five to the star; each choice is how many of its
// cells come before the centre.
func (g *Goal) addLine(direction int, before ...int) {
	rows, columns := board.Step(direction)
	choices := make([]board.Set, len(before))
	for i, back := range before {
		for step := range board.MinLine {
			choices[i] = choices[i].Or(board.Only(g.Centre + (step-back)*(rows*board.Size+columns)))
		}
		choices[i] = choices[i].Without(board.Only(g.Centre))
	}
	g.choices, g.Shape = append(g.choices, choices), g.Shape.Or(choices[0])
	for symmetry := range g.shapes {
		g.shapes[symmetry] = View{symmetry: symmetry}.Cells(g.Shape)
	}
}

// HasStar reports whether the goal is a star.
func (g *Goal) HasStar() bool { return g.maxPoints > 0 }

// arms returns the cells that each line can be finished on with the least
// work. Open is the cells that a ball can get to or leave.
func (g *Goal) arms(b *board.Board, open board.Set) (arms board.Lines) {
	own, taken := b.Balls(StarColour), b.Occupied()
	for line, choices := range g.choices {
		least := board.Cells << 2
		for i, arm := range choices {
			missing := arm.Without(own)
			work := 2*missing.Count() + 2*missing.And(taken).Count() + 3*missing.Without(open).Count() + min(i, 1)
			least = min(least, work<<2|i)
		}
		arms[line] = choices[least&3]
	}
	return arms
}

// Arms returns the cells of the star, but for its centre, that suit this board best.
func (g *Goal) Arms(b *board.Board) board.Set {
	var s space
	s.survey(b.Free())
	return g.arms(b, s.regions[0]).Cells()
}

// Worth returns the value of scoring points and then having a position of
// value later. Points are a share of success, and later applies to the rest.
func (g *Goal) Worth(points int64, later int32) int32 {
	if points == 0 || !g.HasStar() {
		return later
	}
	share := (nnue.One - g.Premium) * min(points, g.maxPoints) / g.maxPoints
	if points >= g.Win {
		share += g.Premium
	}
	return later + int32(int64(nnue.One-later)*share/nnue.One)
}
