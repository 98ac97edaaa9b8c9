package ui

import (
	"context"
	"encoding/json"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/usercode/session"
	"boardlab/app/internal/worker"
	"boardlab/app/internal/workspace"
	"boardlab/solver/trace"
)

// newSolution connects the user's code to the stress worker.
func newSolution(w *workspace.Workspace, h *host) *session.Session {
	var runtimes protocol.Runtimes
	_ = json.Unmarshal([]byte(app.Getenv("BOARDLAB_RUNNERS")), &runtimes) // it is empty if there are none
	stress := &worker.Client{Start: browser.WorkerWithSandbox(runtimes.Worker, runtimes.Frame), Patience: 5 * time.Second}
	start := func(ctx context.Context, order protocol.Order, report func(protocol.Report)) {
		show := func(r protocol.Report) { h.act(h.ctx, func() { report(r) }) }
		go func() {
			switch last, err := protocol.Test.Call(ctx, stress, order, show); {
			case err == nil:
				show(last)
			case ctx.Err() != nil:
				show(protocol.Stopped())
			default:
				show(protocol.NotLoaded())
			}
		}()
	}
	follow := func(ctx context.Context, order protocol.Order, done func(trace.Result)) {
		go func() {
			result, err := protocol.Follow.Call(ctx, stress, order, func(trace.Result) {})
			if err != nil {
				result = trace.Result{Verdict: trace.None}
			}
			h.act(ctx, func() { done(result) })
		}()
	}
	return session.NewSession(w, h, runtimes, start, follow)
}

// outcome lays out what running the code has shown. It stands by the boards,
// and leaves the tab to the code.
func (p *Page) outcome(v workspace.View, code session.View) app.HTMLDiv {
	return app.Div().Class("outcome").Body(
		&SolutionResult{Lang: p.lang, Puzzle: v.Puzzle.Spec().Name, Report: code.Report, Presses: code.Presses, OffTest: code.OffTest, HandedIn: code.HandedIn, Intents: p.solution},
		&TraceCard{Lang: p.lang, Trace: code.Trace, CantRun: code.Report.Unsupported, Intents: p.solution, Importer: p.importer},
	)
}

// OpenSolution shows the solution's controls, ready for a paste.
func (p *Page) OpenSolution() { p.showSolution(sourceBox) }

// takeSource puts source code in place of the solution, wherever it came in.
func (p *Page) takeSource(text string) {
	p.solution.Replace(text)
	p.showSolution("solution-run")
}

func (p *Page) showSolution(focus string) {
	p.workspace.SetSetting(tabSetting, testTabIndex)
	p.host.ctx.Defer(func(app.Context) {
		reveal(".solution")
		app.Window().GetElementByID(focus).Call("focus", map[string]any{"preventScroll": true})
	})
}

// reveal scrolls no further than it takes to show an element.
func reveal(selector string) {
	browser.Document().Call("querySelector", selector).Call("scrollIntoView", map[string]any{"block": "nearest"})
}
