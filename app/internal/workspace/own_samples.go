package workspace

import (
	"maps"
	"slices"

	"boardlab/app/internal/library"
	"boardlab/solver/own"
)

// setOwnText takes the input box's text. A whole new one is the sample of a new
// problem. A change to a part is a mere board, which may be illegal, unless it
// corrects a sample that is being entered.
func (w *Workspace) setOwnText(c change, text string) {
	d := w.current()
	from := d.samplesFrom
	replaces := c.kind == create || 2*library.SharedEnds(d.text, text) < len(d.text)
	unusable := d.position.IsZero() && (!replaces || !hasInk(d.text) || !hasInk(w.Programs().Sources[own.Generator].Text))
	switch {
	case from > 0 && (unusable || !replaces && w.continues(typing)):
		c.kind = edit
	case replaces || len(d.problem.Samples) == 0 && d.position.IsZero():
		if len(d.problem.Samples) > 0 && d.place != nil {
			c.says = problemReplaced.With()
		}
		w.EndGesture()
		c.kind, from = create, 1
		d = document{puzzle: Own, problem: ownProblem{programs: d.problem.programs}}
	default:
		w.apply(c, d.with(d.problem.read(text, w.layoutOfLink())))
		return
	}
	d.problem.Samples = append(slices.Clone(d.problem.Samples[:from-1]), own.ReadSamples(text)...)
	next := d.afresh(d.problem.read(text, ""))
	next.samplesFrom = from
	w.apply(c, next)
}

// layoutOfLink returns the layout of a board that came without samples.
func (w *Workspace) layoutOfLink() string {
	if d := w.current(); len(d.problem.Samples) == 0 {
		return own.LayoutOf(d.position)
	}
	return ""
}

// NewProblem starts an own problem with no sample and no program.
func (w *Workspace) NewProblem() { w.apply(change{kind: supply, starts: true}, blankProblem()) }

func blankProblem() document {
	return document{puzzle: Own, input: input{ownInput: ownInput{samplesFrom: 1}}}
}

// AddSample empties the input box for another sample of the same problem.
func (w *Workspace) AddSample() {
	d := w.current().leaving().afresh(input{})
	d.samplesFrom = len(d.problem.Samples) + 1
	w.apply(change{kind: edit}, d)
}

// KeepAsSample takes the user's word that the board shown is legal.
func (w *Workspace) KeepAsSample() {
	d := w.current()
	if d.position.IsZero() || d.problem.sampleOf(d.position) >= 0 {
		return
	}
	if layout := w.layoutOfLink(); layout != "" {
		d.problem.Mends = own.Card{own.LayoutRule: layout}
	}
	d.problem.Samples = append(slices.Clip(d.problem.Samples), own.Sample{Input: d.position.Text()})
	d.problem.boards = slices.DeleteFunc(slices.Clone(d.problem.boards), func(board string) bool { return board == d.text })
	w.apply(change{kind: edit}, d)
}

// OpenOwnTest shows one of the samples, or after them one of the user's boards.
func (w *Workspace) OpenOwnTest(i int) {
	d := w.current().leaving()
	if tests := d.problem.tests(); 0 <= i && i < len(tests) {
		w.apply(change{kind: browse}, d.afresh(d.problem.read(tests[i], "")))
	}
}

func (p ownProblem) tests() (texts []string) {
	for _, sample := range p.Samples {
		texts = append(texts, sample.Input)
	}
	return append(texts, p.boards...)
}

// ownTest returns which of the tests is shown, or -1.
func (d document) ownTest() int {
	if i := d.problem.sampleOf(d.position); i >= 0 {
		return i
	} else if d.samplesFrom > 0 && d.samplesFrom <= len(d.problem.Samples) {
		return d.samplesFrom - 1
	}
	return slices.Index(d.problem.tests(), d.text)
}

// RemoveOwnTest deletes the sample or the board that is shown.
func (w *Workspace) RemoveOwnTest() {
	d := w.current()
	i, p := d.ownTest(), &d.problem
	if i < 0 {
		return
	} else if board := i - len(p.Samples); board >= 0 {
		p.boards = slices.Delete(slices.Clone(p.boards), board, board+1)
	} else {
		p.Samples = slices.Delete(slices.Clone(p.Samples), i, i+1)
	}
	in := blankProblem().input
	if tests := p.tests(); tests != nil {
		in = p.read(tests[0], "")
	}
	w.apply(change{kind: edit}, d.afresh(in))
}

// SetSampleOutput takes the expected output of the sample shown.
func (w *Workspace) SetSampleOutput(text string) {
	d := w.current()
	if i := d.ownTest(); 0 <= i && i < len(d.problem.Samples) {
		d.problem.Samples = slices.Clone(d.problem.Samples)
		d.problem.Samples[i].Output = text
		w.apply(change{kind: edit, gesture: mending}, d)
	}
}

// Mend replaces one rule of the card.
func (w *Workspace) Mend(name, text string) {
	mends := own.Card{}
	maps.Copy(mends, w.current().problem.Mends)
	mends[name] = text
	w.setMends(change{kind: edit, gesture: mending}, mends)
}

// ResetCard brings back the inferred rules.
func (w *Workspace) ResetCard() { w.setMends(change{kind: edit}, nil) }

func (w *Workspace) setMends(c change, mends own.Card) {
	d := w.current()
	d.problem.Mends = mends
	in := d.problem.read(d.text, w.layoutOfLink())
	d.position, d.problems = in.position, in.problems
	w.apply(c, d)
}
