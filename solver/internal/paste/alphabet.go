package paste

import (
	"slices"
	"strings"
	"unicode"

	"boardlab/solver"
)

// An alphabet is a puzzle's format, as the reader uses it to tell rows from prose.
type alphabet struct {
	solver.Format
	puzzle solver.Puzzle
	table  *SymbolTable
}

func alphabetsOf(puzzles []solver.Puzzle) []alphabet {
	alphabets := make([]alphabet, len(puzzles))
	for i, puzzle := range puzzles {
		format := puzzle.Spec().Format
		alphabets[i] = alphabet{format, puzzle, NewSymbolTable(format.Symbols)}
	}
	return alphabets
}

// numeric reports whether cells are digits, so that rows look like other numbers.
func (a *alphabet) numeric() bool { return unicode.IsDigit(rune(a.Empty())) }

// count returns how many of a line's characters stand for cells, and how many
// of those are written exactly.
func (a *alphabet) count(words line) (cells, exact int) {
	for _, w := range words {
		for _, c := range w {
			if symbol, ok := a.table.Symbol(c.r); ok {
				cells++
				if rune(symbol) == c.r {
					exact++
				}
			}
		}
	}
	return cells, exact
}

func (a *alphabet) mostlyCells(words line) bool {
	cells, _ := a.count(words)
	return 2*cells > words.width()
}

// resemblesRow reports whether a line is a row on its own evidence, if perhaps
// one with mistakes in it.
func (a *alphabet) resemblesRow(words line) bool {
	if a.Fixed() && words.width() == a.Cols.Min {
		if cells, _ := a.count(words); cells == a.Cols.Min {
			return true
		}
	}
	if slices.ContainsFunc(words, word.isDate) || words[0].isPath() {
		return false
	}
	startsEmpty := len(words) == 1 && words[0][0].r == rune(a.Empty())
	return a.mostlyCells(words) && (startsEmpty || !isProse(words))
}

// isProse reports whether a third of a line is words of some language. Their
// letters seldom repeat, where a row's mostly do.
func isProse(words line) bool {
	natural := 0
	for _, w := range words {
		length, repeats := 0, 0
		for i, c := range w {
			if isLetter(c) {
				if length++; length > 1 && unicode.ToLower(c.r) == unicode.ToLower(w[i-1].r) {
					repeats++
				}
			}
			if !isLetter(c) || i == len(w)-1 {
				if length > 1 && 3*repeats < length {
					natural += length
				}
				length, repeats = 0, 0
			}
		}
	}
	return 3*natural >= words.width()
}

// continues reports whether two lines are as wide as each other, and so many of
// their columns hold one symbol.
func (a *alphabet) continues(upper, lower line, columns int) bool {
	if upper.width() != lower.width() || !isCompact(upper) || !isCompact(lower) {
		return false
	}
	below := slices.Concat(lower...)
	for i, c := range slices.Concat(upper...) {
		top, ok := a.table.Symbol(c.r)
		if bottom, _ := a.table.Symbol(below[i].r); ok && top == bottom {
			columns--
		}
	}
	return columns <= 0
}

// isCompact reports whether a line is spaced as rows are: everywhere or nowhere.
func isCompact(words line) bool { return len(words) == 1 || words.isSpelledOut() }

// allowed lists the symbols for a message, with a dash for a long run of them.
func (a *alphabet) allowed() string {
	var names []string
	for rest := a.Symbols; rest != ""; {
		run := 1
		for run < len(rest) && rest[run] == rest[0]+byte(run) {
			run++
		}
		if run > 3 {
			names, rest = append(names, rest[:1]+"–"+rest[run-1:run]), rest[run:]
		} else {
			names, rest = append(names, rest[:1]), rest[1:]
		}
	}
	return strings.Join(names, " ")
}
