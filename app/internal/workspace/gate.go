package workspace

import "boardlab/solver/words"

// A kind says what a change does to the user's work. Those from browse on are
// steps of undo.
type kind int

const (
	step   kind = iota // another step of the same replay
	look               // another move, turn or puzzle
	name               // the title, which makes a board the user's own
	note               // the output, the bot, the hiding or a review
	travel             // undo or redo
	browse             // a pupil's attempt, or another test of the same paste
	edit               // a later version of the board shown
	create             // a new board that the user made
	supply             // one that they did not: an example, a generated test, a link
	reopen             // one that was shown before
)

// A change describes how a document came about.
type change struct {
	kind    kind
	gesture gesture
	visit   bool          // whether the browser's Back button should take it back
	link    bool          // whether it is the opening of a link
	reveals bool          // whether the user asked for an answer that may be hidden
	plays   bool          // whether it starts a game, which is there to be seen
	starts  bool          // whether it is another own problem, which the user did not make
	says    words.Message // what to tell the user of it
}

// apply is the one gate: every command computes a document and passes it here.
// Nothing else decides whether the answer stays hidden, what the library keeps,
// or what Undo takes back.
func (w *Workspace) apply(c change, next document) {
	old := w.documents[next.puzzle]
	next = w.placed(c, old, next)
	next = w.guarded(c, old, next)
	w.announce(c, old, next)
	w.record(c, next)
	w.keep(c, old, next)
	if c.visit {
		w.visits++
	}
	if c.kind > look {
		w.edited = !c.link
	}
	w.show(c, old, next)
	w.complete()
}

// announce takes back what was said of the work before, and says what a change
// has put out of sight.
func (w *Workspace) announce(c change, old, next document) {
	endsTimeline := c.kind == edit && old.timeline != nil && next.timeline == nil
	resumesTimeline := c.kind == edit && old.timeline == nil && next.timeline != nil
	if c.kind > look && !w.continues(c.gesture) || next.puzzle != w.shown || resumesTimeline {
		w.host.Dismiss()
	}
	switch {
	case c.says.Phrase != nil:
		w.host.Announce(c.says)
	case endsTimeline:
		w.host.Announce(timelineEnded.With())
	case c.link && old.place != nil && !old.position.Equal(next.position):
		w.host.Announce(linkDisplaced.With())
	}
}

// show makes a document its puzzle's, and turns to that puzzle.
func (w *Workspace) show(c change, old, next document) {
	if next.puzzle != w.shown {
		w.shown, w.brush = next.puzzle, Brush{}
	}
	if next.puzzle == Own && next.position.Puzzle != old.position.Puzzle {
		w.brush = Brush{} // its symbol may stand for another value now
	}
	w.documents[w.shown] = next
	switch {
	case c.kind == step, c.kind == name:
		return
	case c.kind != note, old.hidden != next.hidden, old.bot != next.bot:
		w.newScene()
	}
	w.solve(next)
	w.analyse()
}
