package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"boardlab/app/internal/library"
	"boardlab/app/internal/widget"
	"boardlab/app/internal/workspace"
)

// boards lays out "My boards".
func (p *Page) boards(v workspace.View) []app.UI {
	kept := p.workspace.Library()
	hasBoards := slices.ContainsFunc(kept.Entries(), func(e *library.Entry) bool { return !e.IsCode() })
	return []app.UI{
		&LibraryCard{Lang: p.lang, Empty: kept.Listed() && !hasBoards, Exporter: p.exporter, Importer: p.importer},
		p.entries(false, v.Entry, "undelete-board"),
	}
}

// versions lays out the history of the user's code.
func (p *Page) versions() app.UI {
	return app.Details().ID("code-history").Hidden(!slices.ContainsFunc(p.workspace.Library().Entries(), (*library.Entry).IsCode) && p.deleted(true) == nil).Body(
		app.Summary().Text(codeHistory.In(p.lang)),
		p.entries(true, p.solution.Entry(), "undelete-version"),
	)
}

func (p *Page) entries(code bool, current, undelete string) app.UI {
	kept := p.workspace.Library()
	return widget.Stack(
		&EntryList{Lang: p.lang, Entries: kept.Entries(), Code: code, Current: current, Intents: p},
		&Deleted{Lang: p.lang, ID: undelete, Entry: p.deleted(code), Intents: kept},
	)
}

func (p *Page) deleted(code bool) *library.Entry {
	if e := p.workspace.Library().Deleted(); e != nil && e.IsCode() == code {
		return e
	}
	return nil
}

// OpenBoards shows the user's boards.
func (p *Page) OpenBoards() {
	p.workspace.SetSetting(tabSetting, boardsTabIndex)
	p.host.ctx.Defer(func(app.Context) {
		reveal("#boards > .stack")
		reveal("#boards h2")
	})
}

// OpenEntry shows a kept board or program.
func (p *Page) OpenEntry(e *library.Entry) {
	if e.IsCode() {
		p.solution.OpenVersion(e.Key)
	} else {
		p.workspace.OpenBoard(e.Key)
	}
}

// RenameEntry gives it another title.
func (p *Page) RenameEntry(key, title string) { p.workspace.RenameBoard(key, title) }

// DeleteEntry removes it from the library.
func (p *Page) DeleteEntry(key string) { p.workspace.Library().Delete(key) }
