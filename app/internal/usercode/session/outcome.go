package session

import (
	"slices"
	"strings"

	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver"
)

// An outcome is a job's last report, with what it was made for.
type outcome struct {
	order  protocol.Order
	report protocol.Report
	test   solver.Position
}

// printed is what goes into "Your output". A run that crashed gave no answer.
func (o outcome) printed() string {
	if !o.report.Answered {
		return ""
	}
	return strings.TrimRight(o.report.Output, "\r\n")
}

func (o outcome) isOff(board string) bool {
	return o.report.Test != "" && !slices.Equal(strings.Fields(o.report.Test), strings.Fields(board))
}

// reportBeside returns what is still true of the report. A failure keeps its
// notes, as the user reads them while mending the code.
func (o outcome) reportBeside(source protocol.Source, board string, outdated bool) protocol.Report {
	why := codeChanged
	if outdated {
		why = problemChanged
	} else if source.SameProgram(o.order.Source) {
		if !o.order.Once || !o.isOff(board) {
			return o.report
		}
		why = boardChanged
	}
	stale := o.report
	switch {
	case stale.State == protocol.Passed:
		stale = protocol.Report{}
	case len(stale.Notes) == 0 && stale.Test == "":
		return protocol.Report{State: protocol.Idle}
	}
	stale.State, stale.Headline = protocol.Stale, protocol.TextOf(why.With())
	return stale
}
