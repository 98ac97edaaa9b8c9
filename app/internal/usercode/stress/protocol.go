package stress

import (
	"context"

	"boardlab/app/internal/usercode/protocol"
)

// The messages in this file are those of web/runners/host.js.

// A Worker hosts one runtime.
type Worker interface {
	// Call sends a request and waits for the reply, both in JSON, or for ctx to
	// end. Meanwhile loaded hears how many bytes have been downloaded.
	Call(ctx context.Context, request string, loaded func(bytes int)) (reply string, err error)

	End()
}

// Runtimes lists each runtime's files, from the site's runners/ folder.
type Runtimes map[string]struct {
	Script string
	Files  []string
	Bytes  int
}

type request struct {
	Do         string            `json:"do"`
	Files      []string          `json:"files,omitzero"`
	Source     string            `json:"source,omitzero"`
	Language   protocol.Language `json:"language,omitzero"`
	AllHeaders bool              `json:"allHeaders,omitzero"`
	Modern     bool              `json:"modern,omitzero"`
	Input      string            `json:"input"`
	Limits     limits            `json:"limits"`
}

type limits struct {
	Millis int `json:"millis"`
	Output int `json:"output"`
	Memory int `json:"memory"`
}

type reply struct {
	End      end       `json:"end"`
	Detail   string    `json:"detail"`
	Line     int       `json:"line"`
	Stdout   string    `json:"stdout"`
	Stderr   string    `json:"stderr"`
	Files    []file    `json:"files"`
	Warnings []warning `json:"warnings"`
	Broken   bool      `json:"broken"`
}

// A file is one that the program wrote.
type file struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// An end is what went wrong. It is empty if nothing did.
type end string

const (
	// The solution's faults.
	endCompile end = "compile"
	endCrash   end = "crash"
	endExit    end = "exit"
	endTime    end = "time"
	endOutput  end = "output"
	endMemory  end = "memory"

	// The page's limits and troubles.
	endStack    end = "stack"
	endThrow    end = "throw"
	endMissing  end = "missing"
	endLoad     end = "load"
	endInternal end = "internal"
)

type warning struct {
	Kind   string `json:"kind"` // "index", "container", "null" or "return"
	Line   int    `json:"line"`
	Detail string `json:"detail"`
	Index  int    `json:"index"`
}
