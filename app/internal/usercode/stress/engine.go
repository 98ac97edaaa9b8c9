package stress

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"boardlab/app/internal/usercode/protocol"
)

const (
	outputLimit = 64 << 10  // sixty times the longest right answer
	memoryLimit = 256 << 20 // the most that any of the judges gives

	compileLimit = 2 * time.Minute
	grace        = 3 * time.Second // for a worker to report a hang itself
)

// An engine keeps one runtime loaded, with one program compiled in it. It does
// one thing at a time.
type engine struct {
	runtimes Runtimes
	start    func(script string) Worker

	worker   Worker
	loaded   string // the worker's runtime
	compiled protocol.Source
	warnings []warning // about it, from the compiler
}

// prepare makes a source ready to run. The reply's End says if it could not.
func (e *engine) prepare(ctx context.Context, source protocol.Source, report func(protocol.Report)) reply {
	if e.compiled == source {
		return reply{}
	}
	if name := source.Language.Spec().Runtime; e.loaded != name {
		e.end()
		runtime := e.runtimes[name]
		loaded := func(bytes int) { report(e.loadProgress(source.Language, bytes)) }
		loaded(0)
		e.worker = e.start(runtime.Script)
		if r := e.call(ctx, request{Do: "load", Files: runtime.Files}, loaded); r.End != "" {
			return reply{End: endLoad}
		}
		e.loaded = name
	}

	report(protocol.NewReport(protocol.Loading, compiling.With()))
	ctx, cancel := context.WithTimeout(ctx, compileLimit)
	defer cancel()
	e.compiled = protocol.Source{}
	r := compile(source, func(req request) reply { return e.call(ctx, req, nil) })
	if r.End == "" {
		e.compiled, e.warnings = source, missingReturns(r.Stderr)
	}
	return r
}

// loadProgress counts the search's own files too, as the size that was announced does.
func (e *engine) loadProgress(language protocol.Language, bytes int) protocol.Report {
	done, total := bytes, e.runtimes[language.Spec().Runtime].Bytes
	if done >= total {
		return protocol.Starting(language)
	}
	return protocol.Progress(protocol.Loading, loading.With(language.Spec().Title, protocol.Megabytes(done), protocol.Megabytes(total)), done, total)
}

// run runs the compiled program once.
func (e *engine) run(ctx context.Context, input string, limit time.Duration) reply {
	catches := strings.Contains(e.compiled.Text, "catch")
	ctx, cancel := context.WithTimeout(ctx, limit+grace)
	defer cancel()
	r := e.call(ctx, request{Do: "run", Input: input, Limits: limits{Millis: int(limit.Milliseconds())}}, nil)
	r.Warnings = append(r.Warnings, e.warnings...)
	switch thrown := r.End == endThrow || r.End == endCrash && strings.Contains(r.Stderr, "-fno-exceptions"); {
	case r.End == endInternal && ctx.Err() != nil:
		r.End = endTime
	case thrown && strings.Contains(r.Stderr, "thread constructor"):
		r.End, r.Detail = endMissing, "std::thread"
	case thrown && catches:
		r.End = endThrow
	case thrown: // nothing could catch it, so it would crash anywhere
		r.End, r.Detail = endCrash, uncaught
	}
	return r
}

// call ends a worker that has failed or is still busy, as nothing else stops it.
func (e *engine) call(ctx context.Context, req request, loaded func(int)) (r reply) {
	req.Limits.Output, req.Limits.Memory = outputLimit, memoryLimit
	text, _ := json.Marshal(req) // it has only strings and numbers
	answer, err := e.worker.Call(ctx, string(text), loaded)
	if err == nil {
		err = json.Unmarshal([]byte(answer), &r)
	}
	if err != nil {
		r = reply{End: endInternal, Detail: err.Error(), Broken: true}
	}
	if r.Broken {
		e.end()
	}
	return r
}

func (e *engine) end() {
	if e.worker != nil {
		e.worker.End()
	}
	e.worker, e.loaded, e.compiled = nil, "", protocol.Source{}
}

// output returns a run's answer: a file with a name like output.txt, or else
// standard output, or else whatever file it wrote.
func (r reply) output() string {
	output := r.Stdout
	for _, file := range r.Files {
		if file.Text != "" && (strings.Contains(strings.ToLower(file.Name), "out") || strings.TrimSpace(output) == "") {
			output = file.Text
		}
	}
	return output
}
