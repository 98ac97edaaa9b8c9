package stress

import (
	"strings"
	"time"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver/words"
)

func note(message words.Message, line int) protocol.Note {
	return protocol.Note{Text: protocol.TextOf(message), Line: line}
}

// uncaught is the detail of a crash by an exception.
const uncaught = "uncaught exception"

// fault puts into words how the solution failed, other than by its answer.
func (r reply) fault(limit time.Duration) protocol.Note {
	var message words.Message
	switch {
	case r.End == endTime:
		message = hangs.With(int(limit.Round(time.Second).Seconds()))
	case r.End == endOutput:
		message = floods.With(outputLimit >> 10)
	case r.End == endMemory:
		message = hogs.With(memoryLimit >> 20)
	case r.End == endExit:
		message = exits.With(r.Detail)
	case r.Detail == uncaught:
		message = crashes.With(byException)
	case strings.HasPrefix(r.Detail, "RecursionError"):
		message = recurses.With(r.Detail)
	case strings.Contains(r.Detail, "Error"): // Python's
		message = crashes.With(r.Detail)
	case strings.Contains(r.Detail, "unreachable"):
		message = crashes.With(byAbort)
	case strings.Contains(r.Detail, "by zero"):
		message = crashes.With(byDivision)
	case protocol.HasAny(r.Detail, "out of bounds", "null pointer"):
		message = crashes.With(byAccess)
	default:
		message = crashes.With(r.Detail)
	}
	return note(message, r.Line)
}

// refusal explains why the solution could not be judged. It is the zero Report
// if it could.
func (r reply) refusal() protocol.Report {
	limit := func(why words.Message) protocol.Report { return protocol.Unsupported(why, r.Line) }
	switch r.End {
	case endCompile:
		result := protocol.NewReport(protocol.Error, doesNotCompile.With())
		result.Stderr = r.Stderr
		errors := diagnostics(r.Stderr)
		if r.Detail != "" {
			errors = []diagnostic{{r.Line, r.Detail}}
		} else if len(errors) > 0 && errors[0].lacking() != "" {
			r.Line = errors[0].line
			return limit(lacks.With(errors[0].lacking()))
		}
		for _, d := range errors {
			result.Notes = append(result.Notes, note(verbatim.With(d.text), d.line))
		}
		return result
	case endMissing:
		return limit(lacks.With(r.Detail))
	case endStack:
		return limit(tooDeep.With())
	case endThrow:
		return limit(noExceptions.With())
	case endLoad:
		return protocol.NotLoaded()
	case endInternal:
		return limit(runnerFailed.With(r.Detail))
	}
	return protocol.Report{}
}

func (w warning) note() protocol.Note {
	switch w.Kind {
	case "index":
		return note(badIndex.With(w.Index, strings.Trim(w.Detail, "'")), w.Line)
	case "return":
		return note(noReturn.With(), w.Line)
	case "null":
		return note(nullPointer.With(), w.Line)
	default:
		return note(badContainerUse.With(w.Detail), w.Line)
	}
}

// withWarnings adds a few, one for each line.
func withWarnings(notes []protocol.Note, warnings []warning) []protocol.Note {
	const most = 3
next:
	for _, w := range warnings {
		for _, earlier := range notes {
			if earlier.Line == w.Line || len(notes) == most {
				continue next
			}
		}
		notes = append(notes, w.note())
	}
	return notes
}
