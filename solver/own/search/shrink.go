package search

import (
	"context"
	"iter"
	"slices"

	"boardlab/solver/internal/cut"
	"boardlab/solver/internal/inorder"
	"boardlab/solver/judge"
	"boardlab/solver/own"
)

const (
	repeats     = 3    // of a failure, before it is believed
	mostRuns    = 3000 // while shrinking
	mostCostly  = 4    // of those, that use up a limit
	freshBoards = 200  // to try below the size at which cuts get stuck
)

// investigate makes sure of the failure just found, and shrinks it.
func (s *search) investigate(ctx context.Context) {
	r := &s.result
	found := r.Test
	for i := 0; i < repeats && !isCostly(found) && !r.Flaky; i++ {
		again := s.programs.try(ctx, found)
		r.Flaky = ctx.Err() == nil && !again.failsLike(found)
	}
	g := s.gridOf(found)
	if g == nil {
		return
	}
	if r.Layout = g.layout; r.Flaky {
		return
	}
	shrinker := &shrinking{search: s, ctx: ctx, grid: g, rules: g.rules, failing: found}
	if r.Validated {
		shrinker.rules = g.loose
	}
	switch shrunk := shrinker.run(); {
	case shrunk.Origin != Shrunk:
	case found.Legal && !shrunk.Legal:
		r.Other = shrunk
	default:
		r.Test, r.Other = shrunk, found
	}
}

// gridOf returns the rules to shrink a test under, or nil if it is no grid. A
// generator's test is as legal as a sample, so the rules must allow it too.
func (s *search) gridOf(t Trial) *grid {
	if t.Origin != Generated {
		return s.grid
	}
	p := s.problem
	p.Samples = append(slices.Clip(p.Samples), own.Sample{Input: t.Input})
	if g, err := newGrid(p); err == nil {
		return g
	}
	return nil
}

func isCostly(t Trial) bool { return t.timedOut() || judge.KindOf(t.Err) == judge.MemoryLimit }

// shrinking is the search for a simpler test that fails in the same way.
type shrinking struct {
	search       *search
	ctx          context.Context
	grid         *grid
	rules        rules
	failing      Trial // the simplest so far
	runs, costly int
}

func (s *shrinking) run() Trial {
	board, _ := s.grid.layout.Read(s.failing.Input) // the grid was made to fit it
	if len(s.search.Illegal) > 0 && !s.search.result.Validated {
		s.keepSamplesSize()
	}
	shrinker := cut.Shrinker[own.Board]{Smaller: s.smaller, Allowed: s.allowed, Text: s.grid.layout.Write, FirstFailing: s.firstFailing}
	for {
		// A failure may need a pattern that no cut of this board leaves, but a smaller board has.
		fresh := s.boardsBelow(shrinker.Shrink(board))
		found := s.firstFailing(fresh)
		if found < 0 {
			return s.failing
		}
		board = fresh[found]
	}
}

func (s *shrinking) keepSamplesSize() {
	rows, cols := s.rules.Rows.Max, s.rules.Cols.Max
	for _, b := range s.grid.samples {
		rows, cols = min(rows, b.Rows), min(cols, b.Cols)
	}
	s.rules.Rows.Min, s.rules.Cols.Min = max(s.rules.Rows.Min, rows), max(s.rules.Cols.Min, cols)
}

func (s *shrinking) spent() bool {
	return s.runs >= mostRuns || s.costly >= mostCostly || s.ctx.Err() != nil
}

// smaller ends as soon as the runs are spent, as a large board has very many cuts.
func (s *shrinking) smaller(b own.Board) iter.Seq[own.Board] {
	return func(yield func(own.Board) bool) {
		s.grid.smaller(b)(func(next own.Board) bool { return !s.spent() && yield(next) })
	}
}

func (s *shrinking) allowed(b own.Board) bool {
	return s.rules.allow(b) && !slices.Contains(s.search.Illegal, s.grid.layout.Write(b))
}

// boardsBelow returns random boards with fewer cells than one, the smallest first.
func (s *shrinking) boardsBelow(b own.Board) (boards []own.Board) {
	m, seen := maker{s.grid, s.rules, s.search.random(-s.runs)}, map[string]bool{}
	for i := 0; i < 5*freshBoards && len(boards) < freshBoards; i++ {
		if s.search.result.Validated {
			m.rules = s.grid.partlyLoose(m.random)
		}
		longest := min(max(b.Rows, b.Cols), smallSide)
		next := m.lawful(m.filled(m.side(s.rules.Rows, 1, longest), m.side(s.rules.Cols, 1, longest)))
		if text := s.grid.layout.Write(next); len(next.Cells) < len(b.Cells) && !seen[text] && s.allowed(next) {
			boards, seen[text] = append(boards, next), true
		}
	}
	slices.SortStableFunc(boards, func(a, b own.Board) int { return len(a.Cells) - len(b.Cells) })
	return boards
}

func (s *shrinking) firstFailing(boards []own.Board) int {
	if s.spent() {
		return -1
	}
	found, tried, number := -1, 0, s.failing.Number
	try := func(ctx context.Context, _, i int) Trial {
		return s.search.programs.try(ctx, Trial{Input: s.grid.layout.Write(boards[i]), Origin: Shrunk, Number: number})
	}
	inorder.Run(s.ctx, s.search.Workers, len(boards), try, func(t Trial) bool {
		if s.runs++; isCostly(t) {
			s.costly++
		}
		if t.failsLike(s.failing) {
			s.failing, found = t, tried
		}
		if tried++; s.search.Progress != nil {
			s.search.Progress(number, true)
		}
		return found < 0 && !s.spent()
	})
	return found
}
