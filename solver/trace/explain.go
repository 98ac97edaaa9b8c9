package trace

import (
	"slices"
	"strconv"
	"strings"

	"boardlab/solver"
	"boardlab/solver/words"
)

// Explain says the result in a sentence.
func (r Result) Explain(p solver.Position) words.Message {
	switch r.Verdict {
	case Differs:
		return r.explainFault(p)
	case Agrees:
		all := courses(p)
		if rounds := len(all[max(0, indexOfMove(all, r.Move))].rounds); r.Round < rounds {
			return rightSoFar.With(r.Round, rounds)
		}
		if r.WrongAnswer && r.Move != nil {
			return onlyTheChoice.With()
		}
		if r.WrongAnswer {
			return onlyTheAnswer.With()
		}
		return allRight.With()
	}
	return notFollowed.With()
}

func (r Result) explainFault(p solver.Position) words.Message {
	if r.Fault == NotLanded {
		return neverLands.With(r.Move.String())
	}
	when := inRound.With(r.Round)
	if r.Move != nil {
		when = inRoundOfMove.With(r.Move.String(), r.Round)
	}
	var columns []int
	for _, cell := range r.Cells(p) {
		columns = append(columns, cell.Col+p.Puzzle.Spec().Look.FirstColumn)
	}
	slices.Sort(columns)
	var numbers []string
	for _, column := range slices.Compact(columns) {
		numbers = append(numbers, strconv.Itoa(column))
	}
	forms := faultPhrases[r.Fault]
	return forms[min(1, max(0, len(numbers)-1))].With(when, strings.Join(numbers, ", "))
}
