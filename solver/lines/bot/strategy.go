package bot

import (
	"context"

	"boardlab/solver/lines"
	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/engine"
	"boardlab/solver/lines/internal/nnue"
)

const (
	// matchScore is more than a judge's match makes while a star can still come of it.
	matchScore = 250
	// modestScore is just above the 554 points that won the 2018 league.
	modestScore = 560

	// crowded is the survival net's value below which a short search loses most.
	crowded = nnue.One / 100 * 85
)

// A decision is the best moves, best first, and what they play for.
type decision struct {
	tactic    *tactic
	engine    *engine.Engine // which found the moves
	view      engine.View
	best      []engine.Candidate
	positions int
}

// decide plays for a star while it is worth more than giving it up, and
// otherwise for room, until the board is fit for another attempt.
func (p Player) decide(ctx context.Context, b *board.Board, score int) decision {
	room := engine.New(survival.model())
	if p.Style == Survive {
		return p.makeRoom(ctx, survival, room, b)
	}
	outlook := engine.Best(room.Evaluate(b, survival.normal.Width)).Value
	if t, restart := starFor(b, score); t != nil {
		star := engine.New(t.model())
		star.Enough = int64(lines.Ceiling - score)
		if view, value := star.Plan(b, t.budget(p.Effort)); value >= p.trust(outlook)/100*restart {
			// Of two moves, prefer the one whose board can still be cleared, the more so the likelier the star is to fail.
			weight := 2 * restart * (nnue.One - value) / nnue.One
			if t == threeLines { // it has no moves to spare
				weight = 0
			}
			star.Bonus = func(m engine.Move) int32 { return p.trust(room.Value(b, m)) / 100 * weight }
			best := star.Search(ctx, b, view, t.budget(p.Effort))
			for i := range best {
				best[i].Value = int32(int64(best[i].Value) * 100 / int64(100+weight))
			}
			return decision{t, star, view, best, star.Positions + room.Positions}
		}
		room.Positions += star.Positions
	}
	if outlook < crowded {
		return p.makeRoom(ctx, rescue, room, b)
	}
	return p.makeRoom(ctx, survival, room, b)
}

func (p Player) makeRoom(ctx context.Context, t *tactic, room *engine.Engine, b *board.Board) decision {
	best := room.Search(ctx, b, engine.View{}, t.budget(p.Effort))
	return decision{t, room, engine.View{}, best, room.Positions}
}

// starFor picks the star to try, if any, and says what giving it up for a cleared
// board is worth, in percent of that star's prize.
//
// The input does not say whether this is a long game or one of the judge's four
// short ones, but the big star needs some 55 moves. So every game from score 0
// sets out to build it. A few points with no star under way may mean a later
// game of a match: there the bot makes sure of the pass, and then goes for the
// small star that 25 moves allow.
func starFor(b *board.Board, score int) (t *tactic, restart int32) {
	// The bars are what a game from score 0 has in place in nearly all its hopeful positions.
	switch built := fourLines.goal.Progress(b); {
	case score < lines.PassScore && built < min(score/10, 5):
		return nil, 0
	case score >= lines.PassScore && score < matchScore && built < 7:
		// The fuller the board, the fewer moves a match's game has left. A star
		// that lags behind would only put a long game at risk.
		balls := int32(b.Occupied().Count())
		return threeLines, 7 + balls*balls/60
	case score < modestScore:
		return fourLines, 26 // staying alive also earns a decent score
	default:
		return fourLines, 18
	}
}

// trust is safety as far as this player can count on it. With no search it
// survives far less well, and so has less to gain from giving up a star.
func (p Player) trust(v int32) int32 {
	if p.Effort == Instant {
		return safety(v) / 2
	}
	return safety(v)
}
