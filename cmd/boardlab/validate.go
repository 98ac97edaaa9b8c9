package main

import (
	"cmp"

	"boardlab/cmd/boardlab/internal/testlib"
)

type validateCmd struct {
	Input    string     `arg:"" optional:""`
	Judge    judgeFlags `embed:""`
	Overview string     `name:"testOverviewLogFileName" placeholder:"FILE"`
	Markup   string     `name:"testMarkupFileName" placeholder:"FILE"`

	// These pick one case out of a test that has several. Ours never do.
	TestCase     string `name:"testCase" hidden:""`
	TestCaseFile string `name:"testCaseFileName" hidden:""`
}

func (cmd *validateCmd) Run(c *call) error {
	test, problems, err := c.source().Validate(cmd.Input)
	if err != nil {
		return err
	}
	if len(problems) > 0 {
		err := fail(c.Err, problems)
		if cmd.Judge.Kattis {
			return kattisRejected
		}
		return err
	}
	err = cmp.Or(cmd.writeLog(c, cmd.Overview, testlib.Overview(test)), cmd.writeLog(c, cmd.Markup, testlib.Markup(test)))
	if err == nil && cmd.Judge.Kattis {
		return kattisAccepted
	}
	return err
}

// writeLog knows testlib's names for the standard streams.
func (cmd *validateCmd) writeLog(c *call, name, text string) error {
	switch name {
	case "":
	case "stdout":
		c.Out.Print(text)
	case "stderr":
		c.Err.Print(text)
	default:
		return cmd.Judge.write(name, text)
	}
	return nil
}
