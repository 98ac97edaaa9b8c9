package main

import (
	"boardlab/cmd/boardlab/internal/testset"
	"boardlab/solver"
	"boardlab/solver/judge"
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

func (c *call) reportMistakes(tests []testset.Test) (survivors int) {
	positions := make([]solver.Position, len(tests))
	for i, t := range tests {
		positions[i] = t.Position
	}
	grades := judge.Grade(positions[0].Puzzle, positions)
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
