package workspace

import (
	"slices"
	"time"

	"boardlab/app/internal/draw"
	"boardlab/solver"
	"boardlab/solver/words"
)

// TravelTime is how long movers take to make one step.
const TravelTime = 320 * time.Millisecond

// Figures returns the boards of the step: none without a position, and two if
// the user's own move is not the one replayed, or their own board is wrong.
func (v View) Figures() []draw.Figure {
	if v.Position.IsZero() {
		return nil
	}
	a := v.analysis
	main := v.figure(v.moveName(), a.move, a.frames)
	if v.Step == 0 {
		main.Frame.Marks = append(main.Frame.Marks, problemMarks(v.Problems)...)
	}
	if v.Hidden && a.move == nil {
		main.Look.Total = nil
	}
	if a.myFrames == nil || v.Painting() && v.Step == 0 {
		return []draw.Figure{main}
	}
	mine := v.figure(yourMove.With(a.myMove), a.myMove, a.myFrames)
	switch {
	case v.InLog || v.Playing && slices.Equal(a.myMove, a.turn.Move):
		mine.Heading = playedMove.With(a.myMove)
	case a.wrongCells != nil:
		mine.Heading, mine.Frame.Marks, mine.Look.Total = yourBoard.With(), a.myFrames[0].Marks, nil
		if v.Step == v.LastStep {
			main.Heading, main.Frame.Spotlight = rightBoard.With(), a.wrongCells
			main.Frame.Marks = []solver.Mark{{Kind: draw.Note, Cells: a.wrongCells}}
		}
	}
	return []draw.Figure{main, mine}
}

// figure holds the last frame while a longer replay beside it goes on.
func (v View) figure(heading words.Message, move solver.Move, frames []solver.Frame) draw.Figure {
	f := draw.Figure{Heading: heading, Frame: frames[min(v.Step, len(frames)-1)], Look: v.BoardPuzzle().Spec().Look}
	if v.animate && v.Step < len(frames) {
		f.Travel = TravelTime
	}
	f.Frame.Marks = append(slices.Clip(f.Frame.Marks), solver.Mark{Kind: draw.Note, Cells: v.departures(move)})
	return f
}

// moveName says whose move the main board replays.
func (v View) moveName() words.Message {
	switch format := v.Position.Format(); {
	case v.Move == nil || format.MoveLen == 0:
		return v.Puzzle.Spec().Title.With()
	case v.Hidden:
		return yourMove.With(v.Move)
	case !slices.Equal(v.Move, format.Move(v.analysis.answer)):
		return otherMove.With(v.Move)
	case isExact(v.Puzzle):
		return bestMove.With(v.Move)
	default:
		return botMove.With(v.Move)
	}
}

// departures returns the cells at which known mistakes leave the truth in this
// step of a move.
func (v View) departures(move solver.Move) (cells []solver.Cell) {
	if v.Verdict == nil {
		return nil
	}
	for _, d := range v.Verdict.Diagnoses {
		if d.Step == v.Step && slices.Equal(d.Move, move) {
			cells = append(cells, d.Cells...)
		}
	}
	return cells
}

// problemMarks points at what the notices speak of.
func problemMarks(problems []solver.Problem) (marks []solver.Mark) {
	for _, problem := range problems {
		kind := draw.Note
		if problem.Severity == solver.Error {
			kind = solver.Fault
		}
		marks = append(marks, solver.Mark{Kind: kind, Cells: problem.Cells})
	}
	return marks
}
