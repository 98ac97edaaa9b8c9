package stress

import (
	"slices"
	"strconv"
	"strings"

	"boardlab/app/internal/usercode/clang"
	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver/judge"
	"boardlab/solver/words"
)

func note(message words.Message, line int) protocol.Note {
	return protocol.Note{Text: protocol.TextOf(message), Line: line}
}

func notes(remarks []clang.Remark) (all []protocol.Note) {
	for _, r := range remarks {
		all = append(all, note(r.Message, r.Line))
	}
	return all
}

// buildRefusal is the zero Report for a program that can run.
func buildRefusal(built clang.Result) (r protocol.Report) {
	switch {
	case len(built.Errors) > 0 && built.Unit.Source != "":
		r = protocol.NewReport(protocol.Error, willBeRejected.With())
		r.Notes = notes(built.Errors)
	case len(built.Errors) > 0:
		r = protocol.NewReport(protocol.Error, doesNotCompile.With())
		r.Notes = notes(built.Errors)
	case len(built.Doubts) > 0:
		r = protocol.Unsupported(built.Doubts[0].Message, built.Doubts[0].Line)
	}
	return r
}

// packages are those that some judges add to Python's own library.
var packages = strings.Fields("numpy scipy pandas sympy networkx numba sortedcontainers more_itertools bitarray atcoder __pypy__")

// needs64Bits reports whether an exception is one that a 64-bit Python would not raise.
func needs64Bits(exception string) bool {
	return strings.HasPrefix(exception, "OverflowError") && protocol.HasAny(exception, "C long", "C ssize_t", "C unsigned long", "index-sized") ||
		strings.Contains(exception, "<= sys.maxsize")
}

// refusal explains why the solution could not be judged. It is the zero Report
// if it could.
func (r reply) refusal() protocol.Report {
	limit := func(why words.Message) protocol.Report { return protocol.Unsupported(why, r.Line) }
	switch {
	case r.End == endCompile:
		result := protocol.NewReport(protocol.Error, doesNotCompile.With())
		result.Notes, result.Stderr = []protocol.Note{note(verbatim.With(r.Detail), r.Line)}, r.Stderr
		return result
	case r.End == endMissing, r.End == endImport && slices.Contains(packages, r.Detail):
		return limit(lacks.With(r.Detail))
	case r.End == endException && needs64Bits(r.Detail):
		return limit(narrowPython.With(r.Detail))
	case r.End == endStack && r.Detail != endless:
		return limit(tooDeep.With())
	case r.End == endThrow:
		return limit(noExceptions.With())
	case r.End == endLoad:
		return protocol.NotLoaded()
	case r.End == endInternal:
		return limit(runnerFailed.With(r.Detail))
	}
	return protocol.Report{}
}

// The details of a reply that this package sets.
const (
	uncaught = "uncaught exception"
	endless  = "endless"
)

// status returns the exit status that the program would have had, or 0 for a signal.
func (r reply) status() int {
	if status, err := strconv.Atoi(r.Detail); r.End == endExit && err == nil {
		return status
	} else if r.End == endExit || r.End == endException {
		return 1
	}
	return 0
}

// crash words an end that is no limit passed.
func (r reply) crash() *judge.Fault {
	said := func(why words.Message) *judge.Fault { return &judge.Fault{Kind: judge.Crash, Why: why} }
	switch {
	case r.End == endExit:
		return judge.Crashed(byStatus.With(r.Detail))
	case r.End == endImport:
		return said(noModule.With(r.Detail))
	case r.End == endReturn:
		return said(noReturn.With())
	case r.End == endStack:
		return said(endlessRecursion.With())
	case r.End == endNull:
		return judge.Crashed(byNull.With())
	case r.End == endException && strings.HasPrefix(r.Detail, "RecursionError"):
		return said(recurses.With())
	case r.End == endException:
	case r.Detail == uncaught:
		return judge.Crashed(byException.With())
	case strings.Contains(r.Detail, "unreachable"):
		return judge.Crashed(byAbort.With())
	case strings.Contains(r.Detail, "by zero"):
		return judge.Crashed(byDivision.With())
	case strings.Contains(r.Detail, "out of bounds"):
		return judge.Crashed(byAccess.With())
	}
	return judge.Crashed(verbatim.With(r.Detail))
}

// withWarnings adds a few, one for each line.
func withWarnings(all []protocol.Note, warnings []warning) []protocol.Note {
	const most = 3
	for _, w := range warnings {
		if w.Kind == "index" && len(all) < most && !slices.ContainsFunc(all, func(n protocol.Note) bool { return n.Line == w.Line }) {
			all = append(all, note(badIndex.With(w.Index, strings.Trim(w.Detail, "'")), w.Line))
		}
	}
	return all
}

// lineWith returns the first line of code that has a file's name, or else its stem, or else 0.
func lineWith(source, name string) int {
	stem, _, _ := strings.Cut(name, ".")
	for _, part := range []string{name, `"` + stem + `"`, "'" + stem + "'"} {
		for i, line := range strings.Split(source, "\n") {
			if line = strings.TrimSpace(line); strings.Contains(line, part) && !strings.HasPrefix(line, "//") && !strings.HasPrefix(line, "#") {
				return i + 1
			}
		}
	}
	return 0
}
