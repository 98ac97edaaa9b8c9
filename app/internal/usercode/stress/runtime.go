package stress

import (
	"boardlab/app/internal/usercode/clang"
	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/worker"
)

// The calls in this file are those that web/runners/serve.js answers.
const (
	compileCall worker.Method[compilation, reply] = "compile" // Python reads only the source
	runCall     worker.Method[test, reply]        = "run"
)

// Runtimes gives access to the sandboxed workers that run the user's code.
type Runtimes interface {
	// Start returns the way to start a runtime. It tells loaded how many bytes have been downloaded.
	Start(language protocol.Language, loaded func(done, total int)) worker.Start

	// Forget drops the stored copy of a runtime that did not load.
	Forget(protocol.Language)
}

type compilation struct {
	clang.Unit
	Program string            `json:"program"` // names the result, as a runtime holds several
	Headers map[string]string `json:"headers"` // that it may include
}

type test struct {
	Input  string `json:"input"`
	File   string `json:"file"` // that also holds the input, if any
	Millis int    `json:"millis"`
	Output int    `json:"output"`
	Memory int64  `json:"memory"`
	Watch  *watch `json:"watch"` // for a build that records

	Program string            `json:"program"` // that of a compilation
	Args    []string          `json:"args,omitzero"`
	Files   map[string]string `json:"files,omitzero"` // more to read, by name
}

// A watch says what to record.
type watch struct {
	Side   int      `json:"side"`   // the most rows and columns of a variable
	Cells  int      `json:"cells"`  // of the board
	Names  []string `json:"names"`  // of the variables, or nil for all
	Events int      `json:"events"` // after which the run ends
}

// A reply comes from the user's code, and may say anything.
type reply struct {
	End            end
	Detail         string
	Line           int
	Stdout, Stderr string
	Files          map[string]string // that the program wrote
	Warnings       []warning
	Recording      string // each trace.Event in JSON

	Missed              []string // the files that it looked for in vain
	ReadStdin, ReadFile bool
}

// An end is what went wrong. It is empty if nothing did.
type end string

const (
	// The solution's faults.
	endCompile   end = "compile"
	endCrash     end = "crash"
	endException end = "exception" // of Python
	endImport    end = "import"
	endNull      end = "null"
	endReturn    end = "return"
	endExit      end = "exit"
	endTime      end = "time"
	endOutput    end = "output"
	endMemory    end = "memory"

	// What may be a limit of the page.
	endStack    end = "stack" // its detail is "endless" if the slow build proves that
	endThrow    end = "throw"
	endMissing  end = "missing"
	endLoad     end = "load"
	endInternal end = "internal"
)

type warning struct {
	Kind   string // "index" or "container"
	Line   int
	Detail string
	Index  int
}
