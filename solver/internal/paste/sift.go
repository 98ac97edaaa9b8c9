package paste

import "slices"

// A gap is what lies between an entry and the one before it.
type gap int

const (
	adjacent    gap = iota // empty lines at most
	afterLabel             // "Score: 12"
	afterAside             // a line or two of prose, such as a chat's header
	afterProse             // more of it, or the start of the text
	afterInput             // an input's heading, and nothing else
	afterOutput            // an output's heading, and nothing else
)

// An entry is a piece that may belong to a board of one puzzle.
type entry struct {
	piece
	gap gap
}

// sift is the third stage. It parts the rows and numbers of one puzzle from the
// text around them.
func (a *alphabet) sift(pieces []piece) (entries []entry, ignored []line) {
	const longestAside = 2
	pending, asides := afterProse, 0
	entries = make([]entry, 0, len(pieces))
	for i, belongs := range a.belonging(pieces) {
		p := pieces[i]
		if belongs {
			if p.labelled {
				pending = max(pending, afterLabel)
			}
			entries, pending, asides = append(entries, entry{p, pending}), adjacent, 0
			continue
		}
		ignored = append(ignored, p.words)
		switch asides++; {
		case p.role == inputHeading, p.role == bothHeading:
			pending = afterInput
		case p.role == outputHeading:
			pending = afterOutput
		case p.role == caption && pending >= afterProse:
		case asides <= longestAside && pending < afterProse:
			pending = afterAside
		default:
			pending = afterProse
		}
	}
	return entries, ignored
}

// belonging says which pieces are rows or numbers. A row such as "abca" reads
// like a word, and is known by its company: a size line, or the rows beside it.
func (a *alphabet) belonging(pieces []piece) []bool {
	belongs := make([]bool, len(pieces))
	owed, width := 0, 0 // by the last size line
	for i, p := range pieces {
		switch words := p.words; {
		case p.role != content:
		case !a.Fixed() && len(words) == 2 && words.isNumbers() && (owed <= 0 || !a.numeric()):
			belongs[i], owed, width = true, words[0].value(), words[1].value()
		case words.isNumbers(), a.resemblesRow(words), a.isSizeAndRows(words), isBadNumber(words) && i > 0 && belongs[i-1],
			owed > 0 && belongs[i-1] && a.fillsIn(words, width):
			belongs[i] = true
			owed--
		}
	}
	join := func(i, neighbour int) {
		if words := pieces[i].words; !belongs[i] && pieces[i].role == content && pieces[neighbour].role == content {
			shared := max(1, (words.width()+1)/4)
			if !belongs[neighbour] {
				shared = max(2, (words.width()+1)/2)
			}
			belongs[i] = a.continues(words, pieces[neighbour].words, shared) && a.mostlyCells(words) && !words[0].isPath()
		}
	}
	for i := 1; i < len(pieces); i++ {
		join(i, i-1)
	}
	for i := len(pieces) - 2; i >= 0; i-- {
		join(i, i+1)
	}
	return belongs
}

// isSizeAndRows reports whether a line is a whole board after its size.
func (a *alphabet) isSizeAndRows(words line) bool {
	if a.Fixed() || len(words) < 3 || !words[:2].isNumbers() {
		return false
	}
	return len(words[2]) == words[1].value() && a.mostlyCells(words[2:3]) || a.resemblesRow(words[2:])
}

// isBadNumber reports whether a line is meant as a number, as "12.5" and "1e3"
// are; a date or an item of a list is not.
func isBadNumber(words line) bool {
	first := words[0]
	return len(words) == 1 && len(first) <= 8 && slices.ContainsFunc(first[:min(2, len(first))], isDigit) &&
		!isLetter(first[0]) && !first.isDate()
}

// fillsIn reports whether a line can stand where a row of some width is due.
func (a *alphabet) fillsIn(words line, width int) bool {
	cells, exact := a.count(words)
	if words.width() == width {
		return isCompact(words) || cells == width
	}
	return len(words) == 1 && exact == len(words[0])
}
