package engine

import (
	"context"
	"slices"
	"testing"

	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/nnue"
)

// randomModel has arbitrary weights, so that any wrong input or term shows.
func randomModel(goal Goal) *Model {
	m, random := NewModel(goal), board.Random(1)
	for _, group := range m.weights() {
		for i := range group {
			group[i] = int16(random.Below(201) - 100)
		}
	}
	m.Ranker[prospectTerms], m.Ranker[prospectTerms+64] = 0, 0 // no prospect is no term
	return m
}

// forBoards runs a check for every goal on boards of any density, many with
// few colours and so with ready-made lines.
func forBoards(t *testing.T, count int, check func(t *testing.T, e *Engine, b *board.Board)) {
	for _, goal := range []Goal{Survival(), ThreeLines(), FourLines()} {
		t.Run(goal.Name, func(t *testing.T) {
			e, random := New(randomModel(goal)), board.Random(2)
			for i := range count {
				var b board.Board
				for range 1 + i%(board.Cells-1) {
					ball, _ := b.Draw(&random)
					b.Put(ball.Cell, ball.Colour%(1+i%board.Colours))
				}
				check(t, e, &b)
			}
		})
	}
}

func TestIncrementalValuesEqualFreshOnes(t *testing.T) {
	forBoards(t, 300, func(t *testing.T, e *Engine, b *board.Board) {
		for _, c := range slices.Clone(e.Evaluate(b, 40)) {
			after, later := *b, int32(0)
			points := after.Move(int(c.From), int(c.To)).Points()
			if after.CanMove() {
				var sum nnue.Row
				e.model.Net.Update(&sum, &sum, e.Inputs(&after, points > 0), nil)
				later = nnue.Sigmoid(e.model.Net.Logit(&sum))
			}
			if want := e.model.Worth(points, later); c.Value != want {
				t.Fatalf("%v: %v, want the value %d", b, c, want)
			}
		}
	})
}

// The vector code does not check its inputs.
func TestInputsStayInsideTheNet(t *testing.T) {
	forBoards(t, 3000, func(t *testing.T, e *Engine, b *board.Board) {
		if last := slices.Max(e.Inputs(b, true)); int(last) >= len(e.model.Net.Rows) {
			t.Fatalf("%v has input %d of %d", b, last, len(e.model.Net.Rows))
		}
	})
}

func TestShortlistScoresEqualTheirTerms(t *testing.T) {
	forBoards(t, 200, func(t *testing.T, e *Engine, b *board.Board) {
		e.root.load(b)
		for _, c := range e.ranking.shortlist(&e.root, make([]Candidate, 30)) {
			var want int32
			e.Terms(b, c.Move, func(term, sign int) { want += int32(sign) * int32(e.model.Ranker[term]) })
			if c.Value != want && c.Value != want+starBonus {
				t.Fatalf("%v: %v, want the score %d", b, c, want)
			}
		}
	})
}

func TestAWideShortlistHoldsEveryLegalMoveOnce(t *testing.T) {
	forBoards(t, 80, func(t *testing.T, e *Engine, b *board.Board) {
		legal := 0
		for from := range b.Occupied().All() {
			legal += b.Reach(from).Count()
		}
		e.root.load(b)
		list, seen := e.ranking.shortlist(&e.root, make([]Candidate, board.Cells*board.Cells)), map[Move]bool{}
		for _, c := range list {
			if b.Legal(int(c.From), int(c.To)) {
				seen[c.Move] = true
			}
		}
		if len(list) != legal || len(seen) != legal {
			t.Fatalf("%v: %d moves, %d of them legal and distinct, want %d", b, len(list), len(seen), legal)
		}
	})
}

var smallBudget = Budget{Width: 16, Finalists: 5, Replies: 4, Positions: 60, Contenders: 3, Further: 60}

func search(ctx context.Context, e *Engine, b *board.Board) []Candidate {
	var view View
	if e.model.HasStar() {
		view, _ = e.Plan(b, smallBudget)
	}
	return e.Search(ctx, b, view, smallBudget)
}

