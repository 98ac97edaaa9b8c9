package judge_test

import (
	"slices"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/lines"
	"boardlab/solver/puzzles"
)

// hunt answers every test, and returns the suspects and the number of failures.
func hunt(t *testing.T, puzzle solver.Puzzle, answer func(solver.Position) string) (suspects []string, failures int) {
	h := judge.NewHuntOn(puzzle, judge.Suite(puzzle))
	_, most := h.Progress()
	for answered := 0; ; answered++ {
		p, ok := h.Test()
		done, total := h.Progress()
		if done != answered || total > most || ok != (done < total) {
			t.Fatalf("progress %d of %d after %d answers; it was of %d", done, total, answered, most)
		}
		if most = total; !ok {
			break
		}
		if h.Submit(answer(p)).Status != judge.OK {
			failures++
		}
	}
	if v := h.Submit(""); v.Status != judge.Fail {
		t.Errorf("after the end: %v", v.Status)
	}
	for _, mistake := range h.Suspects() {
		suspects = append(suspects, mistake.ID)
	}
	return suspects, failures
}

func TestHuntNamesTheMistake(t *testing.T) {
	eachMistake(t, func(t *testing.T, puzzle solver.Puzzle, mistake solver.Mistake) {
		suspects, failures := hunt(t, puzzle, func(p solver.Position) string { return printed(mistake, p) })
		if failures == 0 || !slices.Equal(suspects, alike(puzzle, mistake.ID)) {
			t.Errorf("%d failures, suspects %v", failures, suspects)
		}
	})
}

func TestHuntPassesARightSolution(t *testing.T) {
	for _, puzzle := range puzzles.All() {
		suspects, failures := hunt(t, puzzle, func(p solver.Position) string { return right(t, p) })
		// Every legal move is also one that a bot with a longer reach may make.
		suspects = slices.DeleteFunc(suspects, func(id string) bool { return id == "jumping" || id == "diagonal-steps" })
		if failures > 0 || len(suspects) > 0 {
			t.Errorf("%s: %d failures, suspects %v", puzzle.Spec().Name, failures, suspects)
		}
	}
}

func TestHuntBlamesNoMistakeForNonsense(t *testing.T) {
	for _, output := range []string{"0 0 99", "error"} {
		suspects, failures := hunt(t, puzzles.Named("columns"), func(solver.Position) string { return output })
		if failures != 1 || len(suspects) > 0 {
			t.Errorf("%q: %d failures, suspects %v", output, failures, suspects)
		}
	}
}

func TestZerosFitNoMistakeFromTheFirstTest(t *testing.T) {
	for name, zeros := range map[string]string{"columns": "0 0 0", "tetromino": "0 0 0 0 0"} {
		h := judge.NewHuntOn(puzzles.Named(name), judge.Suite(puzzles.Named(name)))
		if v := h.Submit(zeros); v.Status != judge.WrongAnswer || len(v.Diagnoses) > 0 || len(h.Suspects()) > 0 {
			t.Errorf("%s: %v, %v", name, v.Status, idsOf(v.Diagnoses))
		}
	}
}

// lookAlike answers as a mistake does, except on the suite's last test.
func lookAlike(puzzle solver.Puzzle, mistake solver.Mistake) func(solver.Position) string {
	suite := judge.Suite(puzzle)
	return func(p solver.Position) string {
		answer := mistake.Solve(p)
		if p.Equal(suite[len(suite)-1]) {
			if last := len(answer) - 1; p.Format().GridAnswer {
				answer[last] = (answer[last] + 1) % 2 // another symbol
			} else {
				answer[last] += 1000
			}
		}
		return p.Format().AnswerText(answer)
	}
}

func TestHuntTriesASuspectOnTheWholeSuite(t *testing.T) {
	eachMistake(t, func(t *testing.T, puzzle solver.Puzzle, mistake solver.Mistake) {
		if suspects, _ := hunt(t, puzzle, lookAlike(puzzle, mistake)); len(suspects) > 0 {
			t.Errorf("suspects %v", suspects)
		}
	})
}

func TestHuntDiagnosesOnlyWhatFitsEarlierAnswers(t *testing.T) {
	puzzle := puzzles.Named("columns")
	h := judge.NewHuntOn(puzzle, judge.Suite(puzzle))
	first, _ := h.Test()
	h.Submit(right(t, first)) // one-based-column is wrong on every test, so this rules it out
	second, _ := h.Test()
	output := judge.Check(second, right(t, second), nil).Given
	output[0]++
	alone, inHunt := idsOf(judge.Check(second, output.String(), nil).Diagnoses), idsOf(h.Submit(output.String()).Diagnoses)
	if !slices.Contains(alone, "one-based-column") || slices.Contains(inHunt, "one-based-column") {
		t.Errorf("alone %v, in the hunt %v", alone, inHunt)
	}
}

func TestHuntTrapsIllegalMoves(t *testing.T) {
	for id, bot := range map[string]func(solver.Position) solver.Move{
		"swapped-axes": func(p solver.Position) solver.Move { m := legalMove(p); return solver.Move{m[1], m[0], m[3], m[2]} },
		"zero-based": func(p solver.Position) solver.Move {
			m := legalMove(p)
			return solver.Move{m[0] - 1, m[1] - 1, m[2] - 1, m[3] - 1}
		},
		"jumping": func(p solver.Position) solver.Move {
			symbols := p.Grid.Symbols()
			from, to := strings.IndexAny(symbols, "RGBYPCM"), strings.LastIndexByte(symbols, '_')
			return solver.Move{from%9 + 1, from/9 + 1, to%9 + 1, to/9 + 1}
		},
	} {
		suspects, failures := hunt(t, lines.Puzzle{}, func(p solver.Position) string { return bot(p).String() })
		if failures == 0 || !slices.Equal(suspects, []string{id}) {
			t.Errorf("%s: %d failures, suspects %v", id, failures, suspects)
		}
	}
}
