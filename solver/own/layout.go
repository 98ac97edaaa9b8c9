package own

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Layout says where an input has its numbers and its grid. As text, it is the
// input's lines with slashes between them, as in "R C K / characters". R counts
// the rows, C the columns and N both. Any other capital letter is another number.
type Layout struct {
	Head, Tail [][]string // the names of the numbers on each line before and after the grid
	Cells      CellKind
}

// A CellKind says how a row is written.
type CellKind string

// The kinds, as they stand for the grid in a layout's text.
const (
	Integers   CellKind = "integers"   // with spaces between
	Characters CellKind = "characters" // with nothing between
	Spaced     CellKind = "spaced"     // characters with spaces between
)

var cellKinds = []CellKind{Integers, Characters, Spaced}

// ParseLayout undoes Layout.String. Its error is a words.Message.
func ParseLayout(text string) (l Layout, err error) {
	lines, used := &l.Head, ""
	for line := range strings.SplitSeq(text, "/") {
		if kind := CellKind(strings.TrimSpace(line)); l.Cells == "" && slices.Contains(cellKinds, kind) {
			l.Cells, lines = kind, &l.Tail
			continue
		}
		names := strings.Fields(line)
		for _, name := range names {
			if len(name) > 1 || name < "A" || name > "Z" || strings.Contains(used, name) {
				return Layout{}, badLayout.With(text)
			}
			used += name
		}
		*lines = append(*lines, names)
	}
	if l.Cells == "" || strings.Contains(used, "N") && strings.ContainsAny(used, "RC") {
		return Layout{}, badLayout.With(text)
	}
	return l, nil
}

func (l Layout) String() string {
	return strings.Join(l.lines(func(name string) string { return name }, string(l.Cells)), " / ")
}

// lines returns the lines of an input, given the text of each number and the grid's rows.
func (l Layout) lines(number func(name string) string, rows ...string) (lines []string) {
	add := func(part [][]string) {
		for _, names := range part {
			texts := make([]string, len(names))
			for i, name := range names {
				texts[i] = number(name)
			}
			lines = append(lines, strings.Join(texts, " "))
		}
	}
	add(l.Head)
	lines = append(lines, rows...)
	add(l.Tail)
	return lines
}

func (l Layout) names() []string { return slices.Concat(slices.Concat(l.Head, l.Tail)...) }

// Square reports whether one number gives both sides.
func (l Layout) Square() bool { return slices.Contains(l.names(), "N") }

// HasSide reports whether the input gives the side "R" or "C". Any other side is fixed.
func (l Layout) HasSide(name string) bool { return l.Square() || slices.Contains(l.names(), name) }

// Numbers names those that are no sizes.
func (l Layout) Numbers() []string { return slices.DeleteFunc(l.names(), isSize) }

func isSize(name string) bool { return name == "R" || name == "C" || name == "N" }

// Write returns a board as the judge would write it.
func (l Layout) Write(b Board) string {
	gap, rows, texts := " ", make([]string, b.Rows), make([]string, b.Cols)
	if l.Cells == Characters {
		gap = ""
	}
	for row := range rows {
		for col := range texts {
			texts[col] = l.Cells.Spell(b.Cells[row*b.Cols+col])
		}
		rows[row] = strings.Join(texts, gap)
	}
	others := l.Numbers()
	return strings.Join(l.lines(func(name string) string {
		switch name {
		case "R", "N":
			return strconv.Itoa(b.Rows)
		case "C":
			return strconv.Itoa(b.Cols)
		}
		return strconv.Itoa(b.Numbers[slices.Index(others, name)])
	}, rows...), "\n") + "\n"
}

// Read reads an input. It skips empty lines. Its error is a words.Message.
func (l Layout) Read(text string) (Board, error) { return l.read(wordsOf(text)) }

func (l Layout) read(lines [][]string) (b Board, err error) {
	head, tail := withoutEmpty(l.Head), withoutEmpty(l.Tail)
	if b.Rows = len(lines) - len(head) - len(tail); b.Rows < 1 {
		return Board{}, tooShort.With(l.String())
	}
	for i, line := range lines[len(head):][:b.Rows] {
		if l.Cells == Characters && len(line) == 1 {
			line = strings.Split(line[0], "")
		} else if l.Cells == Characters {
			return Board{}, badCell.With(i+1, " ", l.String())
		}
		if i == 0 {
			b.Cols = len(line)
		} else if len(line) != b.Cols {
			return Board{}, unevenRow.With(i+1, len(line), b.Cols)
		}
		for _, word := range line {
			cell, ok := l.Cells.Value(word)
			if !ok {
				return Board{}, badCell.With(i+1, word, l.String())
			}
			b.Cells = append(b.Cells, cell)
		}
	}
	numberLines := slices.Concat(lines[:len(head)], lines[len(head)+b.Rows:])
	for i, names := range slices.Concat(head, tail) {
		numbers := integers(numberLines[i])
		if len(numbers) != len(names) {
			return Board{}, badNumbers.With(strings.Join(numberLines[i], " "), strings.Join(names, " "))
		}
		for j, name := range names {
			if n := numbers[j]; !isSize(name) {
				b.Numbers = append(b.Numbers, n)
			} else if name != "C" && n != b.Rows || name != "R" && n != b.Cols {
				return Board{}, wrongSize.With(name, n, b.Rows, b.Cols)
			}
		}
	}
	return b, nil
}

// Spell returns the text of a cell.
func (k CellKind) Spell(cell int) string {
	if k == Integers {
		return strconv.Itoa(cell)
	}
	return string(rune(cell))
}

// Value undoes Spell.
func (k CellKind) Value(text string) (cell int, ok bool) {
	if k == Integers {
		cell, _ = strconv.Atoi(text) // a wrong word fails the comparison below
	} else {
		r, _ := utf8.DecodeRuneInString(text)
		cell = int(r)
	}
	const largest = 1 << 61 // so that the length of a range is an int
	return cell, k.Spell(cell) == text && -largest < cell && cell < largest
}

// integers returns nil unless every word is one.
func integers(line []string) (numbers []int) {
	for _, word := range line {
		n, ok := Integers.Value(word)
		if !ok {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// wordsOf returns the words of each line that has any.
func wordsOf(text string) (lines [][]string) {
	for line := range strings.Lines(text) {
		lines = append(lines, strings.Fields(line))
	}
	return withoutEmpty(lines)
}

func withoutEmpty(lines [][]string) [][]string {
	return slices.DeleteFunc(slices.Clone(lines), func(line []string) bool { return len(line) == 0 })
}
