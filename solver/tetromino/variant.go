package tetromino

import (
	"slices"

	"boardlab/solver"
)

// A variant is the rules taken apart, so that a mistake can replace one part.
type variant struct {
	find  func(solver.Grid) []Piece // the groups that are looked at
	tally func(Piece) entry
}

// An entry is what one piece adds to an answer. The zero entry adds nothing.
type entry struct {
	line  Type // whose count it raises
	times int
}

func trueRules() variant { return variant{Pieces, tally} }

func tally(piece Piece) entry {
	if !piece.Type.Counted() {
		return entry{}
	}
	return entry{piece.Type, 1}
}

func (v variant) solve(p solver.Position) solver.Answer {
	counts := make(solver.Answer, spec.Format.AnswerLen)
	for _, piece := range v.find(p.Grid) {
		e := v.tally(piece)
		counts[e.line] += e.times
	}
	return counts
}

func (v variant) gives(p solver.Position, given solver.Answer) bool {
	return slices.Equal(v.solve(p), given)
}

// depart finds the first piece that the variant does not count as it should.
func (v variant) depart(p solver.Position, _, _ solver.Answer) (d solver.Departure) {
	entries := map[solver.Cell]entry{}
	for _, piece := range v.find(p.Grid) {
		entries[piece.Cells[0]] = v.tally(piece)
	}
	for i, piece := range Pieces(p.Grid) {
		place, number := piece.place(), int(piece.Type)+1
		switch e := entries[piece.Cells[0]]; {
		case e == tally(piece):
			continue
		case e.times == 0:
			d.Message = notCounted.With(place, number, piece.Type)
		case e.line != piece.Type:
			d.Message = countedAs.With(place, number, piece.Type, int(e.line)+1)
		default:
			d.Message = countedAgain.With(place, number, piece.Type, e.times)
		}
		d.Step, d.Cells = i+1, piece.Cells
		break
	}
	return d
}
