package workspace

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/link"
	"boardlab/solver/own"
	"boardlab/solver/puzzles"
)

// Replaces reports whether text that is pasted into the box is meant to take the
// place of all that is there, and not only of what is selected. It is if it is a
// whole input, even with a typo, or lines that could not be rows of the board.
func (w *Workspace) Replaces(text string, selection bool) bool {
	if len(text) > longestShown || w.isWhole(text) {
		return true
	}
	d, lines := w.current(), inkedLines(text)
	switch g := d.position.Grid; {
	case selection || len(lines) < 2 || d.position.IsZero():
		return false
	case w.exampleOf(d) >= 0:
		return true
	default:
		return len(lines) >= g.Rows() || countRows(lines, g.Cols()) < len(lines)
	}
}

// isWhole reports whether a text is a link, a log or an input, or was meant to be.
func (w *Workspace) isWhole(text string) bool {
	if isLink(text) {
		return true
	}
	if w.shown == Own {
		layout, err := own.Problem{Samples: own.ReadSamples(text)}.Layout()
		return err == nil && len(layout.Head) > 0
	}
	in, timeline := w.read(text, w.shown)
	if timeline != nil || !in.position.IsZero() && ink(text) >= ink(in.position.Text()) {
		return true
	}
	lines := inkedLines(text)
	return slices.ContainsFunc(puzzles.All(), func(p solver.Puzzle) bool { return hasShape(lines, p.Spec().Format) })
}

// hasShape reports whether some lines are laid out as an input, whatever their
// symbols: most of the rows that the format or a size line asks for are there.
func hasShape(lines []string, f solver.Format) bool {
	if f.Fixed() {
		rows := countRows(lines, f.Cols.Max)
		return rows >= f.Rows.Max-2 && len(lines) >= f.Rows.Max-1 && rows <= f.Rows.Max+1
	}
	const headings = 2 // such as "Input:", that may precede the size
	for i, line := range lines[:min(len(lines), headings+1)] {
		size := numbersOf(line)
		if f.FixedCols() && len(strings.Fields(line)) == 2 && !strings.Contains(line, ":") {
			size = []int{len(lines) - i, f.Cols.Max} // the width is known, so the numbers may have the typo
		} else if !f.FixedCols() && f.TailFirst && len(strings.Fields(line)) == 2+len(f.Tail) && i+1 < len(lines) {
			size = []int{len(lines) - i - 1, ink(lines[i+1])}
		}
		if len(size) == 2 && size[0] >= 2 && size[1] >= 1 && 2*countRows(lines[i+1:], size[1]) >= size[0] {
			return true
		}
	}
	return false
}

// numbersOf returns nil unless a line has only numbers.
func numbersOf(line string) (numbers []int) {
	for word := range strings.FieldsSeq(line) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

func countRows(lines []string, cols int) (rows int) {
	for _, line := range lines {
		if ink(line) == cols {
			rows++
		}
	}
	return rows
}

func inkedLines(text string) []string {
	return slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return !hasInk(line) })
}

// ink counts the characters that are not white space.
func ink(text string) (count int) {
	for word := range strings.FieldsSeq(text) {
		count += utf8.RuneCountInString(word)
	}
	return count
}

// Receive takes text that was pasted or dropped outside any field. It is the
// user's output if it is one, or was meant to be, or if a hunt is waiting for that.
func (w *Workspace) Receive(text string) {
	if w.isOutput(text) {
		w.SetMyOutput(text)
	} else {
		w.Load(text)
	}
}

func (w *Workspace) isOutput(text string) bool {
	d, r := w.current(), w.solving.result
	if !d.valid() || len(text) > link.MaxNote || isLink(text) {
		return false
	}
	if solving := r.pending && isExact(d.puzzle); !solving && judge.Review(d.position, judge.Tidy(text), onlyAnswer(d, r.Answer)).Given != nil {
		return true
	}
	return (w.huntView().OnTest || resemblesOutput(text, d.position)) && !w.isWhole(text)
}

// resemblesOutput reports whether a text is about as long as an answer, and of its kind.
func resemblesOutput(text string, p solver.Position) bool {
	format, lines := p.Format(), inkedLines(text)
	if len(lines) > 1 && !strings.ContainsAny(text, "0123456789") {
		return false
	}
	if format.GridAnswer && 2*countRows(lines, p.Grid.Cols()) >= len(lines) {
		return true
	}
	const words = 6 // beside the numbers, as in "The answer is"
	return len(strings.Fields(text)) <= 3*format.AnswerLen+words
}
