package workspace

import (
	"slices"
	"time"

	"boardlab/solver"
	"boardlab/solver/lines"
)

// Paces are the times for which a watched bot rests between moves, slowest first.
var Paces = []time.Duration{3 * time.Second, 1400 * time.Millisecond, 600 * time.Millisecond, 200 * time.Millisecond, 0}

// A watcher is the state of a game of Lines beyond its position.
type watcher struct {
	timer
	watching bool // whether the bot moves by itself
	explains bool // whether the bot made the last move, so its reasons spoil nothing
	pace     time.Duration

	// A move takes effect at once, so that the link is never behind. Its
	// frames are then shown over the new position, as a flourish.
	flourish []solver.Frame
	beat     time.Duration // the time for each of them
	beats    timer
	fresh    []solver.Mark // the balls that it brought
}

func (g *watcher) stop() {
	g.timer.stop()
	g.beats.stop()
	g.watching, g.flourish, g.fresh = false, nil, nil
}

func (w *Workspace) currentGame() lines.Game { return lines.Game{Position: w.Position, Seed: w.Seed} }

// NewGame deals a game of Lines.
func (w *Workspace) NewGame(seed uint64) { w.start(lines.NewGame(seed)) }

// PlayFromHere makes a game of the position shown.
func (w *Workspace) PlayFromHere(seed uint64) { w.start(lines.Game{Position: w.Position, Seed: seed}) }

func (w *Workspace) start(game lines.Game) {
	w.Brush, w.game.explains = Brush{}, false
	w.change(single, turnScene([]Turn{gameTurn(game, true)}, 0))
}

// LeaveGame keeps the position shown, and forgets the game or the log.
func (w *Workspace) LeaveGame() { w.Open(w.Position) }

// GameOver reports whether a game has come to its end.
func (w *Workspace) GameOver() bool {
	return w.Playing && (!lines.CanMove(w.Position.Grid) || w.Position.Tail[0] >= lines.Ceiling)
}

// Play makes the user's move in a game. An illegal one is shown, not made.
func (w *Workspace) Play(move solver.Move) {
	w.game.explains = false
	w.play(single, move, travelTime)
}

func (w *Workspace) play(g gesture, move solver.Move, beat time.Duration) {
	before := w.currentGame()
	after, err := before.Play(move)
	if err != nil {
		w.game.stop()
		w.Look(move)
		return
	}
	turns := []Turn{gameTurn(before, true)} // a game that came from a link has no past
	if w.turns != nil {
		turns = slices.Clone(w.turns[:w.turn+1])
	}
	played := &turns[len(turns)-1]
	played.Move, played.Points = move, after.Position.Tail[0]-before.Position.Tail[0]
	w.change(g, turnScene(append(turns, gameTurn(after, false)), len(turns)))

	frames := before.Replay(move)
	w.game.fresh = frames[len(frames)-1].Marks
	if beat >= travelTime/3 {
		w.game.flourish, w.game.beat = frames[:len(frames)-1], beat
		w.flourishOn()
	}
}

func (w *Workspace) flourishOn() {
	if w.game.flourish = w.game.flourish[1:]; len(w.game.flourish) > 0 {
		w.game.beats.start(w.host, w.game.beat, w.flourishOn)
	}
}

// Flourish returns the frame of the last move that is passing over the board, if any.
func (w *Workspace) Flourish() (frame solver.Frame, travel time.Duration, ok bool) {
	if len(w.game.flourish) == 0 {
		return frame, 0, false
	}
	return w.game.flourish[0], w.game.beat * 9 / 10, true
}

// FreshMarks marks the balls that the last move of a game brought.
func (w *Workspace) FreshMarks() []solver.Mark { return w.game.fresh }

// Watching reports whether the bot plays by itself.
func (w *Workspace) Watching() bool { return w.game.watching }

// Explains reports whether to show the bot's reasons: always, but for a hidden
// answer and for a game that the user plays.
func (w *Workspace) Explains() bool { return !w.Hidden && (!w.Playing || w.game.explains) }

// ToggleWatch lets the bot play the game, or pauses it for the user to take over.
func (w *Workspace) ToggleWatch() {
	if w.game.watching {
		w.game.stop()
		return
	}
	w.EndGesture()
	w.Brush, w.game.watching, w.game.explains = Brush{}, true, true
	w.Look(nil)
}

// Pace returns how long a watched bot rests between moves.
func (w *Workspace) Pace() time.Duration { return w.game.pace }

// SetPace changes it.
func (w *Workspace) SetPace(pace time.Duration) {
	w.game.pace = pace
	w.game.timer.stop()
	w.watch()
}

// watch schedules the bot's move once it is known.
func (w *Workspace) watch() {
	g := &w.game
	switch {
	case !g.watching || g.running || w.shown.pending:
	case w.GameOver() || w.Answer == nil:
		g.watching = false
	default:
		g.start(w.host, g.pace, func() {
			w.play(watching, solver.Move(w.Answer), min(g.pace/4, travelTime))
			g.watching = w.Move == nil // unless the move, from a link, was illegal
			w.watch()
		})
	}
}
