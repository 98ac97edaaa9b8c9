package own

import (
	"math"
	"slices"
	"strings"

	"boardlab/solver"
	"boardlab/solver/words"
)

// A Puzzle lets a board be drawn, painted and linked like any other. It knows
// no rules, so it has no answer and no Lab. The zero Puzzle has no boards, and
// stands for all the others.
type Puzzle struct {
	layout string
	labels string // of its symbols, with spaces between
}

// Limits on a position's symbols.
const (
	mostSymbols = math.MaxUint8
	mostBrushes = 26 // of one range; a longer one gives only its ends
)

// Is reports whether a puzzle is a user's own.
func Is(puzzle solver.Puzzle) bool {
	_, is := puzzle.(Puzzle)
	return is
}

// LayoutOf returns the text of a position's layout, or "" if it has none.
func LayoutOf(p solver.Position) string {
	puzzle, _ := p.Puzzle.(Puzzle)
	return puzzle.layout
}

// Position reads an input. Its symbols are the board's own values and those of
// an alphabet, which may be nil. The error is a words.Message.
func (l Layout) Position(text string, alphabet Alphabet) (solver.Position, error) {
	b, err := l.Read(text)
	if err != nil {
		return solver.Position{}, err
	}
	values := slices.Clone(b.Cells)
	for _, r := range alphabet {
		values = append(values, r.Min, r.Max)
		for value := r.Min; value < r.Max && r.Max-r.Min < mostBrushes; value++ {
			values = append(values, value)
		}
	}
	slices.Sort(values)
	if values = slices.Compact(values); len(values) > mostSymbols || max(b.Rows, b.Cols) > solver.MaxSide {
		return solver.Position{}, tooLargeToDraw.With(solver.MaxSide, mostSymbols)
	}
	labels, symbols := make([]string, len(values)), make([]byte, len(b.Cells))
	for i, value := range values {
		labels[i] = l.Cells.Spell(value)
	}
	for i, cell := range b.Cells {
		symbols[i] = byte(slices.Index(values, cell) + 1)
	}
	return solver.Position{Puzzle: Puzzle{l.String(), strings.Join(labels, " ")}, Grid: solver.NewGrid(b.Cols, string(symbols)), Tail: b.Numbers}, nil
}

// ParsePosition reads an input that Boardlab wrote, given its LayoutOf. It returns
// the zero Position if it cannot.
func ParsePosition(layout, text string) (p solver.Position) {
	if l, err := ParseLayout(layout); err == nil {
		p, _ = l.Position(text, nil)
	}
	return p
}

// Spec implements solver.Puzzle.
func (p Puzzle) Spec() solver.Spec {
	l, _ := ParseLayout(p.layout) // it is empty, or Layout.String wrote it
	labels, side := solver.Labels(strings.Fields(p.labels)), solver.Range{Min: 1, Max: solver.MaxSide}
	format := solver.Format{Spaced: l.Cells != Characters, Rows: side, Cols: side, Labels: labels, Square: l.Square()}

	var symbols []byte
	for i, label := range labels {
		if isEmpty(label) {
			symbols = slices.Insert(symbols, 0, byte(i+1))
		} else {
			symbols = append(symbols, byte(i+1))
		}
	}
	format.Symbols = string(symbols)
	for _, name := range l.Numbers() {
		const largest = 1<<53 - 1 // that a browser's field holds exactly
		title := *theNumber
		title.En, title.Ru = name, name
		format.Tail = append(format.Tail, solver.Field{Name: &title, Range: solver.Range{Min: -largest, Max: largest}})
	}
	format.Write = func(g solver.Grid, tail []int) string {
		b := Board{Rows: g.Rows(), Cols: g.Cols(), Cells: make([]int, len(g.Symbols())), Numbers: tail}
		for i := range b.Cells {
			b.Cells[i], _ = l.Cells.Value(labels.Of(g.Symbols()[i]))
		}
		return l.Write(b)
	}
	return solver.Spec{Name: Name, Title: yourProblem, Rules: howItWorks, Statement: statement, Format: format, Look: solver.Look{Labels: labels, FirstColumn: 1}, Judge: Judge}
}

// isEmpty reports whether a text usually stands for an empty cell.
func isEmpty(cell string) bool { return cell == "." || cell == "0" }

// Inspect implements solver.Puzzle.
func (Puzzle) Inspect(solver.Position) []solver.Problem { return nil }

// Replay implements solver.Puzzle.
func (Puzzle) Replay(p solver.Position, _ solver.Move) []solver.Frame {
	return []solver.Frame{{Grid: p.Grid}}
}

// Review implements solver.Puzzle. Only a reference can judge an answer.
func (Puzzle) Review(solver.Position, solver.Answer, solver.Answer) (right bool, why words.Message) {
	return false, why
}

// Lab implements solver.Puzzle.
func (Puzzle) Lab() solver.Lab { return solver.Lab{} }
