// Package ui is the page's go-app components, one to a file. A component gets
// its data in exported fields, and tells its Intents what the user wants; it
// reads nothing else and decides nothing. After any event go-app renders the
// Page again, which hands each component its part of the workspace's View.
package ui

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/library"
	"boardlab/app/internal/panels"
	"boardlab/app/internal/usercode/protocol"
	"boardlab/app/internal/usercode/session"
	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/words"
)

// langKey names the stored language. The loading screen reads it too.
const langKey = "boardlab.lang"

// Page is the whole page. It connects the workspace to the browser, and lays
// out the components.
type Page struct {
	app.Compo
	lang      words.Lang
	updatable bool
	title     string // of the document

	host      *host
	workspace *workspace.Workspace
	panels    panels.Set
	solution  *session.Session
	address   *addressBar
	autosave  *autosave
	importer  *importer
	exporter  *exporter
	focus     browser.FocusKeeper
	collector browser.Collector
}

// OnMount takes up the saved work, and opens the link in the address bar.
func (p *Page) OnMount(ctx app.Context) {
	p.lang = words.Match(append([]string{browser.LocalStorage.Get(langKey)}, browser.Languages()...)...)
	p.updatable = ctx.AppUpdateAvailable()
	p.host = newHost(ctx)
	p.workspace = workspace.New(p.host, panels.Extensions(p.host.askBot), library.New(p.host, browser.Database{Deliver: p.host.deliver}, browser.LocalStorage))
	p.panels = panels.New(p.workspace, p.host, p.host.askBot, p.host.rateMove)
	p.solution = newSolution(p.workspace, p.host)
	p.address = newAddressBar(p.host)
	p.autosave = resume(p.workspace, p.solution, p.host, p.address)
	p.importer = &importer{workspace: p.workspace, host: p.host, takeSource: p.takeSource, takeLog: p.solution.SetLog, showBoards: p.OpenBoards, programs: p.solution}
	p.exporter = &exporter{workspace: p.workspace, host: p.host, panels: p.panels}

	browser.Listen(ctx, app.Window(), "popstate", func(app.Event) { p.host.act(ctx, p.followAddress) })
	p.importer.listen()
	p.focus.Watch(ctx)
	keyboard{p.workspace, p.panels}.listen(ctx)
}

// followAddress opens a link that the user went to without leaving the page.
func (p *Page) followAddress() {
	if at := p.address.accept(); at.visit == 0 {
		p.workspace.Navigate(at.fragment)
	} else {
		p.workspace.Return(at.fragment)
	}
}

// Choose turns to a puzzle. The user's own problem has nothing to show without its programs.
func (p *Page) Choose(puzzle solver.Puzzle) {
	if puzzle == workspace.Own && p.workspace.Puzzle() != puzzle {
		p.workspace.SetSetting(tabSetting, testTabIndex)
	}
	p.workspace.Choose(puzzle)
}

// OnAppUpdate offers the release that has just been cached.
func (p *Page) OnAppUpdate(app.Context) { p.updatable = true }

// SetLang switches the language, and remembers it if it can.
func (p *Page) SetLang(lang words.Lang) {
	p.lang = lang
	_ = browser.LocalStorage.Set(langKey, string(lang))
}

// Reload starts the newest release.
func (p *Page) Reload() {
	p.address.flush()
	p.host.ctx.Reload()
}

// Render implements app.Composer.
func (p *Page) Render() app.UI {
	if p.workspace == nil {
		return app.Div()
	}
	v, w, lang := p.workspace.View(), p.workspace, p.lang
	code, testing := p.solution.View(v), p.openTab() == testTabIndex
	// Writing the address lays the page out, which is cheap only before it changes.
	p.address.show(w.Fragment(), w.Visits())
	code.Trace.Beside = code.Trace.Beside && testing // its controls are there
	isOwn := v.Puzzle == workspace.Own
	var told []protocol.Note
	if testing && code.HandedIn {
		told = code.Report.Notes
	}
	return app.Div().Class("page").Body(
		&Header{Lang: lang, Puzzle: v.Puzzle, Updatable: p.updatable, Page: p, Clipboard: p.exporter},
		&StorageWarning{Lang: lang, Failing: p.autosave.failing || w.Library().Failing(), Exporter: p.exporter},
		app.Main().Attr("data-own", isOwn).Attr("data-coding", testing && !v.Hunt.OnTest && !v.Hunt.OnFailure).Body(
			app.Div().Class("texts").Body(
				p.outcome(v, code).Hidden(!testing),
				&Intro{Lang: lang, Puzzle: v.Puzzle},
				app.Section().Class("card input").Body(
					&InputCard{Lang: lang, Text: v.Text, Problems: v.Problems, Intents: p.importer, Importer: p.importer, Exporter: p.exporter},
					&ExampleList{Lang: lang, Examples: v.Examples, Example: v.Example, Tests: v.Tests, Test: v.Test, BoardsOpen: p.openTab() == boardsTabIndex, Intents: w, Page: p},
				),
				&AnswerCard{Lang: lang, Output: v.Output, IsBoard: v.Puzzle.Spec().Format.GridAnswer || isOwn && strings.Count(v.Output, "\n") > 1, Hidden: v.Hidden, Solving: v.Solving || p.solution.Asking(), Clipboard: p.exporter},
				&OutputCard{Lang: lang, MyOutput: v.MyOutput, InLog: v.InLog, Verdict: v.Verdict, Told: told, Compares: isOwn, Intents: w},
				widget.If(isOwn, &ProblemCard{Lang: lang, Title: v.Title, View: v.Own, HasBoard: !v.Position.IsZero(), Intents: w}),
			),
			p.stage(v, code.Trace),
			p.tools(v, code),
		),
		&Toast{Lang: lang, Message: p.host.toast.message, Uncopied: p.host.toast.uncopied, Intents: p.host},
		&widget.Effect{Do: func() { p.afterRender(v) }},
	)
}

// afterRender updates all that go-app does not render.
func (p *Page) afterRender(v workspace.View) {
	p.autosave.schedule()
	p.solution.AskReference()
	p.focus.Keep()
	p.collector.Busy()

	document := browser.Document()
	if title := cmp.Or(v.Title, v.Puzzle.Spec().Title.In(p.lang)) + " · Boardlab"; title != p.title {
		p.title = title
		document.Set("title", title)
	}
	root := document.Get("documentElement")
	if root.Get("lang").String() != string(p.lang) {
		root.Set("lang", string(p.lang))
	}
	// The Content-Security-Policy forbids the style attributes that go-app writes.
	if g := v.Position.Grid; g.Rows() > 0 {
		root.Get("style").Call("setProperty", "--rows", strconv.Itoa(g.Rows()))
		root.Get("style").Call("setProperty", "--cols", strconv.Itoa(g.Cols()))
	}
}
