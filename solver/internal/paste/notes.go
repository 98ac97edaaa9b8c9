package paste

import (
	"slices"

	"boardlab/solver"
	"boardlab/solver/words"
)

// A note is a problem at a byte of the pasted text.
type note struct {
	at       int
	severity solver.Severity
	message  words.Message
}

func (n note) problem(text string) solver.Problem {
	line, column := place(text, n.at)
	return solver.Problem{Severity: n.severity, Message: n.message, Line: line, Column: column}
}

// notes holds the first notice of each kind.
type notes []note

func (n *notes) add(at int, message words.Message) {
	if !slices.ContainsFunc(*n, func(old note) bool { return old.message.Phrase == message.Phrase }) {
		*n = append(*n, note{at, solver.Notice, message})
	}
}

// dropped gives a notice for each kind of text that was left out.
func dropped(text string, p page, f finding) (n notes) {
	if p.markup != (span{}) {
		n.add(p.markup.from, markupIgnored.With(Excerpt(text[p.markup.from:p.markup.to])))
	}
	if p.label != nil {
		n.add(p.label.at(), labelIgnored.With(p.label.String()))
	}
	if len(f.ignored) > 0 {
		n.add(f.ignored[0].at(), textIgnored.With(f.ignored[0].String()))
	}
	if len(f.strays) > 0 {
		n.add(f.strays[0].at(), straysIgnored.With(f.strays[0].String(), len(f.strays)))
	}
	return n
}

// problems lists the reader's notes, then what the rules say, the worst first.
func (b *board) problems(more notes) (problems []solver.Problem) {
	if b.fault != nil {
		problems = append(problems, b.fault.problem(b.text))
	}
	all := slices.Concat(more, b.notes)
	slices.SortStableFunc(all, func(a, b note) int { return a.at - b.at })
	for _, n := range all {
		problems = append(problems, n.problem(b.text))
	}
	if b.fault != nil {
		return problems
	}
	for _, problem := range b.broken {
		if len(problem.Cells) > 0 {
			problem.Line, problem.Column = place(b.text, int(b.cellAt(problem.Cells[0]).at))
		} else if problem.Severity == solver.Error {
			problem.Line, problem.Column = place(b.text, b.entries[0].words.at())
		}
		problems = append(problems, problem)
	}
	slices.SortStableFunc(problems, func(a, b solver.Problem) int { return int(b.Severity - a.Severity) })
	return problems
}
