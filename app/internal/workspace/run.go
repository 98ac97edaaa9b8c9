package workspace

import (
	"strings"

	"boardlab/solver"
)

// OpenRun opens a test with what the user's program printed for it. The
// verdict leaves out the mistakes that are ruled out.
func (w *Workspace) OpenRun(test solver.Position, printed string, ruledOut []string) {
	d := w.documents[test.Puzzle].afresh(inputOf(test))
	d.output = output{text: printed, given: true, ruledOut: strings.Join(ruledOut, " ")}
	w.brush = Brush{}
	w.apply(change{kind: supply, visit: true}, d)
	if test.Format().GridAnswer && hasInk(printed) { // only the last step can be compared with it
		w.playFrom(0)
	}
}

// SetPrinted is SetMyOutput for what a program printed, which goes when the
// board changes.
func (w *Workspace) SetPrinted(printed string) {
	d := w.current()
	d.output = output{text: printed, given: true}
	w.apply(change{kind: note}, d)
}

// DropPrinted empties "Your output" if a program filled it, as that is out of date.
func (w *Workspace) DropPrinted() {
	if w.current().output.given {
		w.SetPrinted("")
	}
}
