package cascade_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/mooyo"
	"boardlab/solver/puyo"
)

var both = []solver.Exact{puyo.Puzzle(), mooyo.Puzzle()}

// puyoBoard and mooyoBoard put the rows in the bottom left corner.
func puyoBoard(rows string) solver.Position {
	g := solver.GridOf(strings.Fields(rows)...)
	return solver.Position{Puzzle: puyo.Puzzle(), Grid: g.Window(solver.Cell{Row: g.Rows() - 12}, 12, 6, '.')}
}

func mooyoBoard(k int, rows string) solver.Position {
	g := solver.GridOf(strings.Fields(rows)...)
	return solver.Position{Puzzle: mooyo.Puzzle(), Grid: g.Window(solver.Cell{}, g.Rows(), 10, '0'), Tail: []int{k}}
}

func output(t testing.TB, p solver.Position) string {
	answer, err := p.Puzzle.(solver.Exact).Solve(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return p.Format().AnswerText(answer)
}

func generate(t testing.TB, puzzle solver.Puzzle, profile string, seed int) solver.Position {
	p, err := judge.Generate(puzzle, profile, uint64(seed))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func requireReference(t *testing.T, p solver.Position) {
	rounds, final := reference(p)
	want := final
	if p.Puzzle == puyo.Puzzle() {
		want = fmt.Sprintln(rounds)
	}
	frames := p.Puzzle.Replay(p, nil)
	if got := output(t, p); got != want || len(frames) != 1+2*rounds || p.Format().GridText(frames[2*rounds].Grid) != final {
		t.Fatalf("%d frames and\n%swant %d rounds and\n%sfor\n%s", len(frames), got, rounds, want, p.Text())
	}
}

func TestEveryProfileAgreesWithTheReference(t *testing.T) {
	for _, puzzle := range both {
		for _, profile := range puzzle.Lab().Profiles {
			for seed := range 25 * profile.Weight {
				requireReference(t, generate(t, puzzle, profile.Name, seed))
			}
		}
	}
}

func TestFloatingBoardsAgreeWithTheReference(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	noise := func(rows, cols int, symbols string) solver.Grid {
		cells, colours := make([]byte, rows*cols), 2+random.IntN(3)
		for i := range cells {
			cells[i] = symbols[random.IntN(colours)]
		}
		return solver.NewGrid(cols, string(cells))
	}
	for range 1000 {
		requireReference(t, solver.Position{Puzzle: puyo.Puzzle(), Grid: noise(12, 6, ".RGB")})
		requireReference(t, solver.Position{Puzzle: mooyo.Puzzle(), Grid: noise(1+random.IntN(20), 10, "0123"), Tail: []int{1 + random.IntN(8)}})
	}
}

func TestCases(t *testing.T) {
	inputs, _ := filepath.Glob("testdata/*/*.in")
	if len(inputs) == 0 {
		t.Fatal("no cases")
	}
	// The statements' samples are the judges' own, so a clone does not have them.
	samples, _ := filepath.Glob("../../../../shared/cases/*yo/sample.in")
	for _, name := range append(inputs, samples...) {
		input, _ := os.ReadFile(name)
		want, _ := os.ReadFile(strings.TrimSuffix(name, "in") + "out")
		var p solver.Position
		if words := strings.Fields(string(input)); filepath.Base(filepath.Dir(name)) == "puyo" {
			p = puyoBoard(string(input))
		} else {
			k, _ := strconv.Atoi(words[1])
			p = mooyoBoard(k, strings.Join(words[2:], " "))
		}
		if got := output(t, p); got != string(want) || p.Text() != string(input) || len(p.Problems()) > 0 {
			t.Errorf("%s: got\n%sand problems %v", name, got, p.Problems())
		}
	}
}

func TestBreaches(t *testing.T) {
	for want, p := range map[string]solver.Position{
		"2 cells float": puyoBoard("RG .. B."),
		"K is 21":       mooyoBoard(21, "1 1"),
	} {
		if got := p.Problems(); len(got) != 1 || got[0].Severity != solver.Breach || !strings.HasPrefix(got[0].Error(), want) {
			t.Errorf("got %v, want %q", got, want)
		}
	}
}

func TestReplay(t *testing.T) {
	var got strings.Builder
	p := mooyoBoard(2, "30 22 11 31")
	for _, frame := range p.Puzzle.Replay(p, nil) {
		fmt.Fprint(&got, "\n", frame.Caption, " total ", frame.Total, " lit ", len(frame.Spotlight))
		for _, mark := range frame.Marks {
			fmt.Fprint(&got, " ", mark.Kind, " ", mark.Label, " ", mark.Cells[0])
		}
		for _, mover := range frame.Movers {
			fmt.Fprint(&got, " ", string(mover.Symbol), " ", mover.Route)
		}
	}
	want := `
The board as given. Groups of 2 or more will vanish. total 0 lit 0
Round 1: 2 of colour 2, 3 of colour 1. 5 cells vanish. total 5 lit 5 outline 2 {1 0} outline 3 {2 0}
Round 1: 1 cell falls. total 5 lit 0 3 [{0 0} {2 0}]
Round 2: 2 of colour 3. 2 cells vanish. total 7 lit 2 outline 2 {2 0}
Round 2: nothing falls. The chain ends after 2 rounds. total 7 lit 0`
	if got := got.String(); got != want {
		t.Errorf("got\n%s", got)
	}
	p = puyoBoard("B. RR RR BB GB")
	if frames := p.Puzzle.Replay(p, nil); frames[2].Total != 1 || frames[4].Total != 2 {
		t.Errorf("Puyo's total is not its rounds: %+v", frames)
	}
}

func TestVerdicts(t *testing.T) {
	board, chain := mooyoBoard(2, "3 2 2"), puyoBoard("RR RR")
	const none, three = "0000000000\n", "3000000000\n"
	for _, c := range []struct {
		p      solver.Position
		output string
		status judge.Status
		reason string
	}{
		{chain, "1", judge.OK, "has 1 round."},
		{chain, "2", judge.WrongAnswer, "has 1 round, not the 2"},
		{board, none + none + three, judge.OK, "final board"},
		{board, "\ufeff0000000000 \r\n\r\n0000000000\t3000000000", judge.OK, "final board"},
		{board, none + three + none, judge.WrongAnswer, "2 cells. In row 2, column 1, it has 3 instead of 0. Some of its cells have not fallen."},
		{board, "", judge.WrongFormat, "has 0 rows; the board has 3"},
		{board, three, judge.WrongFormat, "has 1 row;"},
		{board, "0\n0\n" + three, judge.WrongFormat, "Row 1 of the output has “0” where it should have 10 symbols"},
		{board, none + none + "3000.00000", judge.WrongFormat, "Row 3"},
		{board, none + none + three + "done", judge.WrongFormat, "goes on with “done”"},
	} {
		v := judge.Review(c.p, judge.Tidy(c.output), nil)
		if v.Status != c.status || !strings.Contains(v.Reason.Error(), c.reason) || (v.Given == nil) != (c.status == judge.WrongFormat) {
			t.Errorf("%q: %v, %v", c.output, v.Status, v.Reason)
		}
	}
}
