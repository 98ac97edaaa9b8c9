package paste

import (
	"cmp"
	"slices"
	"strings"

	"boardlab/solver"
)

// choose reads the segments as each puzzle, and returns the boards of the one that
// fits best. The first is the one that is read; it may have a fault.
func (d document) choose(segments []segment, puzzles []solver.Puzzle, open solver.Puzzle) []*boardParser {
	if i := slices.Index(puzzles, open); i > 0 { // it is the likeliest, and wins a tie
		puzzles = slices.Concat(puzzles[i:i+1], puzzles[:i], puzzles[i+1:])
	}
	var candidates [][]*boardParser
	for _, puzzle := range puzzles {
		s := selection{alphabet: newAlphabet(puzzle), document: d, segments: segments}
		if boards := s.findBoards(); len(boards) == 1 && boards[0].isExact() {
			return boards
		} else if boards != nil {
			candidates = append(candidates, boards)
		}
	}
	if candidates == nil {
		return nil
	}
	best := slices.MaxFunc(candidates, func(a, b []*boardParser) int {
		if lead := a[0].leadOver(b[0]); lead != 0 || b[0].puzzle == open || !a[0].sound() {
			return lead
		}
		return len(b[0].ruleProblems) - len(a[0].ruleProblems)
	})
	for _, boards := range candidates {
		if b, rival := best[0], boards[0]; rival != b && rival.sound() && b.sound() && rival.leadOver(b) == 0 {
			b.notice(b.start(), tie.With(b.puzzle.Spec().Title, rival.puzzle.Spec().Title, rival.puzzle.Spec().Name))
		}
	}
	return withOtherPuzzles(best, slices.Concat(candidates...))
}

// withOtherPuzzles adds the tests of other puzzles that stand under an input's
// heading or apart from the boards, and puts all in the order of the text.
func withOtherPuzzles(boards, candidates []*boardParser) []*boardParser {
	puzzle := boards[0].puzzle
	slices.SortStableFunc(candidates, func(a, b *boardParser) int { return b.score - a.score })
	for _, other := range candidates {
		if other.puzzle == puzzle || !other.sound() || !other.sized || !other.confirmed() {
			continue
		}
		outranks := func(b *boardParser) bool {
			return b.overlaps(other) && (b.sound() && b.leadOver(other) >= 0 || other.entries[0].gap != afterInput)
		}
		if !slices.ContainsFunc(boards, outranks) {
			boards = append(slices.DeleteFunc(boards, other.overlaps), other)
		}
	}
	slices.SortFunc(boards, func(a, b *boardParser) int { return a.entries[0].index - b.entries[0].index })
	return boards
}

func (b *boardParser) overlaps(other *boardParser) bool {
	return b.entries[0].index <= other.last().index && other.entries[0].index <= b.last().index
}

// isExact reports whether the text is just as the judge writes the board, give or
// take its line ends.
func (b *boardParser) isExact() bool {
	text := strings.ReplaceAll(strings.TrimPrefix(b.text, "\ufeff"), "\r\n", "\n")
	return b.fault == nil && b.position.Text() == strings.TrimRight(text, "\n")+"\n"
}

// leadOver is positive if b is the better reading. Where both make a sound board
// of the same cells, that is the one that guesses and leaves out less.
func (b *boardParser) leadOver(other *boardParser) int {
	if b.sound() && other.sound() && b.rows == other.rows && b.cols == other.cols && b.grid[0].at() == other.grid[0].at() {
		return other.guesses() - b.guesses()
	}
	return b.score - other.score
}

func (b *boardParser) guesses() int { return len(b.notices) + b.entries[0].index - b.last().index }

// rate scores the board's cells. A sound board counts double, unless it is likelier
// to be a damaged board of another puzzle. A faulty one that is too tall for the judge
// loses a quarter. One more point, for a known size and rows laid out as the judge's,
// decides between readings of the same symbols.
func (b *boardParser) rate() {
	b.score = b.scoreRows(b.grid)
	ownLayout := b.sized && b.grid != nil && b.isOwnRow(b.grid[0])
	tooLarge := !b.sized && b.rows > b.Rows.Max
	mayBeSize := !ownLayout && b.TailFirst && slices.Equal(b.tail, []int{b.cols}) // "N K" could be "N M"
	switch {
	case b.sound() && !tooLarge && !mayBeSize:
		b.score *= 2
	case tooLarge && !b.sound() && !b.FixedCols():
		b.score -= b.score / 4
	case b.fault != nil && b.FixedCols():
		// The width alone shows which lines were meant as rows, whatever the fault.
		var rows []line
		for _, e := range b.entries[:b.next] {
			if b.isOwnRow(e.words) || b.Fixed() && b.flowed {
				rows = append(rows, e.words)
			}
		}
		if b.numeric && b.flowed && !ownLayout {
			b.score /= 2 // its wide rows may have taken in another puzzle's tail
		}
		b.score = max(b.score, b.scoreRows(rows))
	}
	if ownLayout && b.score > 0 {
		b.score++
	}
}

// isOwnRow reports whether a row has the width and the spacing that the judge gives
// it. A board of a fixed size is known by that size, however it is spaced.
func (b *boardParser) isOwnRow(row line) bool {
	return row.width() == cmp.Or(b.cols, b.Cols.Min) && (b.Fixed() || row.width() == 1 || b.Spaced == (len(row) > 1))
}

// scoreRows gives most for exact symbols. Another mark for empty scores too if
// the other cells are this puzzle's, so that the error names the one that was meant.
func (b *boardParser) scoreRows(rows []line) (score int) {
	otherEmpties, filled := 0, false
	for _, row := range rows {
		chars := row.chars()
		for _, c := range chars {
			switch symbol := b.symbol(c); {
			case rune(symbol) == c.r:
				score, filled = score+3, filled || !b.isEmpty(c) && len(chars) == b.cols
			case symbol != 0:
				score += 2
			case b.isOtherEmpty(c) && b.Spaced:
				otherEmpties++
			}
		}
	}
	if filled {
		score += 3 * otherEmpties
	}
	return score
}
