package stress

import (
	"context"
	"errors"
	"maps"
	"time"

	"boardlab/app/internal/usercode/clang"
	"boardlab/app/internal/usercode/protocol"
	"boardlab/solver/own"
)

const (
	compileLimit = 2 * time.Minute
	grace        = 3 * time.Second // for a worker to report a hang itself
)

// An engine keeps one program compiled in a runtime. It does one thing at a time.
type engine struct {
	*pool
	role own.Role

	source   protocol.Source
	headers  map[string]string
	built    clang.Result // of the source; for Python it has only the Unit
	compiles bool         // whether it can run
	ready    bool         // whether the worker holds it
}

// prepare makes a source ready to run. It returns the zero Report if it could.
func (e *engine) prepare(ctx context.Context, source protocol.Source, headers map[string]string, progress func(protocol.Report)) protocol.Report {
	if e.compiles && e.source == source && maps.Equal(e.headers, headers) {
		return protocol.Report{}
	}
	e.use(source.Language.Spec(), progress)
	e.source, e.headers, e.compiles, e.ready = source, headers, false, false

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
	if _, known := e.client(language.Language); known {
		progress(protocol.NewReport(protocol.Loading, compiling.With()))
	}
}

func (e *engine) compile(ctx context.Context, unit clang.Unit) reply {
	client, _ := e.client(e.source.Language)
	if err := client.Ready(); err != nil {
		e.runtimes.Forget(e.source.Language)
		return reply{End: endLoad}
	}
	ctx, cancel := context.WithTimeout(ctx, compileLimit)
	defer cancel()
	return e.replyOf(compileCall.Call(ctx, client, compilation{unit, string(e.role), e.headers}, nil))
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

// runSlowly runs a test in the slow build of a C or C++ program, which finds the line
// of a hang and tells whether a recursion is endless.
func (e *engine) runSlowly(ctx context.Context, t test) reply {
	unit := e.built.Unit
	unit.Slow, e.ready = true, false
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
	t.Program = string(e.role)
	client, _ := e.client(e.source.Language)
	r, err := runCall.Call(ctx, client, t, nil)
	if r = e.replyOf(r, err); errors.Is(err, context.DeadlineExceeded) {
		r.End = endTime
	}
	return r
}

// replyOf notes that any error has ended the worker.
func (e *engine) replyOf(r reply, err error) reply {
	if err != nil {
		e.lose(e.source.Language)
		return reply{End: endInternal, Detail: err.Error()}
	}
	return r
}
