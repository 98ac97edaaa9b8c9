package main

import (
	"bytes"
	"cmp"
	"errors"
	"math"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/docker/go-units"

	"boardlab/solver"
	"boardlab/solver/lines/bot"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

// Flags parse themselves, so that their complaints can be translated.

// These two stop the parser before it asks for a command's arguments.
type (
	helpFlag    bool
	versionFlag bool
)

var (
	errHelp    = errors.New("help is asked for")
	errVersion = errors.New("the version is asked for")
)

func (helpFlag) BeforeReset() error    { return errHelp }
func (versionFlag) BeforeReset() error { return errVersion }

// verbatim replaces kong's reader of strings, which spoils a file name that is not UTF-8.
func verbatim(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("string")
	target.SetString(token.String())
	return err
}

type puzzleName struct{ puzzle solver.Puzzle }

func (p *puzzleName) UnmarshalText(text []byte) error {
	var name string
	err := choose(&name, text, puzzleNames()...)
	p.puzzle = puzzles.Named(name)
	return err
}

func puzzleNames() (names []string) {
	for _, puzzle := range puzzles.All() {
		names = append(names, puzzle.Spec().Name)
	}
	return names
}

type (
	language words.Lang
	style    bot.Style
	effort   bot.Effort
)

func (l *language) UnmarshalText(text []byte) error {
	return choose((*words.Lang)(l), text, words.English, words.Russian)
}

func (s *style) UnmarshalText(text []byte) error {
	return choose((*bot.Style)(s), text, bot.Score, bot.Survive)
}

func (e *effort) UnmarshalText(text []byte) error {
	return choose((*bot.Effort)(e), text, bot.Instant, bot.Normal, bot.Deep)
}

func choose[T ~string](value *T, text []byte, choices ...T) error {
	if slices.Contains(choices, T(text)) {
		*value = T(text)
		return nil
	}
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	return notAChoice.With(string(text), strings.Join(names, ", "))
}

// botFlags choose how our Lines bot plays.
type botFlags struct {
	Style  style  `placeholder:"score|survive"`
	Effort effort `placeholder:"instant|normal|deep"`
}

func (f botFlags) given() bool { return f != botFlags{} }

func (f botFlags) player() bot.Player {
	return bot.Player{Style: bot.Style(f.Style), Effort: bot.Effort(f.Effort)}
}

type (
	seed    uint64
	count   int // at least 1, so 0 means that the flag is absent
	limit   int // 0 for none
	workers int
)

func (s *seed) UnmarshalText(text []byte) error    { return number(s, text, 0, math.MaxUint64) }
func (c *count) UnmarshalText(text []byte) error   { return number(c, text, 1, 1e9) }
func (l *limit) UnmarshalText(text []byte) error   { return number(l, text, 0, 1e9) }
func (w *workers) UnmarshalText(text []byte) error { return number(w, text, 1, 1024) }

func number[T ~int | ~uint64](value *T, text []byte, least, most uint64) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	if err != nil || n < least || n > most {
		return notANumber.With(string(text), least, most)
	}
	*value = T(n)
	return nil
}

// A timeLimit is a Go duration, or plain seconds.
type timeLimit time.Duration

func (t *timeLimit) UnmarshalText(text []byte) error {
	spelled := strings.Replace(string(text), ",", ".", 1) // a Russian decimal comma
	d, err := time.ParseDuration(spelled)
	if _, plain := strconv.ParseFloat(spelled, 64); plain == nil {
		d, err = time.ParseDuration(spelled + "s")
	}
	if err != nil || d <= 0 {
		return notATime.With(string(text))
	}
	*t = timeLimit(d)
	return nil
}

// A memoryLimit is a number of bytes, written with its unit.
type memoryLimit int64

func (m *memoryLimit) UnmarshalText(text []byte) error {
	size, err := units.RAMInBytes(string(text))
	if err != nil || size < 1<<20 { // a bare 256 is not meant as bytes
		return notASize.With(string(text))
	}
	*m = memoryLimit(size)
	return nil
}

// A fileName is that of a file in a program's working folder, or "-" for its
// standard stream.
type fileName string

func (f *fileName) UnmarshalText(text []byte) error {
	name := string(text)
	if !filepath.IsLocal(name) || name != filepath.Base(name) || name == "." {
		return notAFileName.With(name)
	}
	*f = fileName(name)
	return nil
}

// or returns the name to use, which is "" for a standard stream.
func (f fileName) or(usual string) string {
	if f == "-" {
		return ""
	}
	return cmp.Or(string(f), usual)
}

// A commandLine is a program and its arguments, given as one argument.
type commandLine struct{ words []string }

// A command's words are split at spaces, except inside quotes. A backslash is
// left alone, unlike in a shell, for the sake of Windows' paths.
var (
	commandWord = regexp.MustCompile(`(?:[^\s"']|"[^"]*"|'[^']*')+`)
	quotedPart  = regexp.MustCompile(`"([^"]*)"|'([^']*)'`)
)

func (c *commandLine) UnmarshalText(text []byte) error {
	c.words = nil
	for _, word := range commandWord.FindAllString(string(text), -1) {
		c.words = append(c.words, quotedPart.ReplaceAllString(word, "$1$2"))
	}
	if c.words == nil || bytes.ContainsAny(commandWord.ReplaceAll(text, nil), `"'`) {
		return openQuote.With(string(text))
	}
	return nil
}
