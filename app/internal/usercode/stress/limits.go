package stress

import (
	"slices"
	"strings"
	"time"

	"boardlab/app/internal/usercode/protocol"
)

const outputLimit = 64 << 10 // sixty times the longest right answer

// judgesTime is the limit as the judge states it.
func (j *job) judgesTime() time.Duration {
	if j.source.Language.Spec().Interpreted {
		return j.judge.ExtendedTime()
	}
	return j.judge.Time
}

// fullLimit allows for the browser's speed.
func (j *job) fullLimit() time.Duration {
	return j.judgesTime() * time.Duration(j.source.Language.Spec().Slowdown)
}

func (j *job) testOf(input string, limit time.Duration) test {
	t := test{Input: input, Millis: int(limit.Milliseconds()), Output: j.outputLimit, Memory: j.judge.Memory, Args: j.args, Files: j.files}
	if !j.streamsOnly {
		t.File = j.judge.InputFile
	}
	return t
}

// runTimed runs a test again if it was suddenly slow. The browser may have been
// paused, which causes a time-out, or misleads a program that watches its clock.
func (j *job) runTimed(input string) reply {
	r, took := j.runOnce(input)
	if took > j.judge.Time/2 && took > 4*j.slowest && j.timeOuts == 0 && j.ctx.Err() == nil {
		r, took = j.runOnce(input)
	}
	if r.End != endTime {
		j.slowest = max(j.slowest, took)
	} else if j.timeOuts++; j.timeOuts == 1 {
		// Shrinking a hang takes several more. Each need only outlast the runs that end.
		j.limit = min(j.limit, 10*j.slowest+time.Second)
	}
	return r
}

func (j *job) runOnce(input string) (reply, time.Duration) {
	start := time.Now()
	r := j.engine.run(j.ctx, j.testOf(input, j.limit))
	took := time.Since(start)

	switch thrown := r.End == endThrow || r.End == endCrash && strings.Contains(r.Stderr, "-fno-exceptions"); {
	case thrown && strings.Contains(r.Stderr, "thread constructor"):
		r.End, r.Detail = endMissing, "std::thread"
	case thrown && strings.Contains(j.source.Text, "catch"):
		r.End = endThrow
	case thrown: // nothing could catch it, so it would crash anywhere
		r.End, r.Detail = endCrash, uncaught
	case r.End == endStack && j.source.Language != protocol.Python && j.recursesForEver(input, r):
		r.Detail = endless
	}
	return r, took
}

// recursesForEver tells the user's mistake from a recursion that is only too deep
// for the browser's stack. One that leaves its array has lost its base case.
func (j *job) recursesForEver(input string, r reply) bool {
	j.endless = j.endless || j.engine.built.Recurses || slices.ContainsFunc(r.Warnings, func(w warning) bool { return w.Line > 0 }) ||
		j.engine.runSlowly(j.ctx, j.testOf(input, j.limit)).Detail == endless
	return j.endless
}
