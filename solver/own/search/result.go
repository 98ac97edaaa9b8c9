package search

import (
	"strings"

	"boardlab/solver/judge"
	"boardlab/solver/own"
	"boardlab/solver/words"
)

// An Outcome is how a search ended.
type Outcome int

// The outcomes.
const (
	Passed  Outcome = iota + 1
	Wrong           // the solution fails a test that is known to be legal
	Differs         // it fails a test that may be illegal
	Broken          // another of the programs failed
)

// A Result is what a search found.
type Result struct {
	Outcome Outcome

	// Test is the one to show. After a pass it is the first that got no answer, if any.
	Test Trial

	// Other, unless it has no input, is Test as it was found. Where Test proves the
	// solution wrong and a smaller one does not, it is that smaller one.
	Other Trial

	Agreed     [Shrunk]int // tests, by their origin
	Refused    int         // by the validator or the card
	Unanswered int         // by the reference or the checker

	Single     bool // whether only one given test was tried
	Flaky      bool // whether the failure did not repeat
	Unfinished bool // whether the context ended
	CutShort   bool // whether the reference was too slow to go on

	Validated, Checked bool // whether there is a validator, and a checker

	Layout own.Layout // that reads the tests; it has no Cells if they are no grids
	Card   own.Card   // that the tests were made under, if any
}

// Tests counts those on which the programs agreed.
func (r Result) Tests() (count int) {
	for _, n := range r.Agreed {
		count += n
	}
	return count
}

// Headline says in a sentence or two how the search ended.
func (r Result) Headline() words.Message {
	t := r.Test
	switch {
	case r.Outcome == Passed && r.Single:
		return passedHere.With()
	case t.unfit:
		return refusedHere.With()
	case r.Outcome == Passed:
		return passed.With(r.Tests())
	case r.Outcome == Differs:
		return differs.With()
	case r.Outcome == Broken:
		return r.trouble()
	case t.Err != nil:
		return failsOn.With(t.name())
	}
	return wrongOn.With(t.name())
}

func (r Result) trouble() words.Message {
	switch t := r.Test; {
	case t.Culprit == own.Generator:
		return generatorFails.With()
	case t.Culprit == own.Checker:
		return checkerFails.With(t.name())
	case t.Culprit == own.Validator && judge.KindOf(t.Err) == judge.Crash:
		return validatorRefuses.With(t.name())
	case t.Culprit == own.Validator:
		return validatorFails.With(t.name())
	case t.Err == nil:
		return referenceDisagrees.With(t.name(), strings.Join(strings.Fields(t.expected[:min(len(t.expected), 200)]), " "))
	default:
		return referenceFails.With(t.name())
	}
}

// name says why a test is believed, or that it is not.
func (t Trial) name() words.Message {
	switch {
	case t.Origin == Sample:
		return onSample.With(t.Number)
	case t.Origin == Generated:
		return onGenerated.With()
	case t.Legal:
		return onValidated.With()
	}
	return onDoubtful.With()
}

// Notes returns all else that there is to say. Unless the search passed, the first
// is the test's Reason.
func (r Result) Notes() (notes []words.Message) {
	add := func(applies bool, note words.Message) {
		if applies {
			notes = append(notes, note)
		}
	}
	if r.Outcome == Passed {
		var kinds []words.Message
		for origin, phrase := range []*words.Phrase{samples, generated, edits, smallBoards, largeBoards} {
			if r.Agreed[origin] > 0 {
				kinds = append(kinds, phrase.With(r.Agreed[origin]))
			}
		}
		add(kinds != nil, tried.With(kinds))
		add(r.Refused > 0 && r.Validated, refusedByValidator.With(r.Refused))
		add(r.Refused > 0 && !r.Validated, refusedByCard.With(r.Refused))
		add(r.Unanswered > 0, unanswered.With(r.Unanswered, r.trouble(), r.Test.Reason))
		add(r.CutShort, tooSlow.With())
		return notes
	}
	t := r.Test
	if t.unfit {
		return nil
	}
	add(true, t.Reason)
	add(r.Flaky, flaky.With())
	add(r.Outcome == Wrong && t.Origin == Sample && t.Err == nil && t.expected == "", uncheckedReference.With())
	add(r.Outcome == Differs, whyDoubtful.With())
	add(r.Outcome == Broken && !t.Legal && t.Culprit == own.Reference, mendTheCard.With())
	add(t.Err == nil && !r.Checked, needsChecker.With())
	add(r.Unfinished, unfinished.With())
	return notes
}

// OtherTitle introduces the Other test.
func (r Result) OtherTitle() words.Message {
	if r.Other.Origin == Shrunk {
		return smallerTest.With()
	}
	return unshrunkTest.With()
}
