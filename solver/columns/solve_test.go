package columns_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/columns"
	"boardlab/solver/judge"
	"boardlab/solver/puzzles"
)

var puzzle = columns.Puzzle{}

// well puts rows under the four empty ones. The piece is three digits.
func well(piece string, rows ...string) solver.Position {
	blank := strings.Repeat("0", len(rows[0]))
	return exactly(piece, append([]string{blank, blank, blank, blank}, rows...)...)
}

func exactly(piece string, rows ...string) solver.Position {
	tail := []int{int(piece[0] - '0'), int(piece[1] - '0'), int(piece[2] - '0')}
	return solver.Position{Puzzle: puzzle, Grid: solver.GridOf(rows...), Tail: tail}
}

func solve(t testing.TB, p solver.Position) solver.Answer {
	answer, err := puzzle.Solve(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func generate(t testing.TB, profile string, seed int) solver.Position {
	p, err := judge.Generate(puzzle, profile, uint64(seed))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func readFile(t testing.TB, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func readCase(t testing.TB, path string) solver.Position {
	return puzzles.Read(readFile(t, path), puzzle).Position
}

// wild makes boards with ready-made runs, floating squares and full columns.
func wild(random *rand.Rand, rows, cols int) solver.Position {
	colours, holes := 1+random.IntN(9), random.IntN(3)*random.IntN(20)
	f := fieldOf(solver.FilledGrid(rows, cols, '0'))
	for col := range cols {
		for row := random.IntN(rows + 1); row < rows; row++ {
			if random.IntN(100) >= holes {
				f[row][col] = 1 + random.IntN(colours)
			}
		}
	}
	tail := []int{1 + random.IntN(colours), 1 + random.IntN(colours), 1 + random.IntN(colours)}
	return solver.Position{Puzzle: puzzle, Grid: f.grid(), Tail: tail}
}

func TestCases(t *testing.T) {
	inputs, err := filepath.Glob("testdata/*.in")
	if err != nil || len(inputs) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, input := range inputs {
		p, want := readCase(t, input), readFile(t, strings.TrimSuffix(input, ".in")+".out")
		if got := p.Format().AnswerText(solve(t, p)); got != want {
			t.Errorf("%s: got %q, want %q", input, got, want)
		}
		if _, got := referenceSolve(p); p.Format().AnswerText(got) != want {
			t.Errorf("%s: the reference gives %v, want %q", input, got, want)
		}
	}
}

func TestAgreesWithReferenceOnWildBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		compare(t, wild(random, 4+random.IntN(10), 1+random.IntN(8)))
	}
	for range 100 {
		compare(t, wild(random, 26, 15))
	}
	// Either side of a machine word, and the limits.
	for _, size := range [][2]int{{63, 9}, {64, 9}, {65, 9}, {9, 65}, {100, 1}, {4, 100}, {100, 100}} {
		compare(t, wild(random, size[0], size[1]))
	}
}

func TestAgreesWithReferenceOnGeneratedTests(t *testing.T) {
	for _, profile := range puzzle.Lab().Profiles {
		for seed := range 10 + 5*profile.Weight {
			compare(t, generate(t, profile.Name, seed))
		}
	}
}

// compare checks the outcome of every move, and the frames of the best and the last.
func compare(t *testing.T, p solver.Position) {
	t.Helper()
	all, best := referenceSolve(p)
	outcomes, err := columns.Outcomes(t.Context(), p)
	if err != nil || !slices.EqualFunc(outcomes, all, func(o columns.Outcome, a solver.Answer) bool { return slices.Equal(o.Answer(), a) }) {
		t.Fatalf("outcomes %v, %v; want %v for\n%s", outcomes, err, all, p.Text())
	}
	if got := solve(t, p); !slices.Equal(got, best) {
		t.Fatalf("got %v, want %v for\n%s", got, best, p.Text())
	}
	if stuck := solver.Worst(p.Problems()) == solver.Error; stuck != (best == nil) {
		t.Fatalf("problems %v, and the answer is %v for\n%s", p.Problems(), best, p.Text())
	}
	if best != nil {
		compareFrames(t, p, solver.Move(best[:2]))
		compareFrames(t, p, solver.Move(all[len(all)-1][:2]))
	}
}

func TestSolveStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if answer, err := puzzle.Solve(ctx, well("123", "12")); answer != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("Solve = %v, %v", answer, err)
	}
}

func TestNoAllocationPerMove(t *testing.T) {
	allocations := func(p solver.Position) float64 { return testing.AllocsPerRun(5, func() { solve(t, p) }) }
	want := allocations(well("123", "1"))
	for _, profile := range []string{"quiet", "dense", "long-cascade"} {
		p := generate(t, profile, 1)
		for cols := 1; cols <= p.Grid.Cols(); cols++ {
			if got := allocations(p.WithGrid(p.Grid.Window(solver.Cell{}, p.Grid.Rows(), cols, '0'))); got != want {
				t.Errorf("%s, %d columns: %v allocations, and %v for one square", profile, cols, got, want)
			}
		}
	}
}
