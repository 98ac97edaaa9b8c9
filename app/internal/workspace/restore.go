package workspace

import (
	"maps"
	"slices"

	"boardlab/app/internal/library"
	"boardlab/app/internal/store"
	"boardlab/solver"
	"boardlab/solver/link"
	"boardlab/solver/puzzles"
)

// Restore takes up saved work. It skips puzzles that this release does not know.
func (w *Workspace) Restore(saved store.Saved) {
	work, places := saved.Work, places{}
	for _, s := range work.Documents {
		if d := places.give(w.restoreDocument(s, nil), s.Place); d.puzzle != nil {
			w.documents[d.puzzle] = d
		}
	}
	for _, s := range work.Hunts {
		if puzzle := puzzles.Named(s.Puzzle); puzzle != nil {
			w.hunts[puzzle] = restoreHunt(puzzle, s)
		}
	}
	w.task = task{w.restoreDocument(work.Task, nil).position, work.Task.Title}
	maps.Copy(w.settings, work.Settings)
	w.history = history{past: w.restoreSteps(saved.History.Past, places), future: w.restoreSteps(saved.History.Future, places)}
	w.edited = work.Edited
	if puzzle := Named(work.Shown); puzzle != nil {
		w.shown = puzzle
	}
	w.apply(change{kind: look}, w.current())
}

// places lets the restored versions of a board share one place again.
type places map[store.Place]*place

func (all places) give(d document, saved store.Place) document {
	if saved.Key != "" && all[saved] == nil {
		all[saved] = d.placeAt(library.Slot(saved))
	}
	d.place = all[saved]
	return d
}

func (w *Workspace) restoreSteps(saved []store.Change, places places) (steps []undoStep) {
	bases := map[string]Timeline{}
	for _, s := range slices.Backward(saved) {
		d := places.give(w.restoreDocument(s.Document, bases[s.Document.Puzzle]), s.Document.Place)
		if s.Document.Timeline != nil {
			bases[s.Document.Puzzle] = d.timeline
		}
		if shown := Named(s.Shown); shown != nil {
			steps = append(steps, undoStep{shown, d, s.Title, s.Output, s.Bot, s.Hiding})
		}
	}
	slices.Reverse(steps)
	return steps
}

func (w *Workspace) restoreDocument(s store.Document, base Timeline) document {
	puzzle := Named(s.Puzzle)
	switch puzzle {
	case nil:
		return document{}
	case Own:
		return restoreOwn(s)
	}
	d := document{
		puzzle: puzzle, input: w.restoreInput(puzzle, s),
		notes:  notes{title: s.Title, bot: s.Bot, output: output{s.Output, s.Given, s.RuledOut}},
		hidden: s.Hidden, answer: s.Answer, move: s.Move, step: s.Step, putAway: output{text: s.PutAway}, abridged: s.Abridged,
	}
	if timelines := w.extensions[puzzle].Timelines; timelines != nil && s.Turn != "" && !d.position.IsZero() {
		if d.timeline = timelines.Restore(s.Timeline, base); d.timeline != nil {
			return d
		}
		if turn, err := link.Parse(s.Turn); err == nil {
			d.timeline = timelines.FromLink(turn)
		}
	}
	return d
}

// restoreInput parses the board strictly. It reads the text again only for its
// notices, so what today's reader would make of it changes no board.
func (w *Workspace) restoreInput(puzzle solver.Puzzle, s store.Document) (in input) {
	board := solver.ParsePosition(puzzle, s.Board)
	if s.Text != "" {
		in, _ = w.read(s.Text, puzzle)
	}
	switch {
	case board.IsZero() && s.Text == "" && s.Board != "":
		in = failedInput(s.Board, damagedBoard.With())
	case board.IsZero() && in.position.Puzzle != puzzle:
		in.position = solver.Position{}
	case board.IsZero():
	case s.Text == "":
		in = input{text: s.Board, position: board, problems: board.Problems()}
	case !board.Equal(in.position):
		in = input{text: s.Text, position: board, problems: board.Problems()}
	}
	in.expected, in.damagedLink, in.tests = s.Expected, s.DamagedLink, nil
	for _, test := range s.Tests {
		in.tests = append(in.tests, puzzles.Test(test))
	}
	return in
}

func restoreHunt(puzzle solver.Puzzle, s store.Hunt) *hunt {
	var tests []solver.Position
	for _, text := range s.Tests {
		if test := solver.ParsePosition(puzzle, text); !test.IsZero() {
			tests = append(tests, test)
		}
	}
	h := newHunt(puzzle, tests, s.Outputs)
	h.resting = s.Resting
	return h
}
