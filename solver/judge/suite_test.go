package judge_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/lines"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

// eachMistake visits the mistakes that tests are meant to catch.
func eachMistake(t *testing.T, test func(*testing.T, solver.Puzzle, solver.Mistake)) {
	for _, puzzle := range puzzles.All() {
		for _, mistake := range puzzle.Lab().Mistakes {
			if !mistake.Reading && mistake.Solve != nil {
				t.Run(mistake.ID, func(t *testing.T) { test(t, puzzle, mistake) })
			}
		}
	}
}

// alike lists the mistakes that no test can tell from this one. Where nothing
// falls, no second round can begin.
func alike(id string) []string {
	if twins := []string{"no-cascade", "no-gravity"}; slices.Contains(twins, id) {
		return twins
	}
	return []string{id}
}

// right is a right output for any puzzle.
func right(t testing.TB, p solver.Position) string {
	if exact, ok := p.Puzzle.(solver.Exact); ok {
		answer, _ := exact.Solve(t.Context(), p)
		return p.Format().AnswerText(answer)
	}
	return legalMove(p).String()
}

func legalMove(p solver.Position) solver.Move {
	for c, symbol := range p.Grid.All() {
		if reach := lines.Reach(p.Grid, c); symbol != '_' && len(reach) > 0 {
			return lines.MoveOf(c, reach[len(reach)-1])
		}
	}
	return nil
}

func filled(p solver.Position) int {
	return len(p.Grid.Symbols()) - strings.Count(p.Grid.Symbols(), string(p.Format().Empty()))
}

func TestGenerate(t *testing.T) {
	for _, puzzle := range puzzles.All() {
		first := puzzle.Lab().Profiles[0].Name
		byDefault, _ := judge.Generate(puzzle, "", 7)
		byName, _ := judge.Generate(puzzle, first, 7)
		another, _ := judge.Generate(puzzle, first, 8)
		if byDefault.IsZero() || !byDefault.Equal(byName) || byDefault.Equal(another) {
			t.Errorf("%s: the test does not follow the seed", puzzle.Spec().Name)
		}
		_, err := judge.Generate(puzzle, "huge", 7)
		if message, ok := errors.AsType[words.Message](err); !ok || !strings.Contains(message.Error(), "largest") {
			t.Errorf("an unknown profile gives %v", err)
		}
	}
}

func TestSuitesAreSmallAndRestOnNoReading(t *testing.T) {
	for _, puzzle := range puzzles.All() {
		suite := judge.Suite(puzzle)
		if len(suite) == 0 || len(suite) > 20 || !slices.EqualFunc(suite, judge.Suite(puzzle), solver.Position.Equal) {
			t.Errorf("%s: %d tests, or they change", puzzle.Spec().Name, len(suite))
		}
		for i, p := range suite {
			if len(p.Problems()) > 0 || len(p.Grid.Symbols()) > 81 || slices.IndexFunc(suite, p.Equal) != i {
				t.Errorf("large, repeated or with problems %v:\n%s", p.Problems(), p.Text())
			}
		}
	}
}

func TestTheSuiteCatchesEachMistakeTwice(t *testing.T) {
	eachMistake(t, func(t *testing.T, puzzle solver.Puzzle, mistake solver.Mistake) {
		passed := func(p solver.Position) bool { return judge.Check(p, mistake.Solve(p).String(), nil).Status == judge.OK }
		if caught := slices.DeleteFunc(judge.Suite(puzzle), passed); len(caught) < 2 {
			t.Errorf("caught by %d tests", len(caught))
		}
	})
}

// hunt answers every test, and returns the suspects and the number of failures.
func hunt(t *testing.T, puzzle solver.Puzzle, answer func(solver.Position) string) (suspects []string, failures int) {
	h := judge.NewHunt(puzzle)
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
		suspects, failures := hunt(t, puzzle, func(p solver.Position) string { return mistake.Solve(p).String() })
		if failures == 0 || !slices.Equal(suspects, alike(mistake.ID)) {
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

func TestGrade(t *testing.T) {
	invalid := read(t, "2 3\na..\naaa\n")
	weak := read(t, tetrominoSample)
	for _, grade := range judge.Grade(weak.Puzzle, []solver.Position{invalid, weak, weak}) {
		// The sample has as many S as Z, no letter twice, no T, and only an I upright.
		id := grade.Mistake.ID
		survives := id == "mirrored-s-z" || strings.HasPrefix(id, "one-piece-per-letter") ||
			strings.HasPrefix(id, "missing-rotation-") && id != "missing-rotation-i"
		switch catcher := grade.Catcher; {
		case grade.Mistake.Reading || grade.Survives() != survives || !survives && grade.CaughtBy != 1:
			t.Errorf("%s: caught by %d", id, grade.CaughtBy)
		case survives && (filled(catcher) > 8 || judge.Check(catcher, grade.Mistake.Solve(catcher).String(), nil).Status != judge.WrongAnswer):
			t.Errorf("%s: a poor test to add:\n%s", id, catcher.Text())
		}
	}
}

func TestTheSuiteGetsFullMarks(t *testing.T) {
	for _, puzzle := range puzzles.All() {
		_, exact := puzzle.(solver.Exact)
		full, none := judge.Grade(puzzle, judge.Suite(puzzle)), judge.Grade(puzzle, nil)
		if (len(full) > 0) != exact || slices.ContainsFunc(full, judge.Coverage.Survives) {
			t.Errorf("%s: %+v", puzzle.Spec().Name, full)
		}
		for _, grade := range none {
			if !grade.Survives() || len(grade.Catcher.Problems()) > 0 {
				t.Errorf("%s with no tests: %+v", grade.Mistake.ID, grade)
			}
		}
	}
}
