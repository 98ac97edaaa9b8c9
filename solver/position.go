package solver

import "slices"

// A Position is one judge input. It fits its puzzle's Format, but may break
// the rules. The zero Position is no position.
type Position struct {
	Puzzle Puzzle
	Grid   Grid
	Tail   []int // the numbers of Format.Tail; shared, so replace it to change it
}

// IsZero reports whether there is no position.
func (p Position) IsZero() bool { return p.Puzzle == nil }

// Equal reports whether two positions are the same judge input.
func (p Position) Equal(other Position) bool {
	return p.Puzzle == other.Puzzle && p.Grid == other.Grid && slices.Equal(p.Tail, other.Tail)
}

// Format returns the format of the position's puzzle.
func (p Position) Format() Format { return p.Puzzle.Spec().Format }

// WithGrid returns the position with another grid.
func (p Position) WithGrid(g Grid) Position {
	p.Grid = g
	return p
}

// Text writes the position exactly as the judge would.
func (p Position) Text() string { return p.Format().text(p.Grid, p.Tail) }

func (f Format) text(g Grid, tail []int) string {
	if f.Write != nil {
		return f.Write(g, tail)
	}
	var head []int
	if !f.FixedRows() {
		head = append(head, g.Rows())
	}
	if !f.FixedCols() {
		head = append(head, g.Cols())
	}
	switch {
	case f.TailFirst:
		return numbers(append(head, tail...), " ") + f.GridText(g)
	case f.Gap:
		return numbers(head, " ") + f.GridText(g) + "\n" + numbers(tail, "\n")
	}
	return numbers(head, " ") + f.GridText(g) + numbers(tail, "\n")
}

// Problems lists all that is wrong or notable in the position, the worst first.
func (p Position) Problems() []Problem {
	problems := p.Puzzle.Inspect(p)
	rows, cols, format := p.Grid.Rows(), p.Grid.Cols(), p.Format()
	if rows > format.Rows.Max || cols > format.Cols.Max {
		problems = append(problems, Problem{
			Severity: Breach,
			Message:  beyondJudge.With(rows, cols, format.Rows.Max, format.Cols.Max),
		})
	}
	slices.SortStableFunc(problems, func(a, b Problem) int { return int(b.Severity - a.Severity) })
	return problems
}
