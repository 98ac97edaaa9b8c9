// Package input reads what a command is pointed at: a file, standard input or
// a share link.
package input

import (
	"io"
	"os"
	"strings"
	"syscall"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"boardlab/cmd/boardlab/internal/files"
	"boardlab/solver"
	"boardlab/solver/lines/gamelog"
	"boardlab/solver/link"
	"boardlab/solver/puzzles"
)

// A Source reads inputs by name. The names "" and "-" mean Stdin.
type Source struct {
	Stdin  io.Reader
	As     solver.Puzzle // nil to recognise the puzzle
	Prompt func()        // if set, called before Stdin is read
}

// An Input is a position, or the reasons why there is none.
type Input struct {
	puzzles.Reading
	State link.State // all that the link held, or just the position
}

// Solvable reports whether the input has an answer.
func (in Input) Solvable() bool {
	return !in.Position.IsZero() && solver.Worst(in.Problems) < solver.Error
}

// IsStdin reports whether a name means standard input.
func IsStdin(name string) bool { return name == "" || name == "-" }

// isLink reports whether a name is meant as a link. A file of that name wins.
func isLink(name string) bool {
	if _, found := link.Find(name); !found && !strings.Contains(name, "://") {
		return false
	}
	_, err := os.Stat(name)
	return err != nil
}

// Bytes reads a file or standard input, up to the size limit.
func (s Source) Bytes(name string) ([]byte, error) {
	r := s.Stdin
	if IsStdin(name) {
		name = "stdin"
		if s.Prompt != nil {
			s.Prompt()
		}
	} else {
		file, err := os.Open(name)
		if err != nil {
			return nil, files.CannotRead(name, err)
		}
		defer file.Close()
		if info, err := file.Stat(); err == nil && info.IsDir() { // Windows would say "Invalid function"
			return nil, files.CannotRead(name, syscall.EISDIR)
		} else if err == nil && info.Size() > solver.MaxText {
			return nil, tooLarge.With(name, solver.MaxText>>20)
		}
		r = file
	}
	raw, err := io.ReadAll(io.LimitReader(r, solver.MaxText+1))
	switch {
	case err != nil:
		return nil, files.CannotRead(name, err)
	case len(raw) > solver.MaxText:
		return nil, tooLarge.With(name, solver.MaxText>>20)
	}
	return raw, nil
}

// Text reads a file or standard input as text.
func (s Source) Text(name string) (string, error) {
	raw, err := s.Bytes(name)
	return puzzles.Text(raw), err
}

// Output reads a program's output or an answer file. It follows a byte-order
// mark, and leaves other bytes as they are: as text, binary junk would triple.
func (s Source) Output(name string) (string, error) {
	raw, err := s.Bytes(name)
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), raw) // no byte makes it fail
	return string(text), err
}

// Read reads a position as people paste it, or from a link, which may also be
// the text of a file. What is wrong with the position is in its Problems.
func (s Source) Read(name string) (Input, error) {
	if isLink(name) {
		return s.open(name)
	}
	text, err := s.Text(name)
	if err != nil {
		return Input{}, err
	}
	if _, found := link.Find(text); found {
		return s.open(text)
	}
	return s.parse(text)
}

func (s Source) parse(text string) (Input, error) {
	if gamelog.Is(text) {
		return Input{}, isLog.With()
	}
	reading := puzzles.Read(text, s.As)
	return Input{reading, link.State{Position: reading.Position}}, nil
}

func (s Source) open(text string) (Input, error) {
	state, err := s.state(text)
	switch p := state.Position; {
	case err != nil:
		return Input{}, err
	case p.IsZero():
		return s.parse(state.Draft)
	case state.Own:
		return Input{puzzles.Reading{Position: p, Problems: []solver.Problem{{Severity: solver.Error, Message: unknownRules.With()}}}, state}, nil
	default:
		return Input{puzzles.Reading{Position: p, Problems: p.Problems()}, state}, nil
	}
}

func (s Source) state(text string) (link.State, error) {
	state, err := link.Parse(text)
	if held := state.Position.Puzzle; held != nil && s.As != nil && held != s.As {
		return link.State{}, otherPuzzle.With(held.Spec().Name, s.As.Spec().Name)
	}
	return state, err
}

// Validate returns a judge's test, or lists what keeps an input from being one.
// A link stands for its board, but a file is taken as it is, whatever it holds.
func (s Source) Validate(name string) (solver.Position, []solver.Problem, error) {
	raw, as, err := s.exactly(name)
	if err != nil {
		return solver.Position{}, nil, err
	}
	if problems := puzzles.Validate(raw, as); len(problems) > 0 {
		return solver.Position{}, problems, nil
	}
	return puzzles.Read(string(raw), as).Position, nil, nil
}

// exactly returns the bytes that a name stands for, and their puzzle if known.
func (s Source) exactly(name string) ([]byte, solver.Puzzle, error) {
	if !isLink(name) {
		raw, err := s.Bytes(name)
		return raw, s.As, err
	}
	state, err := s.state(name)
	if p := state.Position; !p.IsZero() {
		return []byte(p.Text()), p.Puzzle, err
	}
	return []byte(state.Draft), s.As, err
}
