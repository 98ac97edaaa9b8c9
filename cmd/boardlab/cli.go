package main

import (
	"cmp"
	"errors"
	"io"
	"reflect"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"boardlab/cmd/boardlab/internal/console"
	"boardlab/cmd/boardlab/internal/help"
	"boardlab/cmd/boardlab/internal/input"
	"boardlab/cmd/boardlab/internal/program"
	"boardlab/cmd/internal/locale"
	"boardlab/solver"
	"boardlab/solver/judge"
	"boardlab/solver/words"
)

const defaultBase = "http://127.0.0.1:8000/"

// grammar is the whole command line. Its help is in help_phrases.go.
type grammar struct {
	Solve    solveCmd    `cmd:""`
	Link     linkCmd     `cmd:""`
	Check    checkCmd    `cmd:""`
	Validate validateCmd `cmd:""`
	Gen      genCmd      `cmd:""`
	Stress   stressCmd   `cmd:""`
	Trace    traceCmd    `cmd:""`
	Grade    gradeCmd    `cmd:""`
	Arena    arenaCmd    `cmd:""`
	Review   reviewCmd   `cmd:""`

	Puzzle  puzzleName `placeholder:"NAME"`
	Base    string     `placeholder:"URL"`
	Lang    language   `placeholder:"en|ru"`
	Help    helpFlag   `short:"h"`
	Version versionFlag
}

// A system is what surrounds the process.
type system struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	getenv         func(string) string
	adopt          func() (sweep func()) // see program.Adopt
}

// A call is what every command works with.
type call struct {
	console.Console
	system
	puzzle solver.Puzzle // nil unless --puzzle names one
	base   string        // of links
}

// An exit is the status of a command that has said all it has to say.
type exit int

const (
	failureFound exit = 1
	wrongCall    exit = 2
)

func (e exit) Error() string { return "exit status " + strconv.Itoa(int(e)) }

// A usageError is a wrong call.
type usageError struct{ words.Message }

// run returns the exit status.
func run(args []string, sys system) int {
	c := &call{Console: console.New(sys.stdout, sys.stderr, languageOf(args, sys.getenv)), system: sys}
	var flags grammar
	parser := kong.Must(&flags, kong.Name("boardlab"), kong.NoDefaultHelp(), kong.KindMapper(reflect.String, kong.MapperFunc(verbatim)))
	parsed, err := parser.Parse(withLongAppes(args))
	if refusal, ok := errors.AsType[*kong.ParseError](err); ok {
		parsed = refusal.Context
	}
	command := cmp.Or(parsed.Selected(), parser.Model.Node)

	switch {
	case len(args) == 0:
		help.Write(c.Err, parsed, helpTexts, puzzleNames())
		err = wrongCall
	case errors.Is(err, errHelp):
		help.Write(c.Out, parsed, helpTexts, puzzleNames())
		err = nil
	case errors.Is(err, errVersion):
		c.Out.Print("boardlab " + versionName() + "\n")
		err = nil
	case err != nil:
		err = usageError{help.Refusal(err)}
	default:
		c.puzzle = flags.Puzzle.puzzle
		c.base = words.Printable(cmp.Or(flags.Base, sys.getenv("BOARDLAB_URL"), publicURL, defaultBase))
		err = parsed.Run(c)
	}
	return int(c.finish(command, cmp.Or(c.Failure(), err)))
}

// finish says what went wrong, if that is still unsaid.
func (c *call) finish(command *kong.Node, err error) exit {
	status, said := errors.AsType[exit](err)
	if err == nil || said {
		return status
	}
	status = failureFound
	usage, misused := errors.AsType[usageError](err)
	if misused {
		status, err = wrongCall, usage.Message
	} else if refusal, ok := errors.AsType[program.StartError](err); ok {
		status, err = wrongCall, refusal.Message
	}
	// To testlib's callers, 1 and 2 blame the contestant.
	if command.Name == "check" || command.Name == "validate" {
		status = exit(judge.Fail)
		c.Err.Say(named.With(judge.Fail.String(), console.Explain(err)))
	} else {
		c.Err.Error(err)
	}
	if misused {
		c.Err.Say(seeHelp.With(command.FullPath()))
	}
	return status
}

// ownArgs returns the arguments before a "--"; the rest are another program's.
func ownArgs(args []string) []string {
	if end := slices.Index(args, "--"); end >= 0 {
		return args[:end]
	}
	return args
}

// withLongAppes respells testlib's -appes, which the parser would take for five
// short flags.
func withLongAppes(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range ownArgs(args) {
		if strings.EqualFold(arg, "-appes") {
			args[i] = "--appes"
		}
	}
	return args
}

// languageOf looks ahead of the parser, whose own complaints need the language.
func languageOf(args []string, getenv func(string) string) words.Lang {
	lang := language(locale.Lang(getenv))
	for i, arg := range ownArgs(args) {
		if tag, ok := strings.CutPrefix(arg, "--lang="); ok {
			_ = lang.UnmarshalText([]byte(tag)) // the parser refuses a wrong one
		} else if i > 0 && args[i-1] == "--lang" {
			_ = lang.UnmarshalText([]byte(arg))
		}
	}
	return words.Lang(lang)
}

func versionName() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(version, info.Main.Version)
	}
	return version
}

// source returns the reader of the command's inputs.
func (c *call) source() input.Source {
	source := input.Source{Stdin: c.stdin, As: c.puzzle}
	if console.IsTerminal(c.stdin) {
		source.Prompt = func() { c.Err.Say(typeInput) }
	}
	return source
}
