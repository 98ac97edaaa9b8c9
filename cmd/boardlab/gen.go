package main

import (
	"cmp"
	"context"
	"strings"

	"boardlab/cmd/boardlab/internal/console"
	"boardlab/cmd/boardlab/internal/testset"
	"boardlab/solver"
	"boardlab/solver/judge"
)

type genCmd struct {
	Seed     seed   `placeholder:"N" default:"1"`
	Profile  string `placeholder:"NAME"`
	Profiles bool
	Count    count `placeholder:"K"`
	Suite    bool
	Out      string `placeholder:"DIR"`
	Append   bool   `hidden:""` // the default
	Force    bool
}

func (cmd *genCmd) Run(c *call) error {
	if err := c.needPuzzle(cmd.Profile); err != nil {
		return err
	}
	generate := func(i int) solver.Position {
		test, _ := judge.Generate(c.puzzle, cmd.Profile, uint64(cmd.Seed)+uint64(i)) // the profile is known
		return test
	}
	switch {
	case cmd.Profiles:
		for _, profile := range c.puzzle.Lab().Profiles {
			c.Out.Say(named.With(profile.Name, profile.About))
		}
		return nil
	case cmd.Suite && (cmd.Count != 0 || cmd.Profile != ""):
		return usageError{conflict.With("--suite", "--count, --profile")}
	case cmd.Append && cmd.Force:
		return usageError{conflict.With("--append", "--force")}
	case cmd.Out == "" && (cmd.Suite || cmd.Count > 1 || cmd.Append):
		return usageError{needOut.With()}
	case cmd.Out == "":
		c.Out.Print(generate(0).Text())
		return nil
	case cmd.Suite:
		suite := judge.Suite(c.puzzle)
		return cmd.write(c, len(suite), func(i int) solver.Position { return suite[i] })
	default:
		return cmd.write(c, cmp.Or(int(cmd.Count), 1), generate)
	}
}

func (cmd *genCmd) write(c *call, count int, test func(int) solver.Position) error {
	folder, err := testset.NewWriter(cmd.Out, count, cmd.Force)
	if err != nil {
		return err
	}
	return c.interruptibly(func(ctx context.Context) (err error) {
		bar, first := c.Err.Progress(generating, count), folder.Next()
		for i := 0; i < count && err == nil; i++ {
			bar.Set(i)
			err = cmp.Or(folder.Write(test(i)), context.Cause(ctx))
		}
		bar.Close()
		if err == nil {
			c.Err.Say(testsWritten.With(count, cmd.Out, first))
		}
		if folder.Replaced > 0 {
			c.Err.Notice(testsReplaced.With(folder.Replaced))
		}
		return err
	})
}

// needPuzzle refuses a call that names no puzzle, or a profile that it lacks.
func (c *call) needPuzzle(profile string) error {
	if c.puzzle == nil {
		return usageError{needPuzzle.With(strings.Join(puzzleNames(), "|"))}
	}
	if _, err := judge.Generate(c.puzzle, profile, 0); err != nil {
		return usageError{console.Explain(err)}
	}
	return nil
}
