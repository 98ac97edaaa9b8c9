// Package linesgame is Color Lines over time, in plain Go: a game or a log with
// its turns, who chose each move and why, and the session that plays it.
package linesgame

import (
	"bytes"
	"slices"

	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/gamelog"
	"boardlab/solver/link"
)

// A Turn is one position, with the move made in it.
type Turn struct {
	gamelog.Record
	Seed    uint64  // of the balls to come, in a game
	Player  Player  // who made the move, in a game
	Reasons *Advice // what the bot thought then, if it moved

	// The review fills this in, by style. All else in a turn never changes, so a
	// rating holds through undo, and for the early turns of a game played again.
	ratings map[string]Rating
}

// A Game is a game or a log, at one of its turns. It is an immutable
// workspace.Timeline.
type Game struct {
	turns []*Turn
	shown int
	isLog bool
	log   string // its text, unless it came from a link

	logged int // in a game that goes on from a log, how many turns are the log's

	// A link has only one turn of its game. These count the others.
	before, after int
}

// New returns a game that starts from a position.
func New(start lines.Game) *Game {
	return &Game{turns: []*Turn{{Record: gamelog.Record{Position: start.Position, StartsGame: true}, Seed: start.Seed}}}
}

// Of returns the game that a view shows, or nil.
func Of(v workspace.View) *Game {
	g, _ := v.Timeline.(*Game)
	return g
}

// IsLog reports whether the turn shown is somebody's record, and has no balls to come.
func (g *Game) IsLog() bool { return g.isLog || g.shown < g.logged }

// PlayedFrom returns a game that has the turns before the one shown, and goes on from there.
func (g *Game) PlayedFrom(seed uint64) *Game {
	turn := &Turn{Record: gamelog.Record{Position: g.Turn().Position, StartsGame: g.Turn().StartsGame}, Seed: seed}
	next := g.endingWith(turn)
	if g.IsLog() {
		next.logged = g.shown
	}
	if next.logged == 0 {
		next.log = ""
	}
	return next
}

// endingWith returns a game with other turns from the one shown on, at its last.
func (g *Game) endingWith(turns ...*Turn) *Game {
	turns = slices.Concat(g.turns[:g.shown], turns)
	return &Game{turns: turns, shown: len(turns) - 1, before: g.before, log: g.log, logged: g.logged}
}

// Turns returns the turns at hand, and the index of the one shown.
func (g *Game) Turns() (turns []*Turn, shown int) { return g.turns, g.shown }

// Turn returns the turn shown.
func (g *Game) Turn() *Turn { return g.turns[g.shown] }

// Len implements workspace.Timeline.
func (g *Game) Len() int { return len(g.turns) }

// Previous returns the turn before the one shown, or nil if there is none or it is a log's.
func (g *Game) Previous() *Turn {
	if g.shown <= g.logged {
		return nil
	}
	return g.turns[g.shown-1]
}

// Number returns the place of the turn shown in the whole game, from 1.
func (g *Game) Number() (number, of int) {
	return g.before + g.shown + 1, g.before + len(g.turns) + g.after
}

// Partial reports whether some turns are missing, as a link has only one.
func (g *Game) Partial() bool { return g.before > 0 || g.after > 0 }

// At returns the game at the nearest turn there is.
func (g *Game) At(i int) *Game {
	at := *g
	at.shown = min(max(i, 0), len(g.turns)-1)
	return &at
}

// Find returns the index of the nearest turn that matches, going from the one
// shown in the direction 1 or -1.
func (g *Game) Find(direction int, matches func(*Turn) bool) (i int, found bool) {
	for i = g.shown + direction; i >= 0 && i < len(g.turns); i += direction {
		if matches(g.turns[i]) {
			return i, true
		}
	}
	return 0, false
}

// Over reports whether the game ends at the turn shown.
func (g *Game) Over() bool {
	p := g.Turn().Position
	return !lines.CanMove(p.Grid) || !g.IsLog() && p.Tail[0] >= lines.Ceiling
}

// Play makes a move at the turn shown, in place of any later turns.
func (g *Game) Play(move solver.Move, player Player, reasons *Advice) (*Game, error) {
	played := *g.Turn()
	after, err := played.game().Play(move)
	if err != nil {
		return nil, err
	}
	played.Move, played.Player, played.Reasons, played.ratings = move, player, reasons, nil
	played.Points = after.Position.Tail[0] - played.Position.Tail[0]
	next := &Turn{Record: gamelog.Record{Position: after.Position}, Seed: after.Seed}
	return g.endingWith(&played, next), nil
}

