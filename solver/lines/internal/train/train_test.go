package main

import (
	"bytes"
	"context"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"boardlab/solver/lines/internal/board"
	"boardlab/solver/lines/internal/engine"
	"boardlab/solver/lines/internal/nnue"
)

// short is a goal's first stage, cut down to a few moves.
func short(r recipe, moves int64, rivals int) recipe {
	first := r.stages[0]
	first.moves, first.width, first.rivals = moves, 4, rivals
	return recipe{r.goal, []stage{first}}
}

func playUntil(l *learner, r recipe, moves int64) {
	for l.Moves < moves {
		l.play(r.at(l.Moves))
	}
}

func TestResumingChangesNothing(t *testing.T) {
	r, dir := short(recipes()[2], backlogSize+3000, 1), t.TempDir()
	straight := newLearner(r.goal, freshState(r.goal, 7))
	playUntil(straight, r, backlogSize+1500)
	halfway := straight.model.Encode()
	if err := straight.save(dir); err != nil {
		t.Fatal(err)
	}
	playUntil(straight, r, r.moves())

	if err := train(t.Context(), r, dir, 0, io.Discard); err != nil {
		t.Fatal(err)
	}
	resumed, err := os.ReadFile(filepath.Join(dir, r.goal.Name+".bin"))
	if err != nil || !bytes.Equal(resumed, straight.model.Encode()) || bytes.Equal(resumed, halfway) {
		t.Errorf("the resumed run did not end with the same weights; error %v", err)
	}
}

func TestSelfPlayTeachesSurvival(t *testing.T) {
	r := short(recipes()[0], 80_000, 0)
	l := newLearner(r.goal, freshState(r.goal, 7))
	movesSurvived := func() (moves int) {
		for seed := range 30 {
			random := board.Random(seed)
			for b := board.New(&random); b.CanMove(); moves++ {
				best := engine.Best(l.engine.Evaluate(&b, 32))
				b.Turn(int(best.From), int(best.To), &random)
			}
		}
		return moves
	}
	before := movesSurvived()
	playUntil(l, r, r.moves())
	if after := movesSurvived(); after < before*3/2 {
		t.Errorf("training took the moves survived from %d to only %d", before, after)
	}
}

func TestLearningRanksRivalsByTheirTargets(t *testing.T) {
	goal, random := engine.Survival(), board.Random(1)
	for _, lead := range []float64{0.02, -0.02} {
		l, b := newLearner(goal, freshState(goal, 7)), board.New(&random)
		moves := slices.Clone(l.engine.Evaluate(&b, 2))
		var e example
		for i, c := range moves {
			after := b
			after.Move(int(c.From), int(c.To))
			e.add(l.engine.Inputs(&after, false), 0.7-lead*float64(i))
		}
		for range 3000 {
			l.learn(e.Samples[:e.Count], 5e-3)
		}
		got := float64(l.engine.Value(&b, moves[0].Move)-l.engine.Value(&b, moves[1].Move)) / nnue.One
		if math.Abs(got-lead) > 0.01 {
			t.Errorf("the first move leads by %.3f, want %.3f", got, lead)
		}
	}
}

func TestAnInterruptedRunSaves(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	dir := t.TempDir()
	if err := run(ctx, dir, "survival", 7); err == nil || !strings.Contains(err.Error(), "run again") {
		t.Errorf("got %v, want the advice to run again", err)
	}
	if l, err := resume(dir, engine.Survival(), 8); err != nil || l.Random != freshState(engine.Survival(), 7).Random {
		t.Errorf("the checkpoint was not picked up; error %v", err)
	}
}

func TestBadCallsAreExplained(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "survival.checkpoint"), []byte("junk"), 0o644); err != nil {
		t.Fatal(err)
	}
	for goal, want := range map[string]string{"survival": "is damaged", "chess": `no goal is called "chess"`} {
		if err := run(t.Context(), dir, goal, 7); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", goal, err, want)
		}
	}
}
