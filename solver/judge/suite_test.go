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
				t.Run(puzzle.Spec().Name+"/"+mistake.ID, func(t *testing.T) { test(t, puzzle, mistake) })
			}
		}
	}
}

// alike lists the mistakes that no test can tell from this one. Where nothing
// falls, no second round can begin.
func alike(puzzle solver.Puzzle, id string) []string {
	if twins := []string{"no-cascade", "no-gravity"}; puzzle.Spec().Name == "columns" && slices.Contains(twins, id) {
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

// printed is the output of a solution that has the mistake.
func printed(mistake solver.Mistake, p solver.Position) string {
	return p.Format().AnswerText(mistake.Solve(p))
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

func TestSuitesStartSmallAndRestOnNoReading(t *testing.T) {
	for _, puzzle := range puzzles.All() {
		suite := judge.Suite(puzzle)
		if len(suite) < 10 || len(suite) > 20 || !slices.EqualFunc(suite, judge.Suite(puzzle), solver.Position.Equal) {
			t.Errorf("%s: %d tests, or they change", puzzle.Spec().Name, len(suite))
		}
		for i, p := range suite {
			if len(p.Problems()) > 0 || i < 10 && len(p.Grid.Symbols()) > 81 || slices.IndexFunc(suite, p.Equal) != i {
				t.Errorf("test %d is large, repeated or has problems %v:\n%s", i, p.Problems(), p.Text())
			}
		}
	}
}

func TestSuitesHoldTheExtremes(t *testing.T) {
	answers := func(want string) func(solver.Position) bool {
		return func(p solver.Position) bool {
			return len(p.Grid.Symbols()) > 4 && slices.Equal(strings.Fields(right(t, p)), strings.Fields(want))
		}
	}
	cells := func(n int) func(solver.Position) bool {
		return func(p solver.Position) bool { return len(p.Grid.Symbols()) == n }
	}
	balls := func(n int) func(solver.Position) bool { return func(p solver.Position) bool { return filled(p) == n } }
	for name, is := range map[string]func(solver.Position) bool{
		"columns quiet":      answers("0 0 0"),
		"columns smallest":   cells(4),
		"columns largest":    balls(22 * 15),
		"columns longest":    func(p solver.Position) bool { return rounds(t, p) >= 14 },
		"tetromino quiet":    answers("0 0 0 0 0"),
		"tetromino smallest": cells(1),
		"tetromino largest":  cells(100),
		"tetromino longest":  answers("25 0 0 0 0"),
		"puyo smallest":      balls(0),
		"puyo largest":       balls(72),
		"puyo longest":       func(p solver.Position) bool { return len(p.Puzzle.Replay(p, nil))/2 >= 10 },
		"mooyo smallest":     cells(10),
		"mooyo largest":      balls(1000),
		"mooyo longest":      func(p solver.Position) bool { return len(p.Puzzle.Replay(p, nil))/2 >= 40 },
		"lines quiet":        balls(5),
		"lines smallest":     balls(1),
		"lines largest":      balls(80),
		"lines longest":      func(p solver.Position) bool { return len(lines.Reach(p.Grid, solver.Cell{})) == 44 },
	} {
		if !slices.ContainsFunc(judge.Suite(puzzles.Named(strings.Fields(name)[0]))[10:], is) {
			t.Errorf("no %s test follows the small ones", name)
		}
	}
}

func TestTheSuiteCatchesEachMistakeTwice(t *testing.T) {
	eachMistake(t, func(t *testing.T, puzzle solver.Puzzle, mistake solver.Mistake) {
		passed := func(p solver.Position) bool { return judge.Check(p, printed(mistake, p), nil).Status == judge.OK }
		// Only one test is long enough for ten-rounds.
		if caught := slices.DeleteFunc(judge.Suite(puzzle), passed); len(caught) < 2 && (mistake.ID != "ten-rounds" || len(caught) == 0) {
			t.Errorf("caught by %d tests", len(caught))
		}
	})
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
		case survives && (filled(catcher) > 8 || judge.Check(catcher, printed(grade.Mistake, catcher), nil).Status != judge.WrongAnswer):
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
