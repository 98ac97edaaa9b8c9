package stress

import (
	"context"
	"errors"
	"time"

	"boardlab/app/internal/usercode/clang"
	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/worker"
)

const (
	compileLimit = 2 * time.Minute
	grace        = 3 * time.Second // for a worker to report a hang itself
)

// An engine keeps one runtime loaded, with one program compiled in it. It does
// one thing at a time.
type engine struct {
	runtimes Runtimes
	client   *worker.Client
	runtime  protocol.Language // the client's
	loaded   func(done, total int)

	source   protocol.Source
	built    clang.Result // of the source; for Python it has only the Unit
	compiles bool         // whether it can run
	ready    bool         // whether the worker holds it
}

// prepare makes a source ready to run. It returns the zero Report if it could.
func (e *engine) prepare(ctx context.Context, source protocol.Source, progress func(protocol.Report)) protocol.Report {
	if e.compiles && e.source == source {
		return protocol.Report{}
	}
	e.use(source.Language.Spec(), progress)
	e.source, e.compiles, e.ready = source, false, false

	var last reply
	compile := func(unit clang.Unit) (messages string, ok bool) {
		if last.End != endLoad && last.End != endInternal {
			last = e.compile(ctx, unit)
		}
		return last.Stderr, last.End == ""
	}
	if source.Language == protocol.Python {
		e.built = clang.Result{Unit: clang.Unit{Source: source.Text}}
		if _, ok := compile(e.built.Unit); !ok {
			return last.refusal()
		}
	} else if e.built = buildC(source, compile); last.End == endLoad || last.End == endInternal {
		return last.refusal()
	}
	e.compiles, e.ready = e.built.Ready(), e.built.Ready()
	return buildRefusal(e.built)
}

// buildC also tries C++, as C++ that includes only C's headers is guessed to be C.
func buildC(source protocol.Source, compile clang.Compiler) clang.Result {
	built := clang.Build(source.Text, source.Language == protocol.Cpp, compile)
	if !built.Ready() && built.Unit.Source == "" && source.Language == protocol.C && !source.Chosen {
		if asCpp := clang.Build(source.Text, true, compile); asCpp.Unit.Source != "" {
			return asCpp
		}
	}
	return built
}

func (e *engine) use(language protocol.LanguageSpec, progress func(protocol.Report)) {
	e.loaded = func(done, total int) {
		if done < total {
			progress(protocol.Progress(protocol.Loading, loading.With(language.Title, protocol.Megabytes(done), protocol.Megabytes(total)), done, total))
		} else {
			progress(protocol.Starting(language.Language))
		}
	}
	if e.runtime == language.Language {
		progress(protocol.NewReport(protocol.Loading, compiling.With()))
		return
	}
	if e.client != nil {
		e.client.Close()
	}
	e.runtime = language.Language
	e.client = &worker.Client{Start: e.runtimes.Start(e.runtime, func(done, total int) { e.loaded(done, total) })}
}

func (e *engine) compile(ctx context.Context, unit clang.Unit) reply {
	if err := e.client.Ready(); err != nil {
		e.runtimes.Forget()
		return reply{End: endLoad}
	}
	ctx, cancel := context.WithTimeout(ctx, compileLimit)
	defer cancel()
	return e.replyOf(compileCall.Call(ctx, e.client, unit, nil))
}

// run runs the prepared program once.
func (e *engine) run(ctx context.Context, t test) reply {
	if !e.ready { // the last run cost the worker, or was one of another build
		e.loaded = func(int, int) {}
		if r := e.compile(ctx, e.built.Unit); r.End != "" {
			return r
		}
		e.ready = true
	}
	return e.call(ctx, t)
}

// trace runs a test in the slow build of a C or C++ program, which finds the line
// of a hang and tells whether a recursion is endless.
func (e *engine) trace(ctx context.Context, t test) reply {
	unit := e.built.Unit
	unit.Trace, e.ready = true, false
	if r := e.compile(ctx, unit); r.End != "" {
		return r
	}
	return e.call(ctx, t)
}

// watch puts the build that records in the prepared program's place, if it can.
func (e *engine) watch(ctx context.Context) bool {
	compile := func(unit clang.Unit) (messages string, ok bool) {
		r := e.compile(ctx, unit)
		return r.Stderr, r.End == ""
	}
	e.ready, e.loaded = false, func(int, int) {}
	if e.source.Language != protocol.Python {
		return clang.Watch(e.built.Unit, compile)
	}
	_, ok := compile(clang.Unit{Source: e.source.Text, Watch: true})
	return ok
}

func (e *engine) call(ctx context.Context, t test) reply {
	ctx, cancel := context.WithTimeout(ctx, time.Duration(t.Millis)*time.Millisecond+grace)
	defer cancel()
	r, err := runCall.Call(ctx, e.client, t, nil)
	if r = e.replyOf(r, err); errors.Is(err, context.DeadlineExceeded) {
		r.End = endTime
	}
	return r
}

// replyOf notes that any error has ended the worker.
func (e *engine) replyOf(r reply, err error) reply {
	if err != nil {
		e.ready = false
		return reply{End: endInternal, Detail: err.Error()}
	}
	return r
}
