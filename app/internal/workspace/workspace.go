// Package workspace is the page's whole state and all that a user can do to
// it, in plain Go. The position is the one source of truth: the text, the
// answer, the frames, the verdict and the link all follow from it.
//
// A Workspace is not safe for concurrent use. Its Host calls it back on the
// goroutine that uses it.
package workspace

import (
	"slices"

	"boardlab/solver"
	"boardlab/solver/columns"
	"boardlab/solver/judge"
	"boardlab/solver/link"
	"boardlab/solver/puzzles"
)

// A scene is everything that undo restores.
type scene struct {
	link.State
	text     string           // in the input box
	problems []solver.Problem // of that text, or of the position

	badLink  string         // the address that could not be opened, which stays as it is
	tests    []puzzles.Test // all those of a paste that had several
	expected string         // the output that came with the paste

	turns []Turn // of a game or a log
	turn  int    // the one shown
}

// A Workspace is one open page.
type Workspace struct {
	scene
	host    Host
	history history
	puzzle  solver.Puzzle           // of the position, or of the last one there was
	parked  map[solver.Puzzle]scene // the last readable scene of each puzzle

	solving   task[solver.Answer]
	surveying task[[]columns.Outcome]
	bot       adviser
	shown     view
	player    playback
	game      watcher
	hunt      *Hunt

	// Brush is what a click on the board paints with, if anything.
	Brush Brush
}

// A view is what follows from a scene.
type view struct {
	answer   solver.Answer
	outcomes []columns.Outcome
	pending  bool           // whether the answer is still to come
	verdict  *judge.Verdict // on MyOutput
	onPasted *judge.Verdict // on the output that came with the paste
	move     solver.Move
	frames   []solver.Frame
	myFrames []solver.Frame // of the user's own move, where it is another
}

// New opens the link in the fragment, or the first example if it is empty.
func New(host Host, fragment string) *Workspace {
	w := &Workspace{host: host, puzzle: puzzles.All()[0], parked: map[solver.Puzzle]scene{}}
	w.bot.style, w.bot.effort, w.game.pace = StyleScore, EffortNormal, Paces[1]
	w.show(addressScene(fragment))
	return w
}

func positionScene(p solver.Position) scene { return stateScene(link.State{Position: p}) }

func stateScene(state link.State) scene {
	return scene{State: state, text: state.Position.Text(), problems: state.Position.Problems()}
}

// show replaces the scene, and stops whatever was playing.
func (w *Workspace) show(next scene) {
	if !w.Position.IsZero() {
		w.parked[w.puzzle] = w.scene
	}
	if puzzle := next.Position.Puzzle; puzzle != nil && puzzle != w.puzzle {
		w.puzzle, w.Brush = puzzle, Brush{}
	}
	w.scene, w.bot.hinting = next, false
	w.player.stop()
	w.game.stop()
	w.refresh()
}

// refresh derives the view from the scene.
func (w *Workspace) refresh() {
	w.shown = view{}
	if w.Position.IsZero() {
		return
	}
	if w.Valid() {
		w.shown.answer, w.shown.pending = w.solve()
		w.shown.verdict = w.check(w.MyOutput)
		if w.shown.onPasted = w.shown.verdict; w.expected != w.MyOutput {
			w.shown.onPasted = w.check(w.expected)
		}
	}
	w.replay()
	w.watch()
}

func (w *Workspace) solve() (answer solver.Answer, pending bool) {
	switch puzzle := w.puzzle.(type) {
	case columns.Puzzle: // one search serves the answer and the heat map
		outcomes, ready := w.surveying.of(w, columns.Outcomes)
		if !ready {
			return nil, true
		}
		w.shown.outcomes = outcomes
		return columns.Best(outcomes).Answer(), false
	case solver.Exact:
		answer, ready := w.solving.of(w, puzzle.Solve)
		return answer, !ready
	default:
		return w.consult()
	}
}

// Outcomes returns the result of every move in Columns, once they are known.
func (w *Workspace) Outcomes() []columns.Outcome { return w.shown.outcomes }

func (w *Workspace) check(output string) *judge.Verdict {
	if w.shown.pending || !hasInk(output) {
		return nil
	}
	check := judge.Check
	if !isSmall(w.Position) {
		check = judge.Review
	}
	verdict := check(w.Position, output, w.best())
	return &verdict
}

// best is the only right answer, where there is such a thing.
func (w *Workspace) best() solver.Answer {
	if _, ok := w.puzzle.(solver.Exact); ok {
		return w.shown.answer
	}
	return nil
}

// Puzzle returns the puzzle on show, even while its text cannot be read.
func (w *Workspace) Puzzle() solver.Puzzle { return w.puzzle }

// Text returns what belongs in the input box.
func (w *Workspace) Text() string { return w.text }

// Valid reports whether there is a position with an answer.
func (w *Workspace) Valid() bool {
	return !w.Position.IsZero() && solver.Worst(w.problems) < solver.Error
}

// Solving reports whether the answer is still to come.
func (w *Workspace) Solving() bool { return w.shown.pending }

// Output returns exactly what the judge expects, or nothing while there is no
// answer to show.
func (w *Workspace) Output() string {
	if w.Hidden {
		return ""
	}
	return w.puzzle.Spec().Format.AnswerText(w.shown.answer)
}

// Verdict returns the judgement of the user's own output, if there is one.
func (w *Workspace) Verdict() *judge.Verdict { return w.shown.verdict }

// Problems lists the errors and notices about the input.
func (w *Workspace) Problems() []solver.Problem {
	problems := slices.Clip(w.problems)
	if w.bot.failed && w.Valid() && w.best() == nil && !w.shown.pending {
		problems = append(problems, solver.Problem{Severity: solver.Error, Message: botFailed.With()})
	}
	if v := w.shown.onPasted; v != nil {
		said := expectedRight
		if v.Status != judge.OK {
			said = expectedWrong
		}
		problems = append(problems, solver.Problem{Severity: solver.Notice, Message: said.With(v.Reason)})
	}
	return problems
}

// Fragment returns the part after "#" of the link to exactly what is shown.
func (w *Workspace) Fragment() string {
	if w.badLink != "" {
		return w.badLink
	}
	state := w.State
	if !w.shown.pending {
		state.Step = w.CurrentStep()
	}
	return state.Fragment()
}
