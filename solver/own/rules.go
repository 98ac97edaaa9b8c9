package own

import (
	"slices"
	"strings"

	"boardlab/solver"
	"boardlab/solver/words"
)

// Rules are a Card that has been read.
type Rules struct {
	Layout     Layout
	Rows, Cols solver.Range
	Numbers    []NumberRule
	Cells      Alphabet
	Border     *int
	Corners    [4]*int
	Counts     []CountRule
}

// A NumberRule is the range of a number, which may end at a side, as "0..C-1" does.
type NumberRule struct {
	solver.Range
	Side string // "R" or "C" if Max is to be added to that side
}

// On returns the range on a board.
func (n NumberRule) On(b Board) solver.Range {
	switch n.Side {
	case "R":
		n.Max += b.Rows
	case "C":
		n.Max += b.Cols
	}
	return n.Range
}

// A CountRule says how many cells hold a value.
type CountRule struct {
	Value int
	solver.Range
}

// An Alphabet is the values that a cell may hold.
type Alphabet []solver.Range

// Has reports whether a cell may hold a value.
func (a Alphabet) Has(value int) bool {
	return slices.ContainsFunc(a, func(r solver.Range) bool { return r.Has(value) })
}

// Rules reads a card. Its error is a words.Message that names the rule.
func (c Card) Rules(l Layout) (Rules, error) {
	r := Rules{Layout: l}
	for _, name := range l.RuleNames()[1:] {
		if example := r.read(name, strings.TrimSpace(c[name])); example != "" {
			return Rules{}, badRule.With(RuleTitle(name), c[name], example)
		}
	}
	return r, nil
}

// read takes in one rule. If it cannot, it returns an example of one.
func (r *Rules) read(name, text string) (example string) {
	kind, ok := r.Layout.Cells, true
	cell := func(text string) *int {
		value, isCell := kind.Value(text)
		ok = ok && isCell && r.Cells.Has(value)
		return &value
	}
	first := ""
	if len(r.Cells) > 0 {
		first = kind.Spell(r.Cells[0].Min)
	}
	switch fields := strings.Fields(text); name {
	case "R", "C", "N":
		var side solver.Range
		side, ok = Integers.parseRange(text)
		if name != "C" {
			r.Rows = side
		}
		if name != "R" {
			r.Cols = side
		}
		ok, example = ok && side.Min > 0, "2..50"
	case CellsRule:
		r.Cells = kind.Alphabet(text)
		ok, example = r.Cells != nil, "0 1 5..9"
	case BorderRule:
		if example = first; text != "" {
			r.Border = cell(text)
		}
	case CornersRule:
		ok, example = len(fields) == 0 || len(fields) == len(r.Corners), first+" any any "+first
		for i, field := range fields {
			if ok && field != anyCell {
				r.Corners[i] = cell(field)
			}
		}
	case CountsRule:
		example = first + "=1..3"
		for _, field := range fields {
			at := max(strings.LastIndex(field, "="), 0)
			count, isRange := Integers.parseRange(field[at+1:])
			r.Counts = append(r.Counts, CountRule{*cell(field[:at]), count})
			ok = ok && isRange
		}
	default:
		var number NumberRule
		number, ok = parseNumberRule(text)
		r.Numbers, example = append(r.Numbers, number), "0..9, 1..R, 0..C-1"
	}
	if ok {
		return ""
	}
	return example
}

func parseNumberRule(text string) (n NumberRule, ok bool) {
	least, most, _ := strings.Cut(strings.ReplaceAll(strings.ReplaceAll(text, " ", ""), "N", "R"), "..")
	if side := strings.TrimSuffix(most, "-1"); side == "R" || side == "C" {
		if n.Side = side; side != most {
			n.Max = -1
		}
		n.Min, ok = Integers.Value(least)
		return n, ok
	}
	n.Range, ok = Integers.parseRange(text)
	return n, ok
}

// parseRange reads "3" or "1..9".
func (k CellKind) parseRange(text string) (r solver.Range, ok bool) {
	least, most, isRange := strings.Cut(text, "..")
	if !isRange {
		most = least
	}
	r.Min, ok = k.Value(strings.TrimSpace(least))
	r.Max, isRange = k.Value(strings.TrimSpace(most))
	return r, ok && isRange && r.Min <= r.Max
}

// Alphabet reads values and ranges with spaces between them, or returns nil.
// Characters need no spaces.
func (k CellKind) Alphabet(text string) (a Alphabet) {
	for field := range strings.FieldsSeq(text) {
		if r, ok := k.parseRange(field); ok {
			a = append(a, r)
			continue
		} else if k == Integers {
			return nil
		}
		for _, c := range field {
			a = append(a, solver.Range{Min: int(c), Max: int(c)})
		}
	}
	return a
}

// RuleTitle names a rule for people.
func RuleTitle(name string) words.Message {
	title := theNumber
	switch name {
	case LayoutRule:
		title = theLayout
	case "R":
		title = theRows
	case "C":
		title = theColumns
	case "N":
		title = theSide
	case CellsRule:
		title = theCells
	case BorderRule:
		title = theBorder
	case CornersRule:
		title = theCorners
	case CountsRule:
		title = theCounts
	}
	return title.With(name)
}