func TestValueAgreesWithEvaluate(t *testing.T) {
	forBoards(t, 30, func(t *testing.T, e *Engine, b *board.Board) {
		best := Best(e.Evaluate(b, 8))
		if got := e.Value(b, Move{From: best.From, To: best.To}); got != best.Value {
			t.Fatalf("%v: got %d for %v", b, got, best)
		}
	})
}

func TestSearchReturnsLegalMovesBestFirst(t *testing.T) {
	forBoards(t, 240, func(t *testing.T, e *Engine, b *board.Board) {
		list := search(t.Context(), e, b)
		if len(list) == 0 {
			t.Fatalf("%v: no move", b)
		}
		for i, c := range list {
			if !b.Legal(int(c.From), int(c.To)) || i > 0 && c.Value > list[i-1].Value {
				t.Fatalf("%v: move %d of %v is illegal or out of order", b, i, list)
			}
		}
	})
}

func TestABonusDecidesBetweenFinalists(t *testing.T) {
	forBoards(t, 30, func(t *testing.T, e *Engine, b *board.Board) {
		e.Bonus = nil
		list := search(t.Context(), e, b)
		last := list[len(list)-1].Move
		e.Bonus = func(m Move) int32 {
			if m == last {
				return 2 * nnue.One
			}
			return 0
		}
		if best := search(t.Context(), e, b)[0].Move; best != last {
			t.Fatalf("%v: got %v, want %v", b, best, last)
		}
	})
}

func TestASecondFallFollowsTheBestReply(t *testing.T) {
	e, random := New(randomModel(Survival())), board.Random(4)
	for seed := range board.Random(30) {
		b := board.New(&random)
		c := e.newContest(e.Evaluate(&b, 1), smallBudget)
		var d sampler
		d.reset(b.Free(), seed)
		sample, f := []fall{d.next(), d.next()}, c.field[0]
		f.after = e.root
		f.after.play(f.Move)

		p := f.after
		sample[0].drop(&p)
		p.play(Best(e.Evaluate(&p.Board, c.Replies)).Move)
		sample[1].drop(&p)
		if got, want := c.try(f, sample), Best(e.Evaluate(&p.Board, c.Replies)).Value; got != want {
			t.Fatalf("%v: got %d, want %d", b, got, want)
		}
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	forBoards(t, 30, func(t *testing.T, e *Engine, b *board.Board) {
		if n := testing.AllocsPerRun(2, func() { search(context.Background(), e, b) }); n > 0 {
			t.Fatalf("%v allocations", n)
		}
	})
}

// Cells that were freed since the draw must get their share, and no more.
func TestSamplesCoverTheFreeCellsEvenly(t *testing.T) {
	var before board.Board
	for cell := range 50 {
		before.Put(cell, (cell/board.Size*2+cell%board.Size)%board.Colours)
	}
	const samples = 24000
	fillProspects()
	for _, c := range []struct{ freed, taken int }{{1, 1}, {6, 1}, {2, 8}} {
		after := before
		for cell := range c.freed {
			after.Remove(cell)
		}
		for i := range c.taken {
			after.Put(80-i, i%board.Colours)
		}
		var d sampler
		var hits [board.Cells]int
		d.reset(before.Free(), 0)
		for range samples {
			var p position
			p.load(&after)
			next := d.next()
			next.drop(&p)
			for cell := range p.Occupied().Without(after.Occupied()).All() {
				hits[cell]++
			}
		}
		want := samples * board.NewBalls / after.Free().Count()
		for cell := range after.Free().All() {
			if hits[cell] < want*9/10 || hits[cell] > want*11/10 {
				t.Errorf("%+v: cell %d got %d balls, want about %d", c, cell, hits[cell], want)
			}
		}
	}
}

func TestWeightsSurviveTheirFile(t *testing.T) {
	m := randomModel(FourLines())
	data := m.Encode()
	got, err := Decode(FourLines(), data)
	if err != nil || !slices.EqualFunc(got.weights(), m.weights(), slices.Equal) {
		t.Errorf("the weights changed; error %v", err)
	}
	for name, misfit := range map[string][]byte{"short": data[:len(data)-1], "long": append(data, 0)} {
		if _, err := Decode(FourLines(), misfit); err == nil {
			t.Errorf("a %s file was accepted", name)
		}
	}
}
