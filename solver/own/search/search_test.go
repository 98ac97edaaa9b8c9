package search

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"boardlab/solver/judge"
	"boardlab/solver/own"
	"boardlab/solver/words"
)

var walled = own.Problem{Samples: []own.Sample{{Input: "4 5 2\n#####\n#S..#\n#.#.#\n#####\n"}}}

// program makes a program of a function of a board like walled's.
func program(answer func(b own.Board) (int, error)) Program {
	layout, _ := walled.Layout()
	return func(_ context.Context, call Call) (string, error) {
		b, err := layout.Read(call.Input)
		if err != nil {
			return "", err
		}
		n, err := answer(b)
		return fmt.Sprintln(n), err
	}
}

var (
	crash = judge.Crashed(verbatim.With("a test"))

	dots        = program(func(b own.Board) (int, error) { return b.Count('.'), nil })
	dotsUpToSix = program(func(b own.Board) (int, error) { return min(b.Count('.'), 6), nil })
	oneStart    = failing(crash, func(b own.Board) bool { return b.Count('S') != 1 })
)

func failing(err error, when func(own.Board) bool) Program {
	return program(func(b own.Board) (int, error) {
		if when(b) {
			return 0, err
		}
		return b.Count('.'), nil
	})
}

func printing(text string) Program {
	return func(context.Context, Call) (string, error) { return text, nil }
}

