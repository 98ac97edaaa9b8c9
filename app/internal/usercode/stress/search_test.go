package stress

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver/columns"
	"boardlab/solver/puzzles"
)

// A stand is a runtime whose program is a Go function.
type stand struct {
	program  func(req request) reply
	starts   int
	compiles int
	inputs   []string
}

func (s *stand) Call(_ context.Context, text string, _ func(int)) (string, error) {
	var req request
	var r reply
	if err := json.Unmarshal([]byte(text), &req); err != nil {
		return "", err
	}
	switch req.Do {
	case "compile":
		s.compiles++
	case "run":
		s.inputs = append(s.inputs, req.Input)
		r = s.program(req)
	}
	answer, err := json.Marshal(r)
	return string(answer), err
}

func (*stand) End() {}

func (s *stand) do(ctx context.Context, first string) protocol.Report {
	searcher := New(nil, func(string) Worker {
		s.starts++
		return s
	}, nil)
	order := protocol.Order{Source: protocol.Source{Text: "main", Language: protocol.C}, Puzzle: "columns", Test: first}
	return searcher.Do(ctx, order, func(protocol.Report) {})
}

// unlessWide answers rightly on boards of up to two columns.
func unlessWide(otherwise func(request) reply) func(request) reply {
	return func(req request) reply {
		p := puzzles.Read(req.Input, columns.Puzzle{}).Position
		if p.Grid.Cols() > 2 {
			return otherwise(req)
		}
		best, _ := columns.Puzzle{}.Solve(context.Background(), p)
		return reply{Stdout: p.Format().AnswerText(best)}
	}
}

func failsSaying(t *testing.T, r protocol.Report, part string) {
	t.Helper()
	if text := fmt.Sprint(r.Headline, r.Notes); r.State != protocol.Failed || !strings.Contains(text, part) {
		t.Errorf("got %s: %s\nwant a failure with %q", r.State, text, part)
	}
}

func TestTheLastFailingTestGoesFirstAndIsShrunk(t *testing.T) {
	s := &stand{program: unlessWide(func(req request) reply { return reply{Stdout: "0 0 99", Stderr: req.Input} })}
	first := columns.Puzzle{}.Lab().Examples[0].Position.Text()
	r := s.do(t.Context(), first)
	failsSaying(t, r, "still fails")
	if s.inputs[0] != first || !strings.HasPrefix(r.Test, "4 3\n") || r.Stderr != r.Test || s.compiles != 1 {
		t.Errorf("began with %q, compiled %d times, and ended with %q and the standard error %q", s.inputs[0], s.compiles, r.Test, r.Stderr)
	}
}

func TestAHangIsShrunkWithAShorterLimitAndANewWorkerEachTime(t *testing.T) {
	var limits []int
	s := &stand{program: unlessWide(func(req request) reply {
		limits = append(limits, req.Limits.Millis)
		return reply{End: endTime, Broken: true}
	})}
	failsSaying(t, s.do(t.Context(), ""), "Time limit")
	if len(limits) < 3 || limits[1] >= limits[0] || s.starts != len(limits) {
		t.Errorf("%d workers ran with the limits %v", s.starts, limits)
	}
}

func TestALimitOfThePageIsNoFailure(t *testing.T) {
	for _, limit := range []end{endStack, endMissing, endInternal} {
		s := &stand{program: unlessWide(func(request) reply { return reply{End: limit} })}
		if r := s.do(t.Context(), ""); r.State != protocol.Error || !r.Unsupported {
			t.Errorf("%s gives %+v", limit, r)
		}
	}
}

func TestAFailureThatDoesNotRepeatIsFlaky(t *testing.T) {
	s := &stand{}
	s.program = func(req request) reply {
		if len(s.inputs) == 5 {
			return reply{End: endCrash}
		}
		p := puzzles.Read(req.Input, columns.Puzzle{}).Position
		best, _ := columns.Puzzle{}.Solve(t.Context(), p)
		return reply{Stdout: p.Format().AnswerText(best)}
	}
	failsSaying(t, s.do(t.Context(), ""), "flaky")
}

func TestStopKeepsTheFailureSoFar(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	s := &stand{}
	s.program = func(request) reply {
		if len(s.inputs) == 3 {
			stop()
		}
		return reply{Stdout: "0 0 99"}
	}
	r := s.do(ctx, "")
	failsSaying(t, r, "ended early")
	if r.Test != s.inputs[0] {
		t.Errorf("kept %q, want %q", r.Test, s.inputs[0])
	}
}

func TestWhichOutputIsTheAnswer(t *testing.T) {
	for want, r := range map[string]reply{
		"printed":  {Stdout: "printed", Files: []file{{"debug.txt", "log"}, {"output.txt", ""}}},
		"in file":  {Stdout: "debug", Files: []file{{"a.out", "in file"}, {"log.txt", "log"}}},
		"only one": {Stdout: "\n", Files: []file{{"answer.txt", "only one"}}},
	} {
		if got := r.output(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
