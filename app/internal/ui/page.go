// Package ui is the page's go-app component. It shows the workspace and passes
// on what the user does; it decides nothing.
package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/browser"
	"boardlab/app/internal/panels"
	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/puzzles"
	"boardlab/solver/words"
)

// langKey names the stored language. The loading screen reads it too.
const langKey = "boardlab.lang"

// Page is the whole page.
type Page struct {
	app.Compo
	ctx  app.Context
	view *widget.View

	panels  map[solver.Puzzle]panels.Panel
	labs    map[solver.Puzzle]solver.Lab
	bot     browser.Worker
	breath  browser.Breath
	address addressBar
	mirror  mirror
	pointer pointer
	toast   toast
	dice    dice

	reducedMotion func() bool
	exporting     bool
	updatable     bool
}

// OnInit opens the link in the address bar.
func (p *Page) OnInit() {
	p.view = widget.NewView(words.Match(append([]string{browser.Recall(langKey)}, browser.Languages()...)...))
	p.panels, p.labs = map[solver.Puzzle]panels.Panel{}, map[solver.Puzzle]solver.Lab{}
	for _, puzzle := range puzzles.All() {
		p.panels[puzzle], p.labs[puzzle] = panels.For(puzzle, p.view), puzzle.Lab()
	}
	p.bot.Script = "web/worker.js"
	p.reducedMotion = browser.MediaQuery("(prefers-reduced-motion: reduce)")
	p.address.fragment = browser.Fragment()
	p.view.Workspace = workspace.New(host{p}, p.address.fragment)
}

// OnMount starts listening.
func (p *Page) OnMount(ctx app.Context) {
	p.ctx, p.updatable = ctx, ctx.AppUpdateAvailable()
	p.listenToPointer()
	p.listenToKeys()
	p.listenToDrops()
	p.changed()
}

// OnNav opens a link that the user went to without leaving the page.
func (p *Page) OnNav(app.Context) {
	if fragment := browser.Fragment(); fragment != p.address.fragment {
		p.address.fragment = fragment
		p.view.Navigate(fragment)
		p.changed()
	}
}

// OnAppUpdate offers the release that has just been cached.
func (p *Page) OnAppUpdate(app.Context) { p.updatable = true }

// act does something on the page's goroutine, and shows the result.
func (p *Page) act(do func()) {
	p.ctx.Dispatch(func(app.Context) {
		do()
		p.changed()
	})
}

// changed updates all that go-app does not render.
func (p *Page) changed() {
	p.mirror.update(p.view)
	p.updateAddress()
	p.ctx.Defer(func(app.Context) { p.view.Sync() })
}

func (p *Page) onClick(_ app.Context, e app.Event) {
	p.view.Click(e)
	p.changed()
}

func (p *Page) onInput(_ app.Context, e app.Event) {
	p.view.Input(e)
	p.changed()
}

func (p *Page) panel() panels.Panel { return p.panels[p.view.Puzzle()] }

// Render lays out the page.
func (p *Page) Render() app.UI {
	v := p.view
	v.Begin("page")
	var card app.UI
	if !v.Position.IsZero() {
		card = p.panel().Card()
	}
	return app.Div().Class("page").OnClick(p.onClick).OnInput(p.onInput).OnChange(p.onInput).Body(
		v.Part("header", p.header, v.Puzzle(), p.updatable),
		app.Main().Body(
			p.stage(),
			app.Div().Class("side text").Body(p.inputCard(), p.outputCard(), p.huntCard()),
			app.Div().Class("side tools").Body(
				v.Part("rules", p.rulesCard, v.Puzzle()),
				widget.Slot(card).Class("panel"),
				p.editorCard(),
				v.Part("share", p.shareCard, v.Position.IsZero(), v.Title, v.Hidden, p.exporting),
				v.Part("keys", p.keysCard),
			),
		),
		p.toast.render(v),
	)
}

func (p *Page) header() app.UI {
	v := p.view
	var tabs []app.UI
	for _, puzzle := range puzzles.All() {
		spec := puzzle.Spec()
		tabs = append(tabs, v.Pressable("tab", func() { v.Choose(puzzle) }).
			Attr("data-puzzle", spec.Name).Attr("aria-pressed", puzzle == v.Puzzle()).Text(v.Say(spec.Title)))
	}
	var update app.UI
	if p.updatable {
		update = v.Button(widget.Button{ID: "update", Label: updateNow, Icon: widget.Turn, Do: p.reload})
	}
	other := words.Russian
	if v.Lang == other {
		other = words.English
	}
	return app.Header().Body(
		app.H1().Body(app.Img().Attr("src", "web/icon.svg").Attr("alt", ""), app.Text("Boardlab")),
		app.Nav().Aria("label", v.Say(thePuzzles)).Body(tabs...),
		widget.Slot(update).Class("update"),
		v.Pressable("button quiet", func() { p.setLang(other) }).Attr("id", "language").Attr("lang", string(other)).Text(langName.In(other)),
		v.Button(widget.Button{ID: "copy-link", Label: copyLink, Icon: widget.Link, Primary: true, Do: p.copyLink}),
	)
}

func (p *Page) setLang(lang words.Lang) {
	p.view.Lang = lang
	browser.Remember(langKey, string(lang))
}

func (p *Page) reload() {
	p.writeAddress()
	p.ctx.Reload()
}

func (p *Page) rulesCard() app.UI {
	var rules []app.UI
	for _, rule := range p.view.Puzzle().Spec().Rules {
		rules = append(rules, app.Li().Text(p.view.Say(rule)))
	}
	return p.view.Fold("rules", theRules, app.Ol().Body(rules...))
}
