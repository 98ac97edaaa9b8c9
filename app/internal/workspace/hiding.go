package workspace

import (
	"slices"

	"boardlab/solver"
	"boardlab/solver/judge"
)

// SetHidden hides the answer or reveals it. Neither is a step of undo.
func (w *Workspace) SetHidden(hidden bool) {
	d := w.current()
	if d.puzzle == Own { // its link would have no answer to reveal
		return
	} else if hidden {
		w.apply(change{kind: note}, d.hiding())
		return
	}
	w.apply(change{kind: note, reveals: true}, d.revealing())
	if d.puzzle.Spec().Format.GridAnswer {
		w.GoTo(w.analysis.lastStep()) // that board is the answer
	}
}

// Hidden reports whether the answer is hidden.
func (w *Workspace) Hidden() bool { return w.current().hidden }

// hiding puts away the output and the move tried so far, which would give the answer away.
func (d document) hiding() document {
	if !d.hidden {
		d.hidden, d.move, d.step, d.typed = true, nil, 0, false
		d.putAway, d.output = d.output, output{}
	}
	return d
}

// revealing brings back the output that was put away or that came with the
// position, unless there is an attempt to judge.
func (d document) revealing() document {
	d.hidden, d.move, d.step = false, nil, 0
	switch {
	case hasInk(d.output.text):
	case d.timeline != nil && (d.putAway.given || !hasInk(d.putAway.text)):
		d.output = d.at(d.timeline).output
	case hasInk(d.putAway.text):
		d.output = d.putAway
	default:
		d.output = d.with(d.input).output
	}
	d.putAway = output{}
	return d
}

// guarded keeps an answer hidden through any change, unless the user asks for it
// or turns to another board. What an earlier pupil made of a class link is not
// another board, though they have painted on it or revealed it.
func (w *Workspace) guarded(c change, old, next document) document {
	switch {
	case next.hidden && (c.link || c.kind == note && !old.hidden):
		w.task = task{next.position, next.title}
	case c.reveals:
		w.task = task{}
	}
	returns := c.kind == reopen || c.kind == travel && next.place != nil
	another := !next.position.Equal(old.position) && (next.place == nil || next.place != old.place)
	stays := old.hidden && !c.reveals && !c.plays && (!returns || !another)
	if stays || w.task.has(c, next) {
		return next.hiding()
	}
	return next
}

// A task is the board that was hidden last, until its answer is revealed.
type task struct {
	position solver.Position
	title    string
}

// has reports whether a change brings the task back, however far the user has gone from it.
func (t task) has(c change, d document) bool {
	if t.position.IsZero() || d.puzzle != t.position.Puzzle || c.kind < travel {
		return false
	}
	return d.position.Equal(t.position) || (c.kind == reopen || c.kind == travel) && d.title != "" && d.title == t.title
}

// forgetAttempts takes what pupils have tried on a position out of the history.
func (h *history) forgetAttempts(p solver.Position) {
	for _, steps := range [][]undoStep{h.past, h.future} {
		for i := range steps {
			if d := &steps[i].before; d.hidden && d.position.Equal(p) {
				d.output, d.step = output{}, 0
			}
		}
	}
}

// question returns all of a hidden document that a pupil may see. A game's later
// turns show its moves, and a pasted text may have the answer beside the board.
func (d document) question() document {
	q := document{puzzle: d.puzzle, input: d.input, notes: d.notes, hidden: true, step: d.step}
	if !d.position.IsZero() && !d.typed {
		q.input = inputOf(d.position)
	}
	return q
}

// analyseHidden is the only code that sees both a hidden document and its
// answer. All that it passes on is whether an attempt is right.
func analyseHidden(d document, r result) analysis {
	d = d.question()
	a := analysis{problems: slices.Clip(d.problems)}
	if d.position.IsZero() {
		return a
	}
	if d.valid() && hasInk(d.output.text) && (!r.pending || !isExact(d.puzzle)) {
		verdict := judge.Review(d.position, judge.Tidy(d.output.text), onlyAnswer(d, r.Answer))
		switch {
		case isExact(d.puzzle) && verdict.Status == judge.WrongAnswer:
			verdict.Reason = tryAgain.With() // the reason would name the answer
		case !isExact(d.puzzle) && verdict.Status == judge.OK:
			verdict.Reason = mayBeBettered.With(verdict.Reason)
		}
		a.verdict, a.move = &verdict, d.position.Format().Move(verdict.Given)
	}
	a.frames = d.puzzle.Replay(d.position, a.move)
	if a.move == nil {
		a.frames = []solver.Frame{{Grid: d.position.Grid, Movers: a.frames[0].Movers, Caption: answerHidden.With()}}
	}
	return a
}

// hiddenView is built from the question alone, so no component can show the answer.
func (w *Workspace) hiddenView(d document) View {
	v := w.viewOf(d.question(), result{})
	v.Test, v.Tests, v.Suspended = d.test(), len(d.tests), d.timeline != nil
	clear(v.Examples) // "Five rounds" is the answer
	return v
}
