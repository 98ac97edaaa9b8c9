package session

import (
	"slices"
	"testing"

	"boardlab/app/internal/fake"
	"boardlab/app/internal/store"
	"boardlab/app/internal/usercode/protocol"
)

// wantVersions opens each version in a new tab, and checks its text and outcome.
func wantVersions(t *testing.T, browser *fake.Browser, want ...string) {
	t.Helper()
	browser.Settle()
	tab, kept := browser.NewTab()
	p := newPageWith(kept)
	var got []string
	for _, e := range kept.Entries() {
		p.OpenVersion(e.Key)
		tab.Settle()
		got = append(got, p.source().Text+" "+e.Code.State)
	}
	if !slices.Equal(got, want) || len(kept.Entries()) != len(want) {
		t.Errorf("the versions are %q, want %q", got, want)
	}
}

func (p *page) typeOn(text string) {
	for _, letter := range text {
		p.SetSource(p.source().Text + string(letter))
	}
}

func TestEachVersionThatWasRunIsKeptWithItsOutcome(t *testing.T) {
	browser := new(fake.Browser)
	_, kept := browser.NewTab()
	p := newPageWith(kept)
	p.typeOn("print(1)")
	p.Search()
	p.typeOn("#a") // while it runs
	p.report(protocol.Report{State: protocol.Failed, Test: failing})
	p.typeOn("b")
	p.Search()
	p.report(protocol.Report{State: protocol.Passed})
	p.Search()
	p.Stop()
	p.typeOn("c")
	wantVersions(t, browser, "print(1)#abc ", "print(1)#ab passed", "print(1) failed")

	p.SetSource("print(1)#ab")
	wantVersions(t, browser, "print(1)#ab passed", "print(1) failed")
}

func TestCodeThatWasNeverRunOutlivesItsReplacementAndItsTab(t *testing.T) {
	browser := new(fake.Browser)
	_, kept := browser.NewTab()
	first, work := newPageWith(kept), store.Work{}
	first.SetSource("print(100)")
	first.SetSource("print(2, 3, 4, 5)")
	first.SetSource("")
	first.Replace("print(6)")
	first.Save(&work)
	browser.Settle()

	tab, kept := browser.NewTab()
	second := newPageWith(kept)
	work.Solutions[0].Copy = true
	second.Restore(work.Solutions)
	second.typeOn("#")
	kept.Leave()
	tab.Close()
	wantVersions(t, browser, "print(6)# ", "print(6) ", "print(2, 3, 4, 5) ", "print(100) ")
}

func TestSourcesOfVersion1BecomeVersions(t *testing.T) {
	browser := new(fake.Browser)
	_, kept := browser.NewTab()
	for range 2 {
		newPageWith(kept).Migrate(store.Work{Solutions: []store.Solution{{Puzzle: "puyo", Text: program, Language: "python"}}})
	}
	wantVersions(t, browser, program+" ")
}

func TestAReportDoesNotTellAHiddenAnswer(t *testing.T) {
	p := newPage()
	p.SetSource(program)
	p.workspace.SetHidden(true)
	p.Search()
	p.report(protocol.Report{State: protocol.Failed, Test: failing, Answered: true, Notes: []protocol.Note{{Text: protocol.Text{English: "0 0 3"}}}})
	if !p.workspace.Hidden() || p.shown().Notes != nil {
		t.Errorf("the report says %v", p.shown().Notes)
	}
}
