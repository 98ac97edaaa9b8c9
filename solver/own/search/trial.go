package search

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"boardlab/solver/judge"
	"boardlab/solver/own"
	"boardlab/solver/words"
)

// A Program runs once, and returns soon after ctx ends. Calls may overlap. Its
// error should be a *judge.Fault. For trouble that is not the program's fault,
// cancel the context of the search.
type Program func(ctx context.Context, call Call) (output string, err error)

// A Call is what a program is given.
type Call struct {
	Input string
	Args  []string
	Files map[string]string // in its working folder
}

// Programs has a program for each own.Role that the user filled. There is always
// a solution and a reference.
type Programs map[own.Role]Program

// An Origin is where a test comes from.
type Origin int

// The origins, in the order of trying them.
const (
	Sample Origin = iota
	Generated
	Edited // from a sample
	Small
	Large
	Shrunk
)

// A Trial is one test, and what the programs made of it.
type Trial struct {
	Input  string
	Origin Origin
	Number int // of the test, from 1

	// Legal is set for a sample, a test of the generator's, and a test that the
	// validator passed. Only these can prove a solution wrong.
	Legal bool

	Answer, Output string // of the reference and of the solution

	Culprit own.Role      // the program that failed, if any
	Err     error         // of its run, if that failed
	Reason  words.Message // in any case

	expected string // a sample's output
	unfit    bool   // whether there is no test, or the validator refused it
}

// Failed reports whether any program failed.
func (t Trial) Failed() bool { return t.Culprit != "" }

func (t Trial) timedOut() bool { return judge.KindOf(t.Err) == judge.TimeLimit }

// failsLike keeps shrinking from straying to another bug.
func (t Trial) failsLike(other Trial) bool {
	return t.Culprit == other.Culprit && judge.KindOf(t.Err) == judge.KindOf(other.Err)
}

func (t Trial) blaming(role own.Role, err error) Trial {
	t.Culprit, t.Err = role, err
	if t.Reason, _ = errors.AsType[words.Message](err); t.Reason.Phrase == nil {
		t.Reason = verbatim.With(err.Error())
	}
	return t
}

// generate asks the user's generator for a test.
func (p Programs) generate(ctx context.Context, seed uint64) Trial {
	t, call := Trial{Origin: Generated}, Call{Args: []string{strconv.FormatUint(seed, 10)}}
	input, err := p[own.Generator](ctx, call)
	if err == nil && strings.TrimSpace(input) == "" {
		err = printedNothing.With()
	}
	if err != nil {
		t = t.blaming(own.Generator, err)
		t.Reason = withSeed.With(call.Args[0], t.Reason)
		return t
	}
	t.Input = input
	return t
}

// try runs the validator, the reference and the solution, and stops at the first to fail.
func (p Programs) try(ctx context.Context, test Trial) Trial {
	if test.unfit || test.Culprit == own.Generator {
		return test
	}
	t := Trial{Input: test.Input, Origin: test.Origin, Number: test.Number, expected: test.expected, Legal: test.Origin <= Generated}
	call := Call{Input: t.Input}
	var err error
	if validator := p[own.Validator]; validator != nil {
		if _, err = validator(ctx, call); err != nil && (t.Origin == Sample || judge.KindOf(err) != judge.Crash) {
			return t.blaming(own.Validator, err)
		}
		if t.Legal, t.unfit = err == nil, err != nil; t.unfit {
			return t
		}
	}
	if t.Answer, err = p[own.Reference](ctx, call); err != nil {
		return t.blaming(own.Reference, err)
	}
	if t.expected != "" {
		if t = p.check(ctx, t, own.Reference, t.Answer, t.expected); t.Failed() {
			return t
		}
	}
	if t.Output, err = p[own.Solution](ctx, call); err != nil {
		return t.blaming(own.Solution, err)
	}
	return p.check(ctx, t, own.Solution, t.Output, t.Answer)
}

// refusals are testlib's statuses that blame the output: a wrong answer, a wrong
// format, dirt at its end, a partial score, and an unexpected end.
var refusals = []int{1, 2, 4, 7, 8}

// check compares a program's output with an answer.
func (p Programs) check(ctx context.Context, t Trial, author own.Role, output, answer string) Trial {
	checker := p[own.Checker]
	if checker == nil {
		if t.Reason = own.Compare(output, answer); t.Reason.Phrase != nil {
			t.Culprit = author
		}
		return t
	}
	run := func(output string) error {
		_, err := checker(ctx, Call{Args: []string{"input", "output", "answer"}, Files: map[string]string{"input": t.Input, "output": output, "answer": answer}})
		return err
	}
	err := run(output)
	if err == nil {
		return t
	}
	fault, _ := errors.AsType[*judge.Fault](err)
	if fault == nil || !slices.Contains(refusals, fault.Status) {
		return t.blaming(own.Checker, err)
	}
	// A script that crashes has status 1 too, so it must accept the answer itself.
	if err := run(answer); err != nil {
		t = t.blaming(own.Checker, err)
		t.Reason = refusesAnswer.With()
		return t
	}
	said := strings.Split(strings.TrimSpace(fault.Stderr), "\n")
	if t.Culprit, t.Reason = author, checkerRefuses.With(); said[0] != "" {
		t.Reason = checkerSays.With(said[len(said)-1])
	}
	return t
}
