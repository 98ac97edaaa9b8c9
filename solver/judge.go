package solver

import "time"

// A Judge is what a puzzle's online judge asks of a solution. Each test is a
// new process, and any exit status but 0 fails.
type Judge struct {
	Time   time.Duration // of the processor, for one test
	Memory int64         // in bytes

	// InputFile and OutputFile may be used in place of the standard streams. No
	// other file can be read, or is the answer. Most judges have none.
	InputFile, OutputFile string

	// BothOrNeither is set where a solution may not use one file and one stream,
	// because some judges have only the files and the others only the streams.
	BothOrNeither bool

	// ExactLines is set where each row of a board must be a line of its own,
	// with no space at its end.
	ExactLines bool
}

// ExtendedTime is the time limit for Python and Java.
func (j Judge) ExtendedTime() time.Duration { return 3*j.Time + 2*time.Second }
