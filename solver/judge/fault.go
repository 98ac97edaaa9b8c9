package judge

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"boardlab/solver"
	"boardlab/solver/words"
)

// A Fault is a run that failed whatever it printed. It is a Solution's error.
type Fault struct {
	Kind   FaultKind
	Why    words.Message // one sentence
	Stderr string        // the end of the program's standard error, as written
	Status int           // of a program that exited with one other than 0
}

// A FaultKind is a way for a run to fail.
type FaultKind int

// The kinds of Fault.
const (
	Crash FaultKind = iota + 1
	TimeLimit
	MemoryLimit
	OutputLimit
	WrongFile
)

// Crashed is the fault of a program that died of a cause such as "signal SIGSEGV".
func Crashed(cause words.Message) *Fault { return &Fault{Kind: Crash, Why: crashed.With(cause)} }

// OutOfTime is the fault of a program that was stopped at its time limit.
func OutOfTime(limit time.Duration) *Fault {
	return &Fault{Kind: TimeLimit, Why: outOfTime.With(seconds(limit))}
}

// Idle is the fault of a program that waited too long without using the processor.
func Idle(waited time.Duration) *Fault {
	return &Fault{Kind: TimeLimit, Why: idle.With(seconds(waited))}
}

// OutOfMemory is the fault of a program that took more than limit bytes.
func OutOfMemory(limit int64) *Fault {
	return &Fault{Kind: MemoryLimit, Why: outOfMemory.With(int(limit >> 20))}
}

// EndlessOutput is the fault of a program that printed more than limit bytes.
func EndlessOutput(limit int) *Fault {
	return &Fault{Kind: OutputLimit, Why: endlessOutput.With(limit >> 10)}
}

// MixedStreams is the fault of a program that uses one of the judge's files and
// one standard stream, where the judge is BothOrNeither.
func MixedStreams(j solver.Judge) *Fault {
	return &Fault{Kind: WrongFile, Why: mixedStreams.With(j.InputFile, j.OutputFile)}
}

func (f *Fault) Error() string { return f.Why.Error() }

// Unwrap lets errors.As find the message, for translation.
func (f *Fault) Unwrap() error { return f.Why }

// Is makes a TimeLimit match context.DeadlineExceeded, as lines.Player expects.
func (f *Fault) Is(target error) bool {
	return f.Kind == TimeLimit && target == context.DeadlineExceeded
}

// KindOf returns the kind of the Fault in an error. Any other error is a Crash,
// or a TimeLimit if it is context.DeadlineExceeded. The kind of nil is 0.
func KindOf(err error) FaultKind {
	switch fault, ok := errors.AsType[*Fault](err); {
	case ok:
		return fault.Kind
	case errors.Is(err, context.DeadlineExceeded):
		return TimeLimit
	case err != nil:
		return Crash
	}
	return 0
}

// Stderr returns that of the Fault in an error, if there is one.
func Stderr(err error) string {
	if fault, ok := errors.AsType[*Fault](err); ok {
		return fault.Stderr
	}
	return ""
}

// Output picks the judge's reading from all that a run wrote: its own output
// file, or else standard output. If both are blank and another file is not, the
// fault is WrongFile.
func Output(j solver.Judge, stdout string, files map[string]string) (output string, inFile bool, fault *Fault) {
	blank := func(text string) bool { return strings.Trim(text, asciiSpace) == "" }
	if text := files[j.OutputFile]; !blank(text) {
		return text, true, nil
	}
	if blank(stdout) {
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if name != j.InputFile && !blank(files[name]) {
				return stdout, false, &Fault{Kind: WrongFile, Why: wrongFile.With(name, Streams(j))}
			}
		}
	}
	return stdout, false, nil
}

// Streams says where the judge puts a test, and where it looks for the answer.
func Streams(j solver.Judge) words.Message {
	if j.InputFile == "" {
		return onlyStreams.With()
	}
	return streamsOrFiles.With(j.InputFile, j.OutputFile)
}

// StreamsUsed says where a solution put its answers. It is the zero Message if
// the judge offers no choice.
func StreamsUsed(j solver.Judge, inFile bool) words.Message {
	switch {
	case j.OutputFile == "":
		return words.Message{}
	case inFile:
		return usedFiles.With(j.OutputFile)
	case j.BothOrNeither:
		return usedStreamsNotFiles.With(j.InputFile, j.OutputFile)
	}
	return usedStreams.With()
}

func seconds(d time.Duration) string {
	return strconv.FormatFloat(float64(d.Milliseconds())/1000, 'f', -1, 64)
}
