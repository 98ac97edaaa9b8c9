package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"boardlab/cmd/boardlab/internal/answer"
	"boardlab/cmd/boardlab/internal/console"
	"boardlab/cmd/boardlab/internal/files"
	"boardlab/cmd/boardlab/internal/help"
	"boardlab/cmd/boardlab/internal/input"
	"boardlab/cmd/boardlab/internal/testlib"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/lines/bot"
)

// The statuses of the problem package format. Any other means that the
// validator itself has failed.
const (
	kattisAccepted exit = 42
	kattisRejected exit = 43
)

// judgeFlags are those of both check and validate. Every test has the same
// rules, so its set and its group change nothing.
type judgeFlags struct {
	Kattis  bool
	Force   bool
	Testset string `placeholder:"NAME"`
	Group   string `placeholder:"NAME"`
}

type checkCmd struct {
	Input  string   `arg:""`
	Output string   `arg:""`
	Answer string   `arg:"" optional:""`
	Report string   `arg:"" optional:""`
	Extra  []string `arg:"" optional:"" hidden:""` // a problem package's validator_flags, or ejudge's folders
	Appes  bool
	Judge  judgeFlags `embed:""`
}

func (cmd *checkCmd) Run(c *call) error {
	if cmd.Judge.Kattis {
		return cmd.runAsKattis(c)
	}
	cmd.dropEjudgeFolders()
	switch {
	case len(cmd.Extra) > 0:
		return usageError{help.Unexpected(cmd.Extra[0])}
	case cmd.Appes && cmd.Report == "":
		return usageError{needReport.With()}
	}
	status, message, err := c.check(cmd.Input, cmd.Output, cmd.Answer)
	kept := false
	switch {
	case err != nil, cmd.Report == "":
	case cmd.Appes:
		err = cmd.Judge.write(cmd.Report, testlib.XMLReport(status, message))
	case cmd.Judge.Force || testlib.MayReplace(cmd.Report):
		err = writeForJudge(cmd.Report, message)
	default:
		kept = true
	}
	if err != nil {
		return err
	}
	c.Err.Print(message)
	if kept {
		c.Err.Notice(reportKept.With(cmd.Report))
	}
	return exit(status)
}

// dropEjudgeFolders forgets the two folders that ejudge's use_tgz adds after
// whichever files the problem has.
func (cmd *checkCmd) dropEjudgeFolders() {
	isFolder := func(name string) bool {
		info, err := os.Stat(name)
		return err == nil && info.IsDir()
	}
	switch {
	case len(cmd.Extra) == 2:
		cmd.Extra = nil
	case len(cmd.Extra) == 1 && isFolder(cmd.Extra[0]):
		cmd.Report, cmd.Extra = "", nil
	case len(cmd.Extra) == 0 && isFolder(cmd.Report) && isFolder(cmd.Answer):
		cmd.Answer, cmd.Report = "", ""
	}
}

// runAsKattis takes its arguments as INPUT ANSWER FEEDBACK_DIR.
func (cmd *checkCmd) runAsKattis(c *call) error {
	answerName, feedbackDir := cmd.Output, cmd.Answer
	switch {
	case feedbackDir == "":
		return usageError{kattisCall.With()}
	case cmd.Appes:
		return usageError{conflict.With("--kattis", "-appes")}
	}
	status, message, err := c.check(cmd.Input, "-", answerName)
	if err == nil {
		err = writeForJudge(filepath.Join(feedbackDir, "judgemessage.txt"), message)
	}
	if err != nil {
		return err
	}
	c.Err.Print(message)
	switch status {
	case judge.OK:
		return kattisAccepted
	case judge.Fail:
		return exit(judge.Fail)
	default:
		return kattisRejected
	}
}

// write replaces only what an earlier call wrote, unless it is forced.
func (f judgeFlags) write(name, text string) error {
	if !f.Force && !testlib.MayReplace(name) {
		return wouldReplace.With(name)
	}
	return writeForJudge(name, text)
}

