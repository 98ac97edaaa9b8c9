package workspace

import (
	"errors"
	"strings"

	"boardlab/solver"
	"boardlab/solver/lines/gamelog"
	"boardlab/solver/link"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

// longestShown is the most of a file that goes into the input box. A browser
// takes seconds to lay out megabytes there, and the user still has the file.
const longestShown = 256 << 10

// Type takes the input box's text after a keystroke. A run of them is one step of undo.
func (w *Workspace) Type(text string) { w.change(typing, w.textScene(text)) }

// Paste takes the input box's text after any other change.
func (w *Workspace) Paste(text string) { w.change(single, w.textScene(text)) }

// OpenFile takes the contents of a file.
func (w *Workspace) OpenFile(raw []byte) {
	next := w.textScene(puzzles.Decode(raw))
	if len(next.text) > longestShown {
		next.text, next.Draft = "", ""
		if !next.Position.IsZero() {
			next.text = next.Position.Text()
		}
	}
	w.change(single, next)
}

// RefuseOversized reports an input over solver.MaxText, which is never read.
// Undo brings back what was there before.
func (w *Workspace) RefuseOversized() {
	w.change(single, failedScene(w.text, tooLarge.With(solver.MaxText>>20)))
}

// Navigate opens the fragment of an address that the user went to.
func (w *Workspace) Navigate(fragment string) {
	if fragment != w.Fragment() {
		w.change(single, addressScene(fragment))
	}
}

// Open shows a position afresh, as for an example or a generated test.
func (w *Workspace) Open(p solver.Position) { w.change(single, positionScene(p)) }

// Choose returns to where a puzzle was left, or opens its first example.
func (w *Workspace) Choose(puzzle solver.Puzzle) {
	if puzzle == w.Position.Puzzle {
		return
	}
	next, ok := w.parked[puzzle]
	if !ok {
		next = positionScene(puzzle.Lab().Examples[0].Position)
	}
	w.change(single, next)
}

// Tests returns the tests of a paste that had several.
func (w *Workspace) Tests() []puzzles.Test { return w.tests }

// ChooseTest opens one of Tests.
func (w *Workspace) ChooseTest(i int) {
	if i >= len(w.tests) {
		return
	}
	next := readScene(w.tests[i].Input)
	next.tests = w.tests
	next.expect(w.tests[i].Output)
	w.change(single, next)
}

// SetMyOutput takes the user's own answer.
func (w *Workspace) SetMyOutput(text string) {
	w.MyOutput = text
	w.refresh()
}

// SetTitle names the board for a class.
func (w *Workspace) SetTitle(title string) { w.Title = title }

// SetHidden hides the answer or reveals it. Hiding also forgets the moves and
// the output tried so far, which would give it away.
func (w *Workspace) SetHidden(hidden bool) {
	next := w.scene
	next.Hidden, next.Move, next.Step = hidden, nil, 0
	if hidden {
		next.MyOutput, next.expected = "", ""
	}
	w.change(single, next)
}

func addressScene(fragment string) scene {
	if fragment == "" {
		return positionScene(puzzles.All()[0].Lab().Examples[0].Position)
	}
	next, opened := linkScene("#" + fragment)
	if !opened {
		next.badLink = fragment
	}
	return next
}

func linkScene(text string) (next scene, opened bool) {
	state, err := link.Parse(text)
	switch {
	case err != nil:
		return failedScene(text, err), false
	case !state.Position.IsZero():
		return stateScene(state), true
	}
	// A draft may be a damaged link, but is never followed to another board.
	if _, err := link.Parse(state.Draft); isLink(state.Draft) && err != nil {
		next = failedScene(state.Draft, err)
	} else {
		next = readScene(state.Draft)
	}
	next.MyOutput, next.Title = state.MyOutput, state.Title
	return next, true
}

func isLink(text string) bool {
	_, found := link.Find(text)
	return found
}

// textScene reads the input box, which may hold a link, a log or a board.
func (w *Workspace) textScene(text string) (next scene) {
	switch {
	case isLink(text):
		var opened bool
		if next, opened = linkScene(text); opened {
			return next
		}
	case gamelog.Is(text):
		records, err := gamelog.Read(text)
		if err == nil {
			return logScene(records)
		}
		next = failedScene(text, err)
	default:
		next = readScene(text)
	}
	// What the user typed elsewhere stays; an expected output gives way to it.
	next.Title, next.Hidden = w.Title, w.Hidden
	if own := w.ownOutput(); hasInk(own) {
		next.MyOutput = own
	}
	return next
}

// ownOutput is the output box's text, unless a paste or a log put it there.
func (w *Workspace) ownOutput() string {
	if w.MyOutput == w.expected || w.InLog() {
		return ""
	}
	return w.MyOutput
}

func readScene(text string) scene {
	reading := puzzles.Read(text, nil)
	next := scene{text: text, problems: reading.Problems, tests: reading.Tests}
	if next.Position = reading.Position; next.Position.IsZero() {
		next.Draft = text
	}
	if !hasInk(text) {
		next.problems = nil // an empty box is a fresh start, not a mistake
	}
	next.expect(reading.Expected)
	return next
}

func (s *scene) expect(output string) { s.MyOutput, s.expected = output, output }

func failedScene(text string, err error) scene {
	problem, ok := errors.AsType[solver.Problem](err)
	if !ok {
		message, _ := errors.AsType[words.Message](err)
		problem = solver.Problem{Severity: solver.Error, Message: message}
	}
	return scene{State: link.State{Draft: text}, text: text, problems: []solver.Problem{problem}}
}

func hasInk(text string) bool { return strings.TrimSpace(text) != "" }
