package main

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"boardlab/cmd/boardlab/internal/console"
	"boardlab/cmd/boardlab/internal/program"
	"boardlab/solver/own"
	"boardlab/solver/own/search"
)

// ownFlags describe a user's own problem.
type ownFlags struct {
	Sample    []string    `placeholder:"FILE" sep:"none"`
	Reference commandLine `placeholder:"COMMAND"`
	Generator commandLine `placeholder:"COMMAND"`
	Validator commandLine `placeholder:"COMMAND"`
	Checker   commandLine `placeholder:"COMMAND"`
	Rule      []string    `placeholder:"NAME=RULE" sep:"none"`
}

func (f ownFlags) given() bool {
	return len(slices.Concat(f.Sample, f.Rule, f.Reference.words, f.Generator.words, f.Validator.words, f.Checker.words)) > 0
}

func (cmd *stressCmd) runOwn(c *call) error {
	switch f := cmd.Own; {
	case c.puzzle != nil || cmd.Profile != "":
		return usageError{conflict.With("--sample, --reference", "--puzzle, --profile")}
	case f.Reference.words == nil:
		return usageError{needReference.With()}
	case f.Sample == nil && f.Generator.words == nil:
		return usageError{needSample.With()}
	}
	problem, err := cmd.Own.problem(c)
	if err = cmp.Or(err, mayWrite(cmd.Save, cmd.Force)); err != nil {
		return err
	}
	programs := map[own.Role]*program.Program{}
	for _, role := range own.Roles {
		if p, err := cmd.programFor(role); err != nil {
			return err
		} else if p != nil {
			programs[role] = p
			defer p.Close()
		}
	}
	defer c.adopt()()
	return c.interruptibly(func(ctx context.Context) error { return cmd.searchOwn(ctx, c, problem, programs) })
}

// programFor returns nil for a role that is not filled.
func (cmd *stressCmd) programFor(role own.Role) (*program.Program, error) {
	f := cmd.Own
	if role == own.Solution {
		return cmd.Launch.program(cmd.Command, own.Puzzle{})
	}
	command := map[own.Role]commandLine{own.Reference: f.Reference, own.Validator: f.Validator, own.Generator: f.Generator, own.Checker: f.Checker}[role]
	if command.words == nil {
		return nil, nil
	}
	options := program.Options{Judge: own.Judge, ClockLimit: time.Duration(cmd.Launch.TimeLimit)}
	if role == own.Reference && cmd.Launch.namesFiles() { // it is written for the same judge
		options.Judge.InputFile, options.Judge.OutputFile = cmd.Launch.files(own.Judge)
	}
	return program.New(command.words, options)
}

func (f ownFlags) problem(c *call) (p own.Problem, err error) {
	for _, name := range f.Sample {
		text, err := c.source().Text(name)
		if err != nil {
			return p, usageError{console.Explain(err)}
		}
		samples := own.ReadSamples(text)
		if len(samples) == 0 {
			return p, usageError{emptySample.With(name)}
		}
		if stem, ok := strings.CutSuffix(name, ".in"); ok && len(samples) == 1 {
			answer, _ := c.source().Text(stem + ".ans") // an output is optional
			output, _ := c.source().Text(stem + ".out")
			samples[0].Output = cmp.Or(samples[0].Output, answer, output)
		}
		p.Samples = append(p.Samples, samples...)
	}
	p.Mends = own.Card{}
	for _, rule := range f.Rule {
		name, text, _ := strings.Cut(rule, "=")
		p.Mends[name] = text
	}
	for _, rule := range f.Rule {
		layout, err := p.Layout()
		if err != nil {
			return p, usageError{console.Explain(err)}
		}
		if name, _, ok := strings.Cut(rule, "="); !ok || !slices.Contains(layout.RuleNames(), name) {
			return p, usageError{notARule.With(rule, strings.Join(layout.RuleNames(), ", "))}
		}
	}
	return p, nil
}

func (cmd *stressCmd) searchOwn(ctx context.Context, c *call, problem own.Problem, programs map[own.Role]*program.Program) error {
	offered := search.Programs{}
	for role, p := range programs {
		ctx, offered[role] = p.Offer(ctx)
	}
	bar := c.Err.Progress(stressing, int(cmd.Count))
	result, err := search.Run(ctx, problem, offered, search.Options{
		Seed: uint64(cmd.Seed), Count: int(cmd.Count), Workers: cmd.Launch.workers(),
		Progress: func(tests int, shrinking bool) {
			if shrinking {
				bar.Retitle(stillShrinking)
			} else {
				bar.Set(tests)
			}
		},
	})
	bar.Close()
	switch {
	case err != nil:
		return usageError{console.Explain(err)}
	case result.Outcome == search.Passed && ctx.Err() != nil:
		return context.Cause(ctx)
	}
	status := cmd.reportOwn(c, result)
	return cmp.Or(context.Cause(ctx), status)
}
