// Package workspace is the page's state and all that a user can do to it, in
// plain Go. It holds one document for each puzzle and names none of them: what
// a puzzle adds comes in as an Extension. What is shown, the View, is a
// function of the document and its solution. A command computes a new document
// and passes it to Workspace.apply, which alone keeps, records and hides.
//
// A Workspace is not safe for concurrent use. Its Host calls it back on the
// goroutine that uses it.
package workspace

import (
	"context"
	"time"

	"boardlab/app/internal/library"
	"boardlab/solver"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

// A Host is what a Workspace needs of the browser. It calls do and done later,
// on the workspace's goroutine, unless their context has ended by then.
type Host interface {
	After(ctx context.Context, d time.Duration, do func())

	// Background runs work without freezing the page, as long as work blocks
	// or checks its context often.
	Background(ctx context.Context, work func(context.Context), done func())

	// Announce tells the user of something that leaves no trace on the page.
	Announce(words.Message)

	// Dismiss takes back an announcement that may no longer be true.
	Dismiss()

	// Animates reports whether the user wants things to move.
	Animates() bool
}

// A Workspace is one open page.
type Workspace struct {
	host       Host
	extensions map[solver.Puzzle]Extension
	library    *library.Library
	labs       map[solver.Puzzle]solver.Lab

	documents map[solver.Puzzle]document
	shown     solver.Puzzle
	history   history
	task      task
	hunts     map[solver.Puzzle]*hunt
	settings  map[string]int
	brush     Brush

	visits     int    // moves that the browser's Back button should undo
	edited     bool   // whether the user has changed anything since they opened a link
	completing *place // whose whole document is on its way from the library

	scene    context.Context
	endScene context.CancelFunc
	solving  solving
	playback playback
	analysis analysis // of the document shown
}

// New returns a workspace with the first example of each puzzle.
func New(host Host, extensions map[solver.Puzzle]Extension, boards *library.Library) *Workspace {
	w := &Workspace{
		host: host, extensions: extensions, library: boards, labs: map[solver.Puzzle]solver.Lab{},
		documents: map[solver.Puzzle]document{}, hunts: map[solver.Puzzle]*hunt{}, settings: map[string]int{},
		endScene: func() {},
	}
	for _, puzzle := range puzzles.All() {
		w.labs[puzzle] = puzzle.Lab()
		w.documents[puzzle] = document{puzzle: puzzle, input: inputOf(w.labs[puzzle].Examples[0].Position)}
	}
	w.documents[Own] = blankProblem()
	w.apply(change{kind: look}, w.documents[puzzles.All()[0]])
	return w
}

func (w *Workspace) current() document { return w.documents[w.shown] }

// Library returns where the user's boards are kept.
func (w *Workspace) Library() *library.Library { return w.library }

// Scene returns a context that ends when the board, the move looked at or the
// brush changes. Whatever plays by itself runs under it, and so stops then.
func (w *Workspace) Scene() context.Context { return w.scene }

func (w *Workspace) newScene() {
	w.endScene()
	w.scene, w.endScene = context.WithCancel(context.Background())
	w.playback, w.solving.then = playback{}, nil
}

// Puzzle returns the puzzle shown.
func (w *Workspace) Puzzle() solver.Puzzle { return w.shown }

// Choose turns to a puzzle, as it was left.
func (w *Workspace) Choose(puzzle solver.Puzzle) {
	if puzzle != w.shown {
		w.apply(change{kind: look, gesture: switching, visit: true}, w.documents[puzzle])
	}
}

// Setting returns a number that outlives a reload, or else the fallback.
func (w *Workspace) Setting(name string, fallback int) int {
	if n, ok := w.settings[name]; ok {
		return n
	}
	return fallback
}

// SetSetting changes a Setting.
func (w *Workspace) SetSetting(name string, n int) { w.settings[name] = n }
