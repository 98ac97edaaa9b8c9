package workspace

import (
	"slices"

	"boardlab/app/internal/store"
	"boardlab/solver"
	"boardlab/solver/link"
)

// Fragment returns the part after "#" of the link to what is shown.
func (w *Workspace) Fragment() string {
	d := w.current()
	if d.damagedLink != "" {
		return d.damagedLink
	}
	state := d.state()
	if !d.hidden {
		state.Step = d.step
		if !w.solving.result.pending {
			state.Step = w.step()
		}
		if !isExact(d.puzzle) && d.puzzle != Own {
			state.Answer = w.analysis.answer
		}
	}
	return state.Fragment()
}

// Visits counts the moves that deserve an entry in the browser's history.
func (w *Workspace) Visits() int { return w.visits }

// state returns a document's link, but for its step and its answer. A hidden
// answer's link has only the board and its title.
func (d document) state() (s link.State) {
	if d.timeline != nil && !d.hidden {
		s = d.timeline.State()
	}
	s.Position, s.Title, s.Hidden = d.position, d.title, d.hidden
	s.Own, s.Expected = d.puzzle == Own, d.reference.output
	if d.position.IsZero() {
		s.Draft = d.text
	} else {
		s.Bot = d.bot
	}
	if d.hidden {
		return s
	}
	s.MyOutput = d.output.text
	if d.move != nil && !slices.Equal(d.move, s.Move) {
		s.Played = link.Played{Move: s.Move, Player: s.Turn.Player}
		s.Move, s.Turn.Player = d.move, ""
	}
	if !d.output.given && d.output.text != "" {
		s.Turn.Line, s.Turn.Missing = 0, false // the output is not the log's
	}
	return s
}

// Navigate opens the fragment of an address that the user went to. If it is the
// link to something in the workspace or its history, that comes back whole: with
// its text as typed, and all the turns of its game. A class link always starts blank.
func (w *Workspace) Navigate(fragment string) {
	w.navigate(change{link: true, reveals: true}, fragment)
}

// Return is Navigate for the browser's Back and Forward, which do not reveal the
// answer that is hidden.
func (w *Workspace) Return(fragment string) { w.navigate(change{}, fragment) }

// Arrive opens the address that a page was loaded at, after Restore. The visit
// is the mark that the tab has left on that entry of the browser's history, if any.
func (w *Workspace) Arrive(fragment string, visit int, saved store.Saved) {
	work := saved.Work
	switch {
	case !saved.Own:
		w.Navigate(fragment)
	case visit != 0 && visit == work.Visit: // a reload, whose address may be some moves behind the work
	case work.Visit == 0 && fragment == work.Address:
	case visit != 0:
		w.Return(fragment)
	case fragment != work.Address || w.current().hidden:
		w.Navigate(fragment)
	}
}

func (w *Workspace) navigate(c change, fragment string) {
	if fragment == "" || fragment == w.Fragment() && !w.current().hidden {
		return
	}
	state, err := link.Parse("#" + fragment)
	if err != nil {
		in := failedInput("#"+fragment, err)
		in.damagedLink = fragment
		w.apply(change{kind: supply, link: true, starts: true}, document{puzzle: w.shown, input: in})
		return
	}
	w.openState(c, state)
}

func (w *Workspace) openState(c change, s link.State) {
	d, current := w.find(s)
	switch {
	case d.puzzle == nil && !c.link:
		c.kind, d = reopen, w.linked(s)
	case d.puzzle == nil:
		c.kind, c.starts, d = supply, true, w.linked(s)
	case !current:
		c.kind = reopen
	case d.puzzle != w.shown:
		c.kind, c.gesture = look, switching
	default:
		c.kind = look
	}
	if s.Hidden {
		d.output, d.step = output{}, 0
	} else {
		d.step, d.answer = s.Step, s.Answer
	}
	w.apply(c, d)
	if s.Hidden {
		w.history.forgetAttempts(s.Position)
	}
}

// find returns the document that has a link, and whether it is its puzzle's now.
func (w *Workspace) find(state link.State) (d document, current bool) {
	essence := func(s link.State) string {
		s.Step, s.Answer, s.Ratings, s.Expected = 0, nil, nil, ""
		return s.Fragment()
	}
	fragment := essence(state)
	matches := func(d document) bool {
		return d.puzzle != nil && (d.puzzle == Own || d.position.Equal(state.Position)) && essence(d.state()) == fragment
	}
	if matches(w.current()) {
		return w.current(), true
	}
	for _, d := range w.documents {
		if matches(d) {
			return d, true
		}
	}
	for _, s := range slices.Backward(slices.Concat(w.history.future, w.history.past)) {
		if matches(s.before) {
			return s.before, false
		}
	}
	return document{}, false
}

// linked returns the document that a link holds.
func (w *Workspace) linked(s link.State) document {
	if s.Own {
		return linkedOwn(s)
	}
	d := document{
		puzzle: s.Position.Puzzle, notes: notes{title: s.Title, bot: s.Bot, output: output{text: s.MyOutput, given: s.Turn.Line > 0}},
		hidden: s.Hidden, move: s.Move,
	}
	if s.Position.IsZero() {
		d.input, d.puzzle = w.readDraft(s.Draft)
		return d
	}
	d.input = inputOf(s.Position)
	if timelines := w.extensions[d.puzzle].Timelines; timelines != nil && !s.Hidden {
		d.timeline = timelines.FromLink(s)
	}
	if d.timeline != nil && slices.Equal(d.timeline.State().Move, s.Move) {
		d.move = nil // the move that was made, not one that the user chose
	}
	return d
}

// readDraft reads a link's text again, as today's reader may do better.
func (w *Workspace) readDraft(text string) (input, solver.Puzzle) {
	in, _ := w.read(text, w.shown)
	if in.position.IsZero() && w.shown == Own {
		return in, Puzzles()[0]
	} else if in.position.IsZero() {
		return in, w.shown
	}
	return in, in.position.Puzzle
}

func isLink(text string) bool {
	_, found := link.Find(text)
	return found
}
