// Package arena referees many games of Lines at once, and sums them up. Nothing
// but the move times depends on the number of workers.
package arena

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/lines/gamelog"
)

// A Plan says what to play. Game i of the whole run has the seed Seed+i.
type Plan struct {
	Seed    uint64
	Rounds  int
	Games   int // in each round, with the score carried over
	Moves   int // at most, in each game; 0 for no cap
	Workers int
	Log     bool // whether each round keeps one
	Player  lines.Player
	Rival   lines.Player // if set, it plays each round too

	MoveTime time.Duration // a round fails if most moves take longer; 0 means judgeTime
}

// judgeTime is the judge's limit for a move.
var judgeTime = lines.Puzzle{}.Spec().Judge.Time

// A Round is one game, or one judge's match.
type Round struct {
	Games []lines.Result
	Times []time.Duration // of each move asked for
	Log   []byte

	// TooSlow is set if most moves were over the limit on the clock. Some may be by chance.
	TooSlow bool

	Rival *Round // the same round as the plan's Rival played it
	Fork  *Fork

	steps []step // one for each move asked for
}

// score is cut at the ceiling, as one last move can be worth millions.
func (r Round) score() int { return min(r.Games[len(r.Games)-1].Score, lines.Ceiling) }

// roundsAhead is how many rounds each worker may play beyond the oldest unfinished
// one. It bounds the memory that one very long game can hold up.
const roundsAhead = 64

// Play gives each round to finished, in order, on the calling goroutine. It
// stops at finished's first error, or with the cause of ctx. No call of the
// player outlives it.
func (p Plan) Play(ctx context.Context, finished func(Round) error) error {
	var running sync.WaitGroup
	defer running.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	workers := min(p.Workers, p.Rounds)
	slots, queue := make(chan struct{}, workers), make(chan chan Round, roundsAhead*workers)
	running.Go(func() {
		defer close(queue)
		for i := range p.Rounds {
			outcome := make(chan Round, 1)
			if !send(ctx, queue, outcome) || !send(ctx, slots, struct{}{}) {
				return
			}
			running.Go(func() {
				outcome <- p.playBoth(ctx, i)
				<-slots
			})
		}
	})

	for outcome := range queue {
		var round Round
		select {
		case round = <-outcome:
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			break
		}
		if err := finished(round); err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

func (p Plan) playBoth(ctx context.Context, index int) Round {
	round := p.playRound(ctx, p.Player, index)
	if p.Rival != nil {
		p.Log = false
		rival := p.playRound(ctx, p.Rival, index)
		if ctx.Err() == nil {
			round.Rival, round.Fork = &rival, fork(round, rival)
		}
		round.steps, rival.steps = nil, nil // a round may wait long for its turn
	}
	return round
}

func (p Plan) playRound(ctx context.Context, player lines.Player, index int) (round Round) {
	match := lines.Match{Seed: p.Seed + uint64(index*p.Games), Games: p.Games, Moves: p.Moves}
	var log bytes.Buffer
	if p.Log {
		match.Record = func(position solver.Position, move solver.Move) {
			_ = gamelog.Write(&log, position, move) // a buffer never fails
		}
	}
	timed := func(ctx context.Context, position solver.Position) (solver.Move, error) {
		start := time.Now()
		move, err := player(ctx, position)
		round.Times = append(round.Times, time.Since(start))
		if p.Rival != nil {
			round.steps = append(round.steps, step{position, move})
		}
		return move, err
	}
	round.Games, _ = match.Play(ctx, timed) // fails only when ctx ends, and then Play drops the round
	round.Log = log.Bytes()
	late := slices.DeleteFunc(slices.Clone(round.Times), func(t time.Duration) bool { return t <= cmp.Or(p.MoveTime, judgeTime) })
	round.TooSlow = 2*len(late) > len(round.Times)
	return round
}
