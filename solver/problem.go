package solver

import "boardlab/solver/words"

// Severity says what a Problem costs.
type Severity int

// The severities, mildest first.
const (
	Notice Severity = iota + 1 // worth knowing; a valid test may have it
	Breach                     // solved all the same, but no valid test has it
	Error                      // there is no answer
)

// A Problem is something wrong or notable in an input.
type Problem struct {
	Severity     Severity
	Message      words.Message
	Line, Column int    // in the text as pasted, from 1; 0 where unknown
	Cells        []Cell // on the board, for the page to mark
}

// In returns the problem's text, after its place where that is known.
func (p Problem) In(lang words.Lang) string {
	switch {
	case p.Line > 0 && p.Column > 0:
		return atLineAndColumn.With(p.Line, p.Column, p.Message).In(lang)
	case p.Line > 0:
		return atLine.With(p.Line, p.Message).In(lang)
	default:
		return p.Message.In(lang)
	}
}

// Error returns the English text.
func (p Problem) Error() string { return p.In(words.English) }

// Worst returns the highest severity among the problems, or 0 if there are none.
func Worst(problems []Problem) Severity {
	var worst Severity
	for _, p := range problems {
		worst = max(worst, p.Severity)
	}
	return worst
}
