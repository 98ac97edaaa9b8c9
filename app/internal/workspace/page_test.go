package workspace_test

import (
	"context"
	"slices"
	"strings"

	"boardlab/app/internal/fake"
	"boardlab/app/internal/linesgame"
	"boardlab/app/internal/panels"
	"boardlab/app/internal/store"
	"boardlab/app/internal/workspace"
	"boardlab/solver"
	"boardlab/solver/lines"
	"boardlab/solver/words"
)

const (
	secondRound = "7 3\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 2 2\n0 2 3\n1 1 3\n3\n2\n2\n" // 2 0 6
	shortRow    = "7 3\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 2\n0 2 3\n1 1 3\n3\n2\n2\n"
	fourPieces  = "4 4\nbb.a\n.bba\n.cca\ncc.a\n"
)

// A page is a tab's workspace as the page sets it up, with a bot that moves at once.
type page struct {
	*workspace.Workspace
	host  *fake.Host
	lines *linesgame.Session

	browser *fake.Browser
	tab     *fake.Tab
	store   *store.Store
}

func newPage() page { return openTab(new(fake.Browser), new(fake.Storage)) }

// openTab starts a page with whatever the browser and the tab's own storage hold.
func openTab(browser *fake.Browser, session *fake.Storage) page {
	return openTabAt(browser, session, "", 0, panels.Extensions(firstLegalMove))
}

func openTabAt(browser *fake.Browser, session store.Storage, fragment string, visit int, extensions map[solver.Puzzle]workspace.Extension) page {
	p := page{host: new(fake.Host), browser: browser, store: &store.Store{Tab: session, Shared: &browser.Local}}
	tab, boards := browser.NewTab()
	p.tab, p.Workspace = tab, workspace.New(p.host, extensions, boards)
	p.lines = linesgame.NewSession(p.Workspace, p.host, firstLegalMove, nil)
	saved, found := p.store.Load()
	if found {
		p.Restore(saved)
	}
	p.Arrive(fragment, visit, saved)
	p.settle()
	return p
}

func (p page) settle() {
	p.tab.Settle()
	p.host.Work()
}

const thisVisit = 7

// close is all that a tab has time for. Nothing that it has begun is finished.
func (p page) close() {
	work := p.Save()
	work.Address, work.Visit = p.Fragment(), thisVisit
	p.Library().Leave()
	_ = p.store.Save(work) // a test may have filled the storage
	p.store.SaveHistory(p.SaveHistory())
	p.tab.Close()
}

// reloadedAt closes the tab, and starts it again at an address.
func (p page) reloadedAt(fragment string, visit int) page {
	p.close()
	return openTabAt(p.browser, p.store.Tab, fragment, visit, panels.Extensions(firstLegalMove))
}

func (p page) reloaded() page { return p.reloadedAt(p.Fragment(), thisVisit) }

func kept(browser *fake.Browser) (views []workspace.View) {
	eachKept(browser, func(p page) { views = append(views, p.View()) })
	return views
}

// eachKept opens each of the library's boards in a new tab, the latest first.
func eachKept(browser *fake.Browser, look func(page)) {
	browser.Settle()
	p := openTab(browser, new(fake.Storage))
	defer p.tab.Close()
	for _, e := range p.Library().Entries() {
		p.OpenBoard(e.Key)
		p.settle()
		look(p)
	}
}

// keeps checks the texts of the library's boards, the latest first.
func (p page) keeps(t failer, want ...string) {
	t.Helper()
	var texts []string
	for _, v := range kept(p.browser) {
		texts = append(texts, v.Text)
	}
	if !slices.Equal(texts, want) {
		t.Fatalf("the library has %q, want %q", texts, want)
	}
}

func pasted(text string) page {
	p := newPage()
	p.Paste(text)
	return p
}

func opened(fragment string) page {
	p := newPage()
	p.Navigate(fragment)
	p.host.Work()
	return p
}

func firstLegalMove(_ context.Context, p solver.Position, _ linesgame.Player) (*linesgame.Advice, error) {
	return &linesgame.Advice{Move: solver.Answer(legalMove(p))}, nil
}

func legalMove(p solver.Position) solver.Move {
	for cell, symbol := range p.Grid.All() {
		if reach := lines.Reach(p.Grid, cell); symbol != '_' && len(reach) > 0 {
			return lines.MoveOf(cell, reach[0])
		}
	}
	return nil
}

// paint returns the text that a click with a brush gives.
func (p page) paint(symbol byte, row, col int) string {
	p.SetBrush(workspace.Brush{Symbol: symbol})
	p.Paint(solver.Cell{Row: row, Col: col}, solver.Cell{Row: row, Col: col})
	p.EndGesture()
	return p.View().Text
}

func (p page) play(moves int) {
	for range moves {
		p.lines.Play(legalMove(p.View().Position))
	}
}

// turns returns how many the game shown has, or 0.
func (p page) turns() int {
	if g := p.View().Timeline; g != nil {
		return g.Len()
	}
	return 0
}

func (p page) notices() (text string) {
	for _, problem := range p.View().Problems {
		text += problem.In(words.English) + "\n"
	}
	return text
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func equal[T comparable](t failer, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is %#v, want %#v", what, got, want)
	}
}

func contains(t failer, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Fatalf("%q lacks %q", text, part)
	}
}