func (t *Turn) game() lines.Game { return lines.Game{Position: t.Position, Seed: t.Seed} }

// Faulty reports whether the log's reader has flagged the turn.
func (t *Turn) Faulty() bool { return t.Fault.Phrase != nil }

// Played reports whether a move was made at the turn.
func (t *Turn) Played() bool { return t.legal() && !t.Unplayed }

// legal reports whether the turn has a legal move. On a full board the judge
// takes any output, which is no move.
func (t *Turn) legal() bool {
	if t.Move == nil || !lines.CanMove(t.Position.Grid) {
		return false
	}
	legal := true
	if t.Faulty() {
		legal, _ = lines.Puzzle{}.Review(t.Position, solver.Answer(t.Move), nil)
	}
	return legal
}

// Failed reports whether the move of a log is illegal or missing.
func (t *Turn) Failed() bool { return t.Faulty() && !t.legal() }

// Noisy reports whether all that is wrong with a turn is a skipped line, such as a debug line.
func (t *Turn) Noisy() bool { return t.Faulty() && t.legal() }

// Log writes the turns in the contest's format. A log with faults stays as it
// came, since what the bot printed is the evidence.
func (g *Game) Log() []byte {
	if g.isLog && g.log != "" && slices.ContainsFunc(g.turns, (*Turn).Faulty) {
		return []byte(g.log)
	}
	var log bytes.Buffer
	for _, turn := range g.turns {
		if turn.Move == nil {
			log.WriteString(turn.Position.Text() + turn.Output + "\n")
		} else {
			_ = gamelog.Write(&log, turn.Position, turn.Move) // a Buffer takes every write
		}
	}
	return log.Bytes()
}

// State implements workspace.Timeline.
func (g *Game) State() link.State {
	turn := g.Turn()
	s := link.State{Position: turn.Position}
	s.Turn.Number, s.Turn.Of = g.Number()
	if g.IsLog() {
		s.MyOutput, s.Turn.Line, s.Turn.Missing = turn.Output, turn.MoveLine, turn.Faulty() && turn.Output == ""
		s.Turn.Unplayed = turn.Unplayed
	} else {
		s.Playing, s.Seed, s.Move, s.Turn.Player = true, turn.Seed, turn.Move, string(turn.Player)
	}
	if turn.ratings != nil {
		s.Ratings = map[string]link.Rating{}
	}
	for style, rating := range turn.ratings {
		s.Ratings[style] = link.Rating(rating)
	}
	return s
}

// Problems implements workspace.Timeline.
func (g *Game) Problems() []solver.Problem {
	switch turn := g.Turn(); {
	case turn.Noisy(): // its fault names the skipped line
		return []solver.Problem{{Severity: solver.Breach, Message: turn.Fault}}
	case turn.Faulty():
		return []solver.Problem{{Severity: solver.Breach, Message: inLog.With(turn.MoveLine, turn.Fault)}}
	case turn.Unplayed:
		return []solver.Problem{{Severity: solver.Notice, Message: lastOfGame.With(lines.JudgeMoves)}}
	}
	return nil
}

// Replay shows the new balls only after the move that was made: for any other,
// they would give the future away.
func (g *Game) Replay(move solver.Move) []solver.Frame {
	turn := g.Turn()
	made := slices.Equal(move, turn.Move)
	if made && !g.IsLog() {
		return turn.game().Replay(move)
	}
	frames := lines.Puzzle{}.Replay(turn.Position, move)
	if made && turn.Unplayed {
		frames[0].Caption = twoSentences.With(frames[0].Caption, judgeSkips.With())
		return frames[:1]
	}
	return frames
}

// Edited lets a game go on from a changed board, but only at its last turn.
func (g *Game) Edited(p solver.Position) workspace.Timeline {
	if g.IsLog() || g.shown < len(g.turns)-1 {
		return nil
	}
	turn := *g.Turn()
	turn.Position = p
	return g.endingWith(&turn)
}

// Within implements workspace.Timeline.
func (g *Game) Within(whole workspace.Timeline) workspace.Timeline {
	other := whole.(*Game)
	if at := other.At(g.before + g.shown - other.before); at.Turn().Position.Equal(g.Turn().Position) {
		return at
	}
	return nil
}
