package workspace

import (
	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/gamelog"
	"boardlab/solver/link"
)

// A Turn is one position of a game or a log, with the move made in it.
type Turn struct {
	gamelog.Record
	seeded bool // whether the balls to come are known, as they are not in a log
	seed   uint64
}

func gameTurn(game lines.Game, first bool) Turn {
	return Turn{gamelog.Record{Position: game.Position, StartsGame: first}, true, game.Seed}
}

func logScene(records []gamelog.Record) scene {
	turns := make([]Turn, len(records))
	for i, record := range records {
		turns[i].Record = record
	}
	return turnScene(turns, 0)
}

// turnScene shows one turn. A game replays the move that was made. A log's
// move is somebody's output, to be judged and replayed beside the bot's.
func turnScene(turns []Turn, i int) scene {
	turn := turns[i]
	state := link.State{Position: turn.Position, Playing: turn.seeded, Seed: turn.seed}
	if turn.seeded {
		state.Move = turn.Move
	} else {
		state.MyOutput = turn.Move.String()
	}
	next := stateScene(state)
	next.turns, next.turn = turns, i
	if turn.Fault.Phrase != nil {
		next.problems = append(next.problems, solver.Problem{Severity: solver.Breach, Message: inLog.With(turn.Line, turn.Fault)})
	}
	return next
}

// Turns returns the game or the log, if there is one, and which turn is shown.
func (w *Workspace) Turns() (turns []Turn, shown int) {
	if w.turns == nil && w.Playing {
		return []Turn{gameTurn(w.currentGame(), true)}, 0
	}
	return w.turns, w.turn
}

// InLog reports whether the position is one of a log's.
func (w *Workspace) InLog() bool { return w.turns != nil && !w.Playing }

// GoToTurn shows the nearest turn there is.
func (w *Workspace) GoToTurn(i int) {
	if w.turns != nil {
		w.EndGesture()
		w.show(turnScene(w.turns, min(max(i, 0), len(w.turns)-1)))
	}
}

// FindTurn returns the nearest turn that matches, going from the one shown in
// the direction 1 or -1.
func (w *Workspace) FindTurn(direction int, matches func(Turn) bool) (i int, found bool) {
	for i = w.turn + direction; i >= 0 && i < len(w.turns); i += direction {
		if matches(w.turns[i]) {
			return i, true
		}
	}
	return 0, false
}
