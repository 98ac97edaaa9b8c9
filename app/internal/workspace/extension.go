package workspace

import (
	"context"
	"encoding/json"

	"boardlab/solver"
	"boardlab/solver/link"
	"boardlab/solver/words"
)

// An Extension is what one puzzle adds to the workspace. A plain Exact puzzle
// needs none, and any field may be nil.
type Extension struct {
	// Solve takes the place of the puzzle's own, to learn more than the answer
	// or to ask a bot. Its error is a words.Message, unless ctx has ended.
	Solve func(ctx context.Context, p solver.Position, bot string) (Solution, error)

	// Stamp draws the cells of a Brush that has a Shape.
	Stamp func(g solver.Grid, cells []solver.Cell, symbol byte) solver.Grid

	Timelines Timelines
}

// A Solution is an answer, with whatever else its Extension found on the way.
type Solution struct {
	Answer solver.Answer
	Detail any
}

// Timelines makes a puzzle's timelines. Each method returns nil if it finds none.
type Timelines interface {
	Read(text string) (Timeline, error)
	FromLink(link.State) Timeline
	Restore(saved json.RawMessage, base Timeline) Timeline
}

// A Timeline is a game or a log at one of its turns. It is immutable.
type Timeline interface {
	// State describes the turn: its position, its place, and either the Move
	// that was made or the MyOutput that was printed.
	State() link.State

	// Problems lists what is wrong with the turn, beyond its position.
	Problems() []solver.Problem

	// Replay takes the place of the puzzle's own.
	Replay(solver.Move) []solver.Frame

	// Edited returns the timeline with another position at this turn, or nil if
	// it cannot go on from there.
	Edited(solver.Position) Timeline

	// Len counts the turns at hand, and Size is about how many bytes they take to save.
	Len() int
	Size() int

	// Content returns texts that differ between any two timelines, whichever
	// turn is shown.
	Content() []string

	// Save returns what Timelines.Restore takes. It leaves out what it shares
	// with a base, which may be nil.
	Save(base Timeline) json.RawMessage

	// Within returns a whole timeline at this one's turn, or nil if it has no such turn.
	Within(whole Timeline) Timeline
}

// Start opens a new timeline, which is the user's own once it has a move. It is
// there to be played, so it ends the hiding.
func (w *Workspace) Start(t Timeline, says words.Message) {
	c := change{kind: supply, visit: true, plays: true, says: says}
	if t.Len() > 1 {
		c.kind = create
	}
	d := w.documentAt(t)
	d.hidden = false
	w.brush = Brush{}
	w.apply(c, d)
}

// Advance moves to a timeline that has one more turn. A run of automatic turns
// is one step of undo. A move in place of later turns makes another timeline.
func (w *Workspace) Advance(t Timeline, automatic bool) {
	c := change{kind: edit}
	if automatic {
		c.gesture = watching
	}
	if old := w.current().timeline; old != nil && old.Len() >= t.Len() {
		c.kind, c.says = create, turnsReplaced.With()
	}
	w.apply(c, w.documentAt(t))
}

// Seek shows another turn of the timeline, which is no step of undo.
func (w *Workspace) Seek(t Timeline) {
	w.EndGesture()
	w.apply(change{kind: look}, w.documentAt(t))
}

// Annotate is for a timeline that has gained notes, such as a review's.
func (w *Workspace) Annotate() { w.apply(change{kind: note}, w.current()) }

func (w *Workspace) documentAt(t Timeline) document {
	return w.documents[t.State().Position.Puzzle].at(t)
}
