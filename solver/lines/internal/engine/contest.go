package engine

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"boardlab/solver/lines/internal/board"
)

const (
	maxFinalists = 32
	// maxFalls of new balls are looked ahead to. A third gains nothing at these budgets.
	maxFalls = 2
	// followUps are the moves valued after a finalist that scores.
	followUps = 24
	// priorSamples is how many samples the net's first opinion of a move counts for.
	priorSamples = 4
)

// A finalist is a move under trial.
type finalist struct {
	Candidate
	bonus   int32
	total   int64    // of its samples
	samples int64    // how many it has met
	behind  int32    // the leader, in its last round
	points  int64    // scored before the new balls
	after   position // when they fall
}

// A contest tries moves against the same samples of new balls, and drops the
// worse half after each round.
type contest struct {
	*Engine
	Budget
	field []*finalist // best first
	alive int         // how many of those are still in
}

// newContest enters valued moves of the root position.
func (e *Engine) newContest(list []Candidate, budget Budget) contest {
	for i, c := range list {
		f := &e.finalists[i]
		f.Candidate, f.bonus, f.total, f.samples = c, 0, priorSamples*int64(c.Value), priorSamples
		e.field[i] = f
	}
	return contest{e, budget, e.field[:len(list)], len(list)}
}

// run leaves the field in order, with its values.
func (c *contest) run(ctx context.Context) {
	if c.Budget.Positions == 0 || c.alive < 2 {
		c.rank()
		return
	}
	for _, f := range c.field {
		// A move that scores is followed by another, so that all meet the same new balls.
		f.after = c.root
		f.points = c.playOn(&f.after, f.Move, followUps)
	}
	for i := range c.samplers {
		c.samplers[i].reset(c.root.Free(), board.Random(i))
	}
	c.narrow(ctx, max(c.Contenders, 1), 1, c.Budget.Positions)
	c.narrow(ctx, 1, 2, c.Further)
}

// narrow spends positions on rounds until at most keep moves are alive. Each
// sample looks ahead by so many falls of new balls.
func (c *contest) narrow(ctx context.Context, keep, falls, positions int) {
	var sample [maxFalls]fall
	rounds := bits.Len(uint((c.alive - 1) / keep))
	for range rounds {
		for range max(1, positions/(rounds*c.alive*falls*c.Replies)) {
			if ctx.Err() != nil {
				break
			}
			for i := range falls {
				sample[i] = c.samplers[i].next()
			}
			for _, f := range c.field[:c.alive] {
				f.total += int64(c.try(f, sample[:falls]))
				f.samples++
			}
		}
		c.rank()
		c.alive = (c.alive + 1) / 2
	}
}

// rank sorts the moves that are alive. The others met fewer samples, so their
// values are not comparable: they keep their distance from the leader, and
// none outranks a move that outlasted it.
func (c *contest) rank() {
	alive := c.field[:c.alive]
	for _, f := range alive {
		f.Value = int32(f.total/f.samples) + f.bonus
	}
	slices.SortStableFunc(alive, func(a, b *finalist) int { return cmp.Compare(b.Value, a.Value) })
	for _, f := range alive {
		f.behind = alive[0].Value - f.Value
	}
	for i := c.alive; i < len(c.field); i++ {
		c.field[i].Value = min(max(0, alive[0].Value-c.field[i].behind), c.field[i-1].Value)
	}
}

// try returns a finalist's value after some falls of new balls, each met by the best reply.
func (c *contest) try(f *finalist, sample []fall) int32 {
	c.trial = f.after
	points, reply := f.points, Candidate{}
	for i := range sample {
		if i > 0 && c.trial.CanMove() {
			points += c.playOn(&c.trial, reply.Move, c.Replies)
		}
		if !c.trial.CanMove() {
			return c.worth(points, 0)
		}
		points += sample[i].drop(&c.trial)
		reply = Best(c.evaluate(&c.trial, c.Replies))
	}
	return c.worth(points, reply.Value)
}

// playOn plays a move and, for as long as it scores, the best next one. It returns their points.
func (e *Engine) playOn(p *position, move Move, width int) (total int64) {
	for ; ; move = Best(e.evaluate(p, width)).Move {
		points := p.play(move)
		total += points
		if points == 0 || !p.CanMove() {
			return total
		}
	}
}
