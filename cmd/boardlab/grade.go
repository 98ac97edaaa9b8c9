package main

import (
	"boardlab/cmd/boardlab/internal/testlib"
	"boardlab/cmd/boardlab/internal/testset"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/words"
)

type gradeCmd struct {
	Dir string `arg:""`
}

func (cmd *gradeCmd) Run(c *call) error {
	tests, err := testset.Read(cmd.Dir, c.source())
	if err != nil {
		return err
	}
	// A test whose answer is wrong would fail right solutions, so it earns nothing.
	var sound []testset.Test
	for _, t := range tests {
		if c.reportTest(t); t.Sound() {
			sound = append(sound, t)
		}
	}
	survivors := 0
	if len(sound) > 0 {
		survivors = c.reportMistakes(sound)
		c.reportLimits(positionsOf(sound))
	}
	if faulty := len(tests) - len(sound); faulty > 0 {
		c.Out.Say(faultyTests.With(faulty))
		return failureFound
	}
	if survivors > 0 {
		return failureFound
	}
	return nil
}

func (c *call) reportTest(t testset.Test) {
	if t.Position.IsZero() {
		c.Out.Say(badTest.With(t.Name, c.Out.Spell(t.Problems[0])))
		return
	}
	if len(t.Problems) > 0 {
		c.Err.Notice(invalidTest.With(t.Name, c.Err.Spell(t.Problems[0])))
	}
	if t.AnswerName == "" {
		c.Err.Notice(noAnswerFile.With(t.Name))
	} else if t.Verdict.Status != judge.OK {
		c.Out.Say(wrongAnswerFile.With(t.AnswerName, t.Verdict.Reason))
		explain(c.Out, t.Verdict.Diagnoses)
	}
}

func positionsOf(tests []testset.Test) (positions []solver.Position) {
	for _, t := range tests {
		positions = append(positions, t.Position)
	}
	return positions
}

func (c *call) reportMistakes(tests []testset.Test) (survivors int) {
	grades := judge.Grade(tests[0].Position.Puzzle, positionsOf(tests))
	if len(grades) == 0 {
		c.Out.Say(nothingToGrade.With(len(tests)))
		return 0
	}
	for _, grade := range grades {
		if !grade.Survives() {
			c.Out.Say(caught.With(grade.Mistake.ID, tests[grade.CaughtBy].Name))
		}
	}
	for _, grade := range grades {
		if grade.Survives() {
			survivors++
			c.Out.Say(survives.With(grade.Mistake.ID, grade.Mistake.If))
			c.Out.Quote(grade.Catcher.Text())
		}
	}
	c.Out.Say(graded.With(len(tests), len(grades)-survivors, len(grades)))
	return survivors
}

func (c *call) reportLimits(tests []solver.Position) {
	var missed []words.Message
	for _, grade := range testlib.GradeLimits(tests[0].Puzzle, tests) {
		if !grade.MinHit {
			missed = append(missed, equals.With(grade.Limit.Name, grade.Limit.Range.Min))
		}
		if !grade.MaxHit {
			missed = append(missed, equals.With(grade.Limit.Name, grade.Limit.Range.Max))
		}
	}
	if missed == nil {
		c.Out.Say(limitsReached)
	} else {
		c.Out.Say(limitsMissed.With(missed))
	}
}