func run(t *testing.T, p own.Problem, programs Programs, options Options) Result {
	t.Helper()
	r, err := Run(t.Context(), p, programs, options)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func said(r Result) string { return verbatim.With(append(r.Notes(), r.Headline())).In(words.English) }

func TestEveryTestKeepsTheCard(t *testing.T) {
	p := walled
	p.Mends = own.Card{"R": "4..15", "K": "0..C-1", "corners": "any . any any", "counts": "S=1 #=9..999"}
	sizes, numbers := map[int]bool{}, map[int]bool{}
	checked := failing(crash, func(b own.Board) bool {
		sizes[b.Rows], numbers[b.Numbers[0]] = true, true
		isSample := b.Rows == 4 && b.Cols == 5 && b.Cells[4] == '#'
		return !isSample && (b.Rows < 4 || b.Rows > 15 || b.Numbers[0] >= b.Cols || b.Count('S') != 1 || b.Cells[b.Cols-1] != '.' || b.Cells[b.Cols] != '#')
	})
	r := run(t, p, Programs{own.Solution: checked, own.Reference: dots}, Options{})
	if r.Outcome != Passed || r.Tests() != judge.DefaultCount || len(sizes) != 12 || len(numbers) < 8 {
		t.Errorf("%s\n%s with sizes %v and numbers %v", said(r), r.Test.Input, sizes, numbers)
	}
}

func TestOnlyALegalTestProvesASolutionWrong(t *testing.T) {
	const open = "5 6 2\n######\n#S...#\n#....#\n#....#\n######\n"
	for name, c := range map[string]struct {
		role    own.Role
		program Program
		outcome Outcome
		origin  Origin
		cells   int
	}{
		"nothing":   {"", nil, Differs, Shrunk, 24},
		"validator": {own.Validator, oneStart, Wrong, Shrunk, 8},
		"generator": {own.Generator, printing(open), Wrong, Generated, 30},
	} {
		r := run(t, walled, Programs{own.Solution: dotsUpToSix, own.Reference: dots, c.role: c.program}, Options{})
		b, _ := r.Layout.Read(r.Test.Input)
		if r.Outcome != c.outcome || r.Test.Origin != c.origin || len(b.Cells) > c.cells+1 || b.Count('S') != 1 || r.Other.Input == "" {
			t.Errorf("with %s: %s\n%s", name, said(r), r.Test.Input)
		}
		if strings.Contains(said(r), "wrong") != (c.outcome == Wrong) {
			t.Errorf("with %s: %s", name, said(r))
		}
	}
}

func TestAValidatorOverrulesTheGenerator(t *testing.T) {
	blind := program(func(b own.Board) (int, error) { return b.Count('.') * b.Count('S'), nil })
	r := run(t, walled, Programs{own.Solution: blind, own.Reference: dots, own.Validator: oneStart, own.Generator: printing("1 2 2\n..\n")}, Options{})
	if r.Outcome != Passed || r.Refused < 500 || r.Agreed[Small] == 0 {
		t.Error(said(r))
	}
}

func TestAGeneratorTestsAnyShape(t *testing.T) {
	const commands = "2\npush 1\npop\n"
	programs := Programs{own.Solution: printing("1"), own.Reference: printing("2"), own.Generator: printing(commands)}
	if r := run(t, own.Problem{}, programs, Options{}); r.Outcome != Wrong || r.Test.Input != commands || r.Layout.Cells != "" {
		t.Errorf("%+v", r)
	}
	delete(programs, own.Generator)
	if _, err := Run(t.Context(), own.Problem{Samples: []own.Sample{{Input: commands}}}, programs, Options{}); err == nil {
		t.Error("a list of commands was taken for a grid")
	}
}

func TestNotLegalKeepsLooking(t *testing.T) {
	programs, options := Programs{own.Solution: dotsUpToSix, own.Reference: dots}, Options{}
	for range 5 {
		r := run(t, walled, programs, options)
		if r.Outcome != Differs || slices.Contains(options.Illegal, r.Test.Input) || r.Test.Number <= options.Skip {
			t.Fatalf("after %+v: %+v", options, r.Test)
		}
		options.Skip, options.Illegal = r.Test.Number, append(options.Illegal, r.Test.Input)
	}
}

func TestAFailingReferenceNeverBlamesTheSolution(t *testing.T) {
	late := judge.OutOfTime(time.Second)
	for says, c := range map[string]struct {
		reference Program
		outcome   Outcome
	}{
		"reference fails on sample 1": {failing(late, func(own.Board) bool { return true }), Broken},
		"could not be judged":         {failing(crash, func(b own.Board) bool { return b.Rows == 3 }), Passed},
		"too slow for such boards":    {failing(late, func(b own.Board) bool { return b.Rows > smallSide }), Passed},
		"narrow the rules":            {failing(crash, func(b own.Board) bool { return b.Rows != 4 }), Broken},
	} {
		if r := run(t, walled, Programs{own.Solution: dots, own.Reference: c.reference}, Options{}); r.Outcome != c.outcome || !strings.Contains(said(r), says) {
			t.Errorf("want %q in %s", says, said(r))
		}
	}
}

func TestACheckerThatRefusesEverythingIsBroken(t *testing.T) {
	checker := func(context.Context, Call) (string, error) { return "", &judge.Fault{Kind: judge.Crash, Status: 1} }
	if r := run(t, walled, Programs{own.Solution: dots, own.Reference: dots, own.Checker: checker}, Options{}); r.Outcome != Broken {
		t.Error(said(r))
	}
}

func TestOneTimeOutOrAFlakyRunIsNotShrunk(t *testing.T) {
	for err, outcome := range map[*judge.Fault]Outcome{judge.OutOfTime(time.Second): Passed, crash: Differs} {
		runs := 0
		once := failing(err, func(own.Board) bool { runs++; return runs == 5 })
		if r := run(t, walled, Programs{own.Solution: once, own.Reference: dots}, Options{}); r.Outcome != outcome || r.Flaky != (outcome == Differs) {
			t.Error(said(r))
		}
	}
}

func TestIntegersShrinkInASquare(t *testing.T) {
	sum := func(modulus int) Program {
		return func(_ context.Context, call Call) (string, error) {
			total := 0
			for _, word := range strings.Fields(call.Input)[1:] {
				n, _ := own.Integers.Value(word)
				total += n % modulus
			}
			return fmt.Sprint(total), nil
		}
	}
	p := own.Problem{Samples: []own.Sample{{Input: "3\n1 -20 3\n4 5 6\n7 8 9\n"}}, Mends: own.Card{"cells": "-20..1000"}}
	r := run(t, p, Programs{own.Solution: sum(100), own.Reference: sum(10000)}, Options{})
	if b, _ := r.Layout.Read(r.Test.Input); b.Rows != 2 || b.Count(0) != 3 || slices.Max(b.Cells) >= 200 {
		t.Errorf("shrunk to\n%s", r.Test.Input)
	}
}

func TestResultDoesNotDependOnWorkers(t *testing.T) {
	programs := Programs{own.Solution: dotsUpToSix, own.Reference: dots, own.Validator: oneStart}
	if one, many := run(t, walled, programs, Options{Seed: 7}), run(t, walled, programs, Options{Seed: 7, Workers: 8}); !reflect.DeepEqual(one, many) {
		t.Errorf("%+v\n%+v", one, many)
	}
}
