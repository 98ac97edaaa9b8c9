package workspace

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"boardlab/app/internal/library"
	"boardlab/app/internal/store"
	"boardlab/solver"
	"boardlab/solver/own"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

// Own is the puzzle of the user's own problem. Its positions have puzzles of their
// own, which know their layouts.
var Own solver.Puzzle = own.Puzzle{}

// Puzzles returns all that a workspace has a document for.
func Puzzles() []solver.Puzzle { return append(puzzles.All(), Own) }

// Named returns the one of Puzzles that has a name, or nil.
func Named(name string) solver.Puzzle {
	if name == own.Name {
		return Own
	}
	return puzzles.Named(name)
}

// An ownProblem is the part of Own's document that outlasts its boards. The
// library keeps it as one entry, whichever board is shown.
type ownProblem struct {
	own.Problem
	boards   []string        // that the user made, and then left
	programs *store.Programs // never changed in place
}

// An ownInput is what an input of Own adds.
type ownInput struct {
	// Where the text is still the samples from this one on, counted from 1, a
	// correction of it changes them. It is 0 for a mere board.
	samplesFrom int

	supplied  bool // whether it is not the user's work, but a test that was found
	reference reference
}

// A reference is what the reference has said of a board.
type reference struct {
	asked   bool
	output  string
	failure words.Message
}

// read reads a board with a layout, or with the problem's if that is "".
func (p ownProblem) read(text, layout string) input {
	if !hasInk(text) {
		return input{text: text}
	}
	l, card, err := p.Card()
	cells := l.Cells.Alphabet(card[own.CellsRule])
	if layout != "" && (err != nil || layout != l.String()) {
		l, err = own.ParseLayout(layout)
		cells = nil
	}
	if err != nil {
		return failedInput(text, err)
	}
	position, err := l.Position(firstInput(text), cells)
	if err != nil {
		return failedInput(text, err)
	}
	return input{text: text, position: position}
}

func firstInput(text string) string {
	if samples := own.ReadSamples(text); samples != nil {
		return samples[0].Input
	}
	return ""
}

// sampleOf returns the index of the sample that a position is, or -1.
func (p ownProblem) sampleOf(position solver.Position) int {
	if position.IsZero() {
		return -1
	}
	shown := strings.Fields(position.Text())
	return slices.IndexFunc(p.Samples, func(s own.Sample) bool { return slices.Equal(strings.Fields(s.Input), shown) })
}

// isHandmade reports whether the board of Own's document is the user's, and nowhere else.
func (d document) isHandmade() bool {
	return hasInk(d.text) && d.samplesFrom == 0 && !d.supplied && d.problem.sampleOf(d.position) < 0 && !slices.Contains(d.problem.boards, d.text)
}

// leaving returns the document ready for another board, with the user's own put by.
func (d document) leaving() document {
	if d.isHandmade() {
		d.problem.boards = append(slices.Clip(d.problem.boards), d.text)
	}
	return d
}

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
