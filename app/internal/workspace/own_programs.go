package workspace

import (
	"cmp"
	"maps"

	"boardlab/app/internal/store"
	"boardlab/solver/own"
	"boardlab/solver/words"
)

// Programs returns those of the user's own problem. They must not be changed.
func (w *Workspace) Programs() store.Programs {
	return *cmp.Or(w.documents[Own].problem.programs, &store.Programs{})
}

// Problem returns the samples and the mends of the user's own problem.
func (w *Workspace) Problem() own.Problem { return w.documents[Own].problem.Problem }

// SetPrograms replaces the programs of the own problem, which must be shown.
func (w *Workspace) SetPrograms(programs store.Programs) {
	d, old := w.current(), w.Programs()
	if programs.Sources[own.Reference] != old.Sources[own.Reference] || !maps.Equal(programs.Headers, old.Headers) {
		d.reference = reference{}
	}
	d.problem.programs = &programs
	w.apply(change{kind: note}, d)
}

// OpenOwnRun opens a test with what the programs printed for it.
func (w *Workspace) OpenOwnRun(test, layout, printed, answer string) {
	d := w.documents[Own].leaving()
	d = d.afresh(d.problem.read(test, layout))
	d.supplied, d.reference, d.output = true, reference{asked: true, output: answer}, output{text: printed, given: true}
	w.brush = Brush{}
	w.apply(change{kind: supply, visit: true}, d)
}

// Question returns the board that waits for the reference's output, or "".
func (w *Workspace) Question() string {
	if d := w.current(); d.puzzle == Own && !d.position.IsZero() && !d.reference.asked {
		return d.position.Text()
	}
	return ""
}

// SetAnswer takes the reference's output for the Question, or why it gave none.
func (w *Workspace) SetAnswer(output string, failure words.Message) {
	d := w.current()
	d.reference = reference{true, output, failure}
	w.documents[Own] = d // it is neither the user's work, nor a reason to interrupt that
	w.analyse()
}
