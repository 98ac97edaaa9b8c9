package stress

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver/columns"
)

func TestTheLastFailingTestGoesFirstAndIsShrunk(t *testing.T) {
	s := &stand{program: unlessWide(func(t test) reply { return reply{Stdout: "0 0 99", Stderr: t.Input} })}
	first := columns.Puzzle{}.Lab().Examples[0].Position.Text()
	r := s.do(t.Context(), first)
	failsSaying(t, r, "still fails")
	if s.tests[0].Input != first || !strings.HasPrefix(r.Test, "4 3\n") || r.Stderr != r.Test || len(s.units) != 1 {
		t.Errorf("began with %q, compiled %d times, and ended with %q and the standard error %q", s.tests[0].Input, len(s.units), r.Test, r.Stderr)
	}
}

func TestAHangIsRepeatedInFullThenShrunkWithAShorterLimitAndLocated(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var limits []int
		s := &stand{slowly: reply{End: endTime, Line: 7}, program: unlessWide(func(t test) reply {
			limits = append(limits, t.Millis)
			time.Sleep(time.Duration(t.Millis) * time.Millisecond)
			return reply{End: endTime}
		})}
		r := s.do(t.Context(), "")
		failsSaying(t, r, "time limit of 1 s")
		if len(limits) < 4 || limits[0] != 3000 || limits[1] != 3000 || limits[3] != 1000 || r.Notes[0].Line != 7 {
			t.Errorf("ran with the limits %v, and named line %d", limits, r.Notes[0].Line)
		}
	})
}

// A pause shows as a time-out, as a worker that is given up on, or as a wrong
// answer from a program that watches its clock.
func TestPausingTheBrowserAccusesNobody(t *testing.T) {
	for pause, paused := range map[time.Duration]reply{3 * time.Second: {End: endTime}, 10 * time.Second: {End: endTime}, 2 * time.Second: {Stdout: "0 0 99"}} {
		synctest.Test(t, func(t *testing.T) {
			runs := make(chan int, 1)
			runs <- 0
			s := &stand{program: func(t test) reply {
				run := <-runs + 1
				if runs <- run; run == 5 || run == 50 {
					time.Sleep(pause)
					return paused
				}
				return reply{Stdout: rightAnswer(t)}
			}}
			if r := s.do(t.Context(), ""); r.State != protocol.Passed {
				t.Errorf("after a pause of %s: %s", pause, textOf(r))
			}
			time.Sleep(pause)
		})
	}
}

func TestALimitOfThePageIsNoFailure(t *testing.T) {
	for _, limit := range []reply{
		{End: endStack}, {End: endMissing}, {End: endInternal}, {End: endImport, Detail: "numpy"},
		{End: endException, Detail: "OverflowError: Python int too large to convert to C ssize_t"},
	} {
		r := (&stand{program: unlessWide(always(limit))}).do(t.Context(), "")
		if r.State != protocol.Error || !r.Unsupported || !strings.HasSuffix(r.Command, "boardlab stress --puzzle columns -- ./sol") {
			t.Errorf("%+v gives %+v", limit, r)
		}
	}
}

func TestWhatIsTheUsersMistake(t *testing.T) {
	for part, s := range map[string]*stand{
		"spelling":       {program: always(reply{End: endImport, Detail: "colections"})},
		"never ends":     {program: always(reply{End: endStack}), slowly: reply{End: endStack, Detail: endless}},
		"out of range":   {program: func(t test) reply { return reply{Stdout: rightAnswer(t), Warnings: []warning{{Kind: "container"}}} }},
		"“a.txt”":        {program: always(reply{End: endTime, Missed: []string{"a.txt"}})},
		"“b.txt”":        {program: func(t test) reply { return reply{Files: map[string]string{"b.txt": rightAnswer(t)}} }},
		"standard error": {program: func(t test) reply { return reply{Stdout: "n? " + rightAnswer(t)} }},
		"mixes":          {puzzle: "mooyo", program: func(t test) reply { return reply{Files: map[string]string{"mooyomooyo.out": rightAnswer(t)}} }},
	} {
		r := s.do(t.Context(), "")
		if failsSaying(t, r, part); strings.Contains(textOf(r), "another puzzle") {
			t.Errorf("the hint of another puzzle comes with %q", part)
		}
	}
}

func TestAFileIsOptionalWhereTheProgramTreatsItSo(t *testing.T) {
	for puzzle, program := range map[string]func(test) reply{
		"puyo": func(t test) reply {
			return reply{Stdout: rightAnswer(t), Missed: []string{"a.txt"}, ReadStdin: true, Files: map[string]string{"out.log": "1"}}
		},
		"mooyo": func(t test) reply { return reply{Stdout: rightAnswer(t), ReadFile: t.File != ""} },
	} {
		if r := (&stand{puzzle: puzzle, program: program}).do(t.Context(), ""); r.State != protocol.Passed {
			t.Errorf("%s: %s", puzzle, textOf(r))
		}
	}
}

func TestAnOutputThatOnlyAJudgeRejectsIsNotHandedIn(t *testing.T) {
	r := (&stand{program: func(t test) reply { return reply{Stdout: rightAnswer(t) + "\x00"} }}).do(t.Context(), "")
	if failsSaying(t, r, "NUL"); r.Answered {
		t.Error("“Your output” would call it right")
	}
}

func TestAProgramThatCannotReadAnyTestMayBeForAnotherPuzzle(t *testing.T) {
	const hint = "for another puzzle"
	crash := always(reply{End: endException, Detail: "ValueError"})
	failsSaying(t, (&stand{program: crash}).do(t.Context(), ""), hint)
	failsSaying(t, (&stand{program: always(reply{Stdout: "1\n"})}).do(t.Context(), ""), hint)
	if r := (&stand{program: unlessWide(crash)}).do(t.Context(), ""); strings.Contains(textOf(r), hint) {
		t.Errorf("a program that answers on small boards is told %v", r.Notes)
	}
}

func TestAFailureThatDoesNotRepeatIsFlaky(t *testing.T) {
	s := &stand{}
	s.program = func(t test) reply {
		if len(s.tests) == 5 {
			return reply{End: endCrash}
		}
		return reply{Stdout: rightAnswer(t)}
	}
	failsSaying(t, s.do(t.Context(), ""), "flaky")
}

func TestStopKeepsTheFailureSoFar(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	runs, first := 0, ""
	r := (&stand{program: func(t test) reply {
		if runs++; runs == 1 {
			first = t.Input
		} else if runs == 3 {
			stop()
		}
		return reply{Stdout: "0 0 99"}
	}}).do(ctx, "")
	if failsSaying(t, r, "ended early"); r.Test != first {
		t.Errorf("kept %q, want %q", r.Test, first)
	}
}

func TestARuntimeThatDoesNotLoadIsForgotten(t *testing.T) {
	s := &stand{broken: true}
	if r := s.do(t.Context(), ""); !s.forgotten || !strings.Contains(textOf(r), "could not be loaded") {
		t.Errorf("forgotten is %v after %s", s.forgotten, textOf(r))
	}
}
