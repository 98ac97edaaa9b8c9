package tetromino

import (
	"slices"

	"boardlab/solver"
	"boardlab/solver/words"
)

// named is how many invalid groups get a problem each; one more holds the rest.
const named = 5

// Inspect names and places the groups that are none of the five types, and
// pieces of one letter that touch at a corner.
func (Puzzle) Inspect(p solver.Position) (problems []solver.Problem) {
	pieces := Pieces(p.Grid)
	invalid := slices.DeleteFunc(slices.Clone(pieces), func(piece Piece) bool { return piece.Type.Counted() })
	for _, piece := range invalid[:min(named, len(invalid))] {
		problems = append(problems, solver.Problem{Severity: solver.Error, Message: piece.fault(), Cells: piece.Cells})
	}
	if len(invalid) > named {
		rest := solver.Problem{Severity: solver.Error, Message: moreInvalid.With(len(invalid) - named)}
		for _, piece := range invalid[named:] {
			rest.Cells = append(rest.Cells, piece.Cells...)
		}
		problems = append(problems, rest)
	}
	if cells := touching(p.Grid, pieces); len(cells) > 0 {
		message := cornersTouch.With(string(p.Grid.At(cells[0])), cells[0].Row+1, cells[0].Col+1)
		problems = append(problems, solver.Problem{Severity: solver.Breach, Message: message, Cells: cells})
	}
	return problems
}

func (p Piece) fault() words.Message {
	if p.Type == Other {
		return wrongSize.With(p.place(), len(p.Cells))
	}
	return wrongType.With(p.place(), map[Type]*words.Phrase{J: aJ, L: anL}[p.Type])
}

// touching lists the cells that have another piece of their letter at a corner.
func touching(g solver.Grid, pieces []Piece) (cells []solver.Cell) {
	for _, piece := range pieces {
		foreign := func(c solver.Cell) bool {
			_, own := slices.BinarySearchFunc(piece.Cells, c, readingOrder)
			return !own
		}
		for _, c := range piece.Cells {
			if slices.ContainsFunc(corners, func(corner solver.Cell) bool {
				return g.At(c.Add(corner)) == piece.Letter && foreign(c.Add(corner))
			}) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}
