package workspace

import (
	"slices"

	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/link"
	"boardlab/solver/words"
)

// A View is what the page shows. It shares its slices with the workspace, so
// they must not be changed.
type View struct {
	Puzzle   solver.Puzzle
	Text     string
	Position solver.Position // zero if the text has none
	Problems []solver.Problem
	Profiles []solver.Profile
	Examples []*words.Phrase // their titles, each nil while the answer is hidden
	Example  int             // which of them the position is, or -1
	Tests    int             // how many a paste had, if several
	Test     int             // which of them is shown

	Entry  string // the library's key of the board, if it is kept
	Title  string
	Hidden bool
	Bot    string

	Output   string // exactly what the judge expects; empty while hidden or unknown
	Solving  bool
	Solution Solution
	MyOutput string
	Verdict  *judge.Verdict // on MyOutput

	Timeline  Timeline
	Suspended bool // whether there is one that waits for the answer to be revealed
	Playing   bool // whether the timeline is a game
	InLog     bool // whether MyOutput is a log's

	Move           solver.Move // the one replayed
	Chosen         bool        // whether the user chose that move
	Step, LastStep int
	Autoplay       bool

	Brush            Brush
	CanUndo, CanRedo bool
	Hunt             HuntView
	Own              OwnView

	analysis analysis
	animate  bool // whether the step was reached from the one before
}

// View returns what the page shows now.
func (w *Workspace) View() View {
	if d := w.current(); d.hidden {
		return w.hiddenView(d)
	}
	return w.viewOf(w.current(), w.solving.result)
}

func (w *Workspace) viewOf(d document, r result) View {
	a, lab := w.analysis, w.labs[d.puzzle]
	v := View{
		Puzzle: d.puzzle, Text: d.text, Position: d.position, Problems: a.problems,
		Profiles: lab.Profiles, Examples: make([]*words.Phrase, len(lab.Examples)), Example: w.exampleOf(d),
		Tests: len(d.tests), Test: d.test(), Title: d.title, Hidden: d.hidden, Bot: d.bot,
		Output:  d.puzzle.Spec().Format.AnswerText(a.answer),
		Solving: r.pending && a.answer == nil, Solution: r.Solution, MyOutput: d.output.text, Verdict: a.verdict,
		Timeline: d.timeline, Playing: a.turn.Playing, InLog: d.output.given && a.turn.Turn != link.Turn{},
		Move: a.move, Chosen: d.move != nil, Step: w.step(), LastStep: a.lastStep(), Autoplay: w.playback.playing(),
		Brush: w.brush, CanUndo: len(w.history.past) > 0, CanRedo: len(w.history.future) > 0, Hunt: w.huntView(),
		analysis: a, animate: w.playback.forward && w.host.Animates(),
	}
	if slot := w.current().slot(); slot != nil {
		v.Entry = slot.Key
	}
	for i, example := range lab.Examples {
		v.Examples[i] = example.Title
	}
	if d.puzzle == Own {
		v.Own, v.Output, v.Examples = a.own, a.output, []*words.Phrase{mazeExample}
	}
	return v
}

func (w *Workspace) exampleOf(d document) int {
	return slices.IndexFunc(w.labs[d.puzzle].Examples, func(e solver.Example) bool { return e.Position.Equal(d.position) })
}

// At returns the view as it would be at another step, at rest.
func (v View) At(step int) View {
	v.Step, v.animate = step, false
	return v
}

// Frames returns the whole replay of Move. There is none without a position.
func (v View) Frames() []solver.Frame { return v.analysis.frames }

// Painting reports whether a brush is in hand, with a board to paint.
func (v View) Painting() bool { return !v.Brush.IsZero() && !v.Position.IsZero() }

// FirstError returns the first reason why there is no answer, if there is any.
func (v View) FirstError() (problem solver.Problem, found bool) {
	for _, p := range v.Problems {
		if p.Severity == solver.Error {
			return p, true
		}
	}
	return problem, false
}