// writeForJudge writes in place: a judge may let us write the file, but not
// its folder.
func writeForJudge(name, text string) error {
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		return files.CannotWrite(name, err)
	}
	return nil
}

// check returns the verdict with all that there is to say about it. Its only
// error is a wrong call.
func (c *call) check(inputName, outputName, answerName string) (judge.Status, string, error) {
	in, out := input.IsStdin(inputName), input.IsStdin(outputName)
	if in && out || (in || out) && answerName == "-" {
		return judge.Fail, "", usageError{oneStdin.With()}
	}
	var message strings.Builder
	k := checker{c.source(), c.Err.Into(&message), c.base}
	err := k.check(inputName, outputName, answerName)
	status, said := errors.AsType[exit](err)
	if !said {
		status = exit(judge.Fail)
		k.out.Say(named.With(judge.Fail.String(), console.Explain(err)))
	}
	return judge.Status(status), message.String(), nil
}

// A checker judges one output, and explains its verdict on a stream.
type checker struct {
	source input.Source
	out    *console.Stream
	base   string // of links
}

// check returns the verdict as an exit, or else why there is none.
func (k checker) check(inputName, outputName, answerName string) error {
	in, err := k.source.Read(inputName)
	if err != nil {
		return err
	}
	if !in.Solvable() {
		return fail(k.out, in.Problems)
	}
	p := in.Position
	leastScore, err := k.readAnswerFile(p, answerName)
	if err != nil {
		return err
	}

	// As in testlib, an output that cannot be read is the contestant's fault.
	output, err := k.source.Output(outputName)
	verdict := judge.Check(p, output, nil)
	switch {
	case err != nil:
		verdict = judge.Verdict{Status: judge.WrongFormat, Reason: console.Explain(err)}
	case verdict.Status == judge.OK && leastScore > 0:
		if score := answer.ScoreAfter(p, verdict.Given); score < leastScore {
			verdict = judge.Verdict{Status: judge.WrongAnswer, Reason: scoreTooLow.With(score, leastScore)}
		}
	}
	k.out.Say(verdict.Message())
	if verdict.Status == judge.WrongAnswer && p.Format().GridAnswer {
		compareBoards(k.out, p.Format().AnswerGrid(verdict.Given), p.Format().AnswerGrid(answer.Best(p, bot.Player{})))
	}
	explain(k.out, verdict.Diagnoses)
	if verdict.Status != judge.OK {
		k.out.Say(replayAt.With(answer.Replay(p, output).URL(k.base)))
	}
	remark(k.out, in)
	return exit(verdict.Status)
}

// readAnswerFile refuses a jury's answer that is not right. An empty file is no
// answer at all: editors pass one where the user has typed none.
func (k checker) readAnswerFile(p solver.Position, name string) (leastScore int, err error) {
	if name == "" {
		return 0, nil
	}
	text, err := k.source.Output(name)
	if err != nil || strings.TrimSpace(text) == "" {
		return 0, err
	}
	if score, ok := answer.LeastScore(p, text); ok {
		return score, nil
	}
	verdict := judge.Check(p, text, nil)
	if verdict.Status == judge.OK {
		return 0, nil
	}
	k.out.Say(named.With(judge.Fail.String(), wrongAnswerFile.With(name, verdict.Reason)))
	explain(k.out, verdict.Diagnoses)
	return 0, exit(judge.Fail)
}

// fail gives testlib's verdict on a bad input.
func fail(to *console.Stream, problems []solver.Problem) error {
	to.Say(named.With(judge.Fail.String(), to.Spell(problems[0])))
	to.Problems(problems[1:])
	return exit(judge.Fail)
}

// explain names each known mistake that gives an answer, and where it goes astray.
func explain(to *console.Stream, diagnoses []judge.Diagnosis) {
	for _, d := range diagnoses {
		to.Say(d.Message)
		to.Quote(to.Spell(d.Departure))
	}
}

func remarks(to *console.Stream, all []judge.Remark) {
	for _, remark := range all {
		to.Say(remark.Message)
		for _, detail := range remark.Details {
			to.Quote(to.Spell(detail))
		}
	}
}
