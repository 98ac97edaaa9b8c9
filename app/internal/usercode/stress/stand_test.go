package stress

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"boardlab/app/internal/usercode/clang"
	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/worker"
	"boardlab/solver"
	"boardlab/solver/puzzles"
)

// A stand is a runtime whose program is a Go function.
type stand struct {
	*worker.Server
	puzzle  string // columns, if empty
	program func(test) reply
	slowly  reply // what the slow build gives
	broken  bool  // whether it fails to load

	forgotten bool
	units     []clang.Unit
	tests     []test
}

func (s *stand) Start(protocol.Language, func(int, int)) worker.Start {
	return func(receive func(string), fail func()) worker.Port {
		s.Server = worker.NewServer(receive)
		compileCall.Handle(s.Server, func(_ context.Context, u compilation, _ func(reply)) reply {
			s.units = append(s.units, u.Unit)
			return reply{}
		})
		runCall.Handle(s.Server, func(_ context.Context, t test, _ func(reply)) reply {
			if s.units[len(s.units)-1].Slow {
				return s.slowly
			}
			s.tests = append(s.tests, t)
			return s.program(t)
		})
		if s.broken {
			fail()
		} else {
			receive("")
		}
		return s
	}
}

func (s *stand) Send(message string)      { s.Receive(message) }
func (s *stand) Close()                   {}
func (s *stand) Forget(protocol.Language) { s.forgotten = true }

const standSource = "int main;\nfopen(\"a.txt\");"

func (s *stand) do(ctx context.Context, first string) protocol.Report {
	order := protocol.Order{Source: protocol.Source{Text: standSource, Language: protocol.C}, Puzzle: "columns", Test: first}
	if s.puzzle != "" {
		order.Puzzle = s.puzzle
	}
	return New(s).Do(ctx, order, func(protocol.Report) {})
}

func rightAnswer(t test) string {
	p := puzzles.Read(t.Input, nil).Position
	best, _ := p.Puzzle.(solver.Exact).Solve(context.Background(), p)
	return p.Format().AnswerText(best)
}

// unlessWide answers rightly on boards of up to two columns.
func unlessWide(otherwise func(test) reply) func(test) reply {
	return func(t test) reply {
		if puzzles.Read(t.Input, nil).Position.Grid.Cols() > 2 {
			return otherwise(t)
		}
		return reply{Stdout: rightAnswer(t)}
	}
}

func always(r reply) func(test) reply { return func(test) reply { return r } }

func textOf(r protocol.Report) string { return fmt.Sprint(r.Headline, r.Warnings, r.Notes) }

func failsSaying(t *testing.T, r protocol.Report, part string) {
	t.Helper()
	if r.State != protocol.Failed || !strings.Contains(textOf(r), part) {
		t.Errorf("got %s: %s\nwant a failure with %q", r.State, textOf(r), part)
	}
}
