package main

import (
	"cmp"
	"strings"

	"boardlab/cmd/boardlab/internal/console"
	"boardlab/solver/judge"
	"boardlab/solver/link"
	"boardlab/solver/own"
	"boardlab/solver/own/search"
)

// reportOwn says how a search ended, saves a failing test, and returns the command's status.
func (cmd *stressCmd) reportOwn(c *call, r search.Result) error {
	switch r.Outcome {
	case search.Passed:
		c.Out.Say(ownPassed.With(r.Headline(), cmd.Seed))
		sayNotes(c.Out, r)
		sayRules(c.Out, r)
		return nil
	case search.Broken:
		c.Err.Error(r.Headline())
		sayTrial(c.Err, r)
		if !r.Test.Legal {
			sayRules(c.Err, r)
		}
		return wrongCall
	case search.Differs:
		c.Out.Say(ownDiffers.With(r.Headline(), r.Test.Number))
	case search.Wrong:
		c.Out.Say(ownWrong.With(r.Headline(), r.Test.Number))
	}
	name, unsaved := cmd.save(own.Name, r.Test.Input)
	sayTrial(c.Out, r)
	if r.Other.Input != "" && !r.Validated {
		c.Out.Say(titled.With(r.OtherTitle()))
		c.Out.Quote(firstRows(r.Other.Input))
	}
	if r.Outcome == search.Differs {
		sayRules(c.Out, r)
		c.Out.Say(ifNotLegal)
	}
	if unsaved == nil {
		c.Out.Say(savedAs.With(name))
	}
	t := r.Test
	if p, err := r.Layout.Position(t.Input, nil); err == nil && r.Layout.Cells != "" && len(t.Input) <= link.MaxNote {
		state := link.State{Position: p, Expected: t.Answer, MyOutput: strings.TrimSpace(t.Output)}
		c.Out.Say(boardAt.With(state.URL(c.base)))
	}
	return cmp.Or[error](unsaved, failureFound)
}

func sayTrial(to *console.Stream, r search.Result) {
	t := r.Test
	to.Quote(firstRows(t.Input))
	if output := strings.TrimSpace(t.Output); output != "" {
		to.Say(yourOutput)
		to.Quote(firstLines(output))
	}
	if answer := strings.TrimSpace(t.Answer); answer != "" {
		to.Say(referenceOutput)
		to.Quote(firstLines(answer))
	}
	sayNotes(to, r)
	quoteStderr(to, judge.Stderr(t.Err))
}

func sayNotes(to *console.Stream, r search.Result) {
	for _, note := range r.Notes() {
		to.Say(note)
	}
}

func sayRules(to *console.Stream, r search.Result) {
	if r.Card == nil {
		return
	}
	to.Say(rulesUsed)
	for _, name := range r.Layout.RuleNames() {
		if rule := r.Card[name]; rule != "" {
			to.Quote(name + "=" + rule)
		}
	}
}

// firstRows keeps a test whole unless it would fill the screen.
func firstRows(test string) string {
	const mostLines, mostBytes = 30, 3000
	if strings.Count(test, "\n") <= mostLines && len(test) <= mostBytes {
		return test
	}
	return firstLines(test)
}
