package puzzles_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/puzzles"
)

// generated returns a test of a puzzle, with its answer if it has just one.
func generated(t *testing.T, puzzle solver.Puzzle, seed uint64) puzzles.Test {
	t.Helper()
	p, err := judge.Generate(puzzle, "", seed)
	if err != nil {
		t.Fatal(err)
	}
	test := puzzles.Test{Input: p.Text()}
	if exact, ok := puzzle.(solver.Exact); ok {
		answer, _ := exact.Solve(t.Context(), p)
		test.Output = p.Format().AnswerText(answer)
	}
	return test
}

func TestNoPuzzlesTestsAreDropped(t *testing.T) {
	for _, first := range puzzles.All() {
		for _, second := range puzzles.All() {
			for seed := range uint64(10) {
				want := []puzzles.Test{generated(t, first, seed), generated(t, second, seed+100), generated(t, first, seed+200)}
				asJSON, _ := json.Marshal(map[string]any{"name": "A. Boards", "tests": want})
				var headed []byte
				for _, test := range want {
					headed = append(headed, "Input\n"+test.Input+"Output\n"+test.Output+"\n"...)
				}
				for _, text := range []string{string(asJSON), string(headed)} {
					if r := puzzles.Read(text, nil); !slices.Equal(r.Tests, want) || clean(r) != want[0].Input {
						t.Errorf("%s and %s, seed %d: %d tests and %v in %.400q", first.Spec().Name, second.Spec().Name, seed, len(r.Tests), r.Problems, text)
					}
				}
			}
		}
	}
}

func TestHeadingsOfOtherJudges(t *testing.T) {
	for _, headings := range [][2]string{
		{"예제 입력 1 복사", "예제 출력 1 복사"}, {"输入输出样例\n输入 #1复制", "输出 #1复制"}, {"样例输入1", "样例输出1"},
		{"入力例 1 Copy", "出力例 1 Copy"},
	} {
		for _, puzzle := range puzzles.All() {
			want := generated(t, puzzle, 1)
			r := puzzles.Read(headings[0]+"\n"+want.Input+headings[1]+"\n"+want.Output, nil)
			if clean(r) != want.Input || r.Expected != want.Output {
				t.Errorf("%s under %q: %v, with the output %q", puzzle.Spec().Name, headings, r.Problems, r.Expected)
			}
		}
	}
}

func TestARowOfTheWrongWidthIsBlamed(t *testing.T) {
	for _, puzzle := range puzzles.All() {
		for seed := range uint64(30) {
			lines := strings.Split(generated(t, puzzle, seed).Input, "\n")
			for i, row := range lines {
				if len(row) < 6 {
					continue
				}
				for _, damaged := range []string{row[:len(row)-1], row[1:], row + row[len(row)-1:]} {
					text := strings.Join(slices.Concat(lines[:i], []string{damaged}, lines[i+1:]), "\n")
					if r := puzzles.Read(text, nil); i > 0 && (clean(r) == text || len(r.Problems) == 0 || r.Problems[0].Line != i+1) {
						t.Errorf("line %d is damaged, but got %v in\n%s", i+1, r.Problems, text)
					}
				}
			}
		}
	}
}

func TestTooManyTestsNameTheirLimit(t *testing.T) {
	for _, text := range []string{strings.Repeat(well+"\n", 2000), strings.Repeat(balls+"\n", 2000)} {
		wantError(t, puzzles.Read(text, nil), "256 KiB and 16384 lines. Paste fewer tests")
	}
}
