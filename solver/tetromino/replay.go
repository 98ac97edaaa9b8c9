package tetromino

import (
	"slices"
	"strconv"

	"boardlab/solver"
)

// Replay shows all the groups in step 0, and the k-th alone in step k, in the
// order of Pieces. A move of one Type keeps only the pieces of that type.
func (Puzzle) Replay(p solver.Position, move solver.Move) []solver.Frame {
	pieces := Pieces(p.Grid)
	overview := solver.Frame{Grid: p.Grid}
	for _, piece := range pieces {
		overview.Marks = append(overview.Marks, piece.mark())
	}
	if len(move) == 1 && Type(move[0]).Counted() {
		chosen := Type(move[0])
		pieces = slices.DeleteFunc(pieces, func(piece Piece) bool { return piece.Type != chosen })
		for _, piece := range pieces {
			overview.Spotlight = append(overview.Spotlight, piece.Cells...)
		}
		overview.Caption = piecesOfType.With(len(pieces), move[0]+1, chosen)
	}

	frames := make([]solver.Frame, 1, 1+len(pieces))
	for _, piece := range pieces {
		frame := solver.Frame{Grid: p.Grid, Marks: overview.Marks, Spotlight: piece.Cells}
		switch {
		case !piece.Type.Counted():
			frame.Caption = piece.fault()
		case piece.Turns == 0:
			overview.Total++
			frame.Caption = isUpright.With(piece.place(), int(piece.Type)+1, piece.Type)
		default:
			overview.Total++
			frame.Caption = isTurned.With(piece.place(), int(piece.Type)+1, piece.Type, 90*piece.Turns)
		}
		frame.Total = overview.Total
		frames = append(frames, frame)
	}
	if overview.Caption.Phrase == nil {
		overview.Caption = piecesInAll.With(overview.Total)
	}
	frames[0] = overview
	return frames
}

func (p Piece) mark() solver.Mark {
	switch {
	case p.Type.Counted():
		return solver.Mark{Kind: solver.Outline, Cells: p.Cells, Label: p.Type.String()}
	case p.Type == Other:
		return solver.Mark{Kind: solver.Fault, Cells: p.Cells, Label: strconv.Itoa(len(p.Cells))}
	default:
		return solver.Mark{Kind: solver.Fault, Cells: p.Cells, Label: p.Type.String()}
	}
}
