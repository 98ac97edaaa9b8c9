package own

import (
	"maps"
	"slices"
	"strings"

	"boardlab/solver"
)

// A Card has the text of each rule, by its name. The rule for a number, a size
// too, has the number's name. docs/own-problem.md describes the texts.
type Card map[string]string

// The other rules.
const (
	LayoutRule  = "layout"
	CellsRule   = "cells"
	BorderRule  = "border"
	CornersRule = "corners"
	CountsRule  = "counts"
)

// anyCell stands for a corner that is not fixed.
const anyCell = "any"

// fewValues is the most that a grid of numbers has where they are kinds of cell,
// not amounts.
const fewValues = 4

// RuleNames lists the rules of a card with this layout, in the order of showing them.
func (l Layout) RuleNames() []string {
	sides := []string{"R", "C"}
	if l.Square() {
		sides = []string{"N"}
	}
	return slices.Concat([]string{LayoutRule}, sides, l.Numbers(), []string{CellsRule, BorderRule, CornersRule, CountsRule})
}

// Card returns the layout, and what all samples have in common, with the user's
// mends in place. Its error is a words.Message.
func (p Problem) Card() (Layout, Card, error) {
	l, err := p.Layout()
	if err != nil {
		return l, nil, err
	}
	boards, err := p.Boards(l)
	if err != nil {
		return l, nil, err
	} else if len(boards) == 0 {
		return l, nil, noSample.With()
	}
	card := evidence{l, boards}.card()
	maps.Copy(card, p.Mends)
	return l, card, nil
}

// evidence is the samples, from which rules are inferred. A rule that they
// merely happen to keep would hide bugs, so each needs some support.
type evidence struct {
	Layout
	boards []Board
}

func (e evidence) card() Card {
	var values []int
	for _, b := range e.boards {
		values = append(values, b.Cells...)
	}
	slices.Sort(values)
	cells := len(values)
	values = slices.Compact(values)
	varied := len(values) > fewValues || len(values) == cells && cells > 2 // a tiny sample has no room for more
	amounts := varied && (e.Cells == Integers || values[0] >= '0' && values[len(values)-1] <= '9')

	card := Card{LayoutRule: e.String(), BorderRule: e.border(), CornersRule: "", CountsRule: ""}
	if !amounts || len(e.boards) > 1 {
		card[CornersRule] = e.corners()
		card[CountsRule] = e.counts(values)
	}
	card[CellsRule] = e.alphabet(values, amounts)
	card["R"] = e.side("R", card[BorderRule] != "", func(b Board) int { return b.Rows })
	card["C"] = e.side("C", card[BorderRule] != "", func(b Board) int { return b.Cols })
	card["N"] = card["R"]
	for i, name := range e.Numbers() {
		card[name] = Integers.spellRange(e.span(func(b Board) int { return b.Numbers[i] }))
	}
	return card
}

// span returns the range of some measure over the samples.
func (e evidence) span(measure func(Board) int) solver.Range {
	r := solver.Range{Min: measure(e.boards[0]), Max: measure(e.boards[0])}
	for _, b := range e.boards {
		r = including(r, measure(b))
	}
	return r
}

// side starts from 2, as right programs often disagree where a side is 1.
func (e evidence) side(name string, bordered bool, length func(Board) int) string {
	const usual = 12
	r, least := e.span(length), 2
	if bordered {
		least = 3
	}
	if e.HasSide(name) {
		r = including(including(r, least), min(max(2*r.Max, usual), solver.MaxSide))
	}
	return Integers.spellRange(r)
}

// alphabet fills the gaps between amounts, but not the one before a value that
// marks a single cell.
func (e evidence) alphabet(values []int, amounts bool) string {
	var texts []string
	if last := len(values) - 1; amounts && len(e.boards) > 1 && e.fixedCount(values[last]) > 0 {
		texts = []string{e.Cells.spellRange(solver.Range{Min: values[0], Max: values[last-1]})}
		values = values[last:]
	} else if amounts {
		return e.Cells.spellRange(solver.Range{Min: values[0], Max: values[last]})
	}
	for _, value := range values {
		texts = append(texts, e.Cells.Spell(value))
	}
	return strings.Join(texts, " ")
}

func (e evidence) border() string {
	value, varied := e.boards[0].Cells[0], false
	for _, b := range e.boards {
		for i, cell := range b.Cells {
			if cell != value && b.OnBorder(i) {
				return ""
			}
			varied = varied || cell != value
		}
	}
	if !varied {
		return ""
	}
	return e.Cells.Spell(value)
}

// corners needs more samples for the top right and the bottom left, which few
// problems fix. One sample will do only where the other two look like the ends of a
// way: they are equal, or each is the only one of its kind.
func (e evidence) corners() string {
	b := e.boards[0]
	if start, end := b.Cells[0], b.Cells[len(b.Cells)-1]; len(e.boards) == 1 && start != end && b.Count(start)+b.Count(end) > 2 {
		return ""
	}
	texts := []string{anyCell, anyCell, anyCell, anyCell}
	for i, needed := range []int{1, 4, 4, 1} {
		if r := e.span(func(b Board) int { return b.Cells[b.Corners()[i]] }); r.Min == r.Max && len(e.boards) >= needed {
			texts[i] = e.Cells.Spell(r.Min)
		}
	}
	if e.border() != "" || len(slices.Compact(slices.Clone(texts))) == 1 && texts[0] == anyCell {
		return ""
	}
	return strings.Join(texts, " ")
}

func (e evidence) counts(values []int) string {
	const mostKinds = 12 // in a grid of letters, many occur once by chance
	var texts []string
	for _, value := range values {
		if count := e.fixedCount(value); count > 0 && len(values) <= mostKinds {
			texts = append(texts, e.Cells.Spell(value)+"="+Integers.Spell(count))
		}
	}
	return strings.Join(texts, " ")
}

// fixedCount returns how often every sample has a value, or 0 if that may be chance.
func (e evidence) fixedCount(value int) int {
	r := e.span(func(b Board) int { return b.Count(value) })
	looksEmpty := isEmpty(e.Cells.Spell(value))
	if r.Min != r.Max || r.Min > min(len(e.boards), 3) || looksEmpty && len(e.boards) == 1 {
		return 0
	}
	return r.Min
}

func (k CellKind) spellRange(r solver.Range) string {
	if r.Min == r.Max {
		return k.Spell(r.Min)
	}
	return k.Spell(r.Min) + ".." + k.Spell(r.Max)
}
